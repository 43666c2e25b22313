"""Some turns on the atoll in a few short lines, for a player whose turn has come again."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto

from game.rules.core import Event
from game.rules.corsairs import events
from game.rules.corsairs.components import PIECES
from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs import names
from game.tables.story import Line, News, Story
from game.text import say


class _Weight(IntEnum):
    JOURNEY = auto()
    GOODS = auto()
    MISS = auto()
    SALE = auto()
    PIECE = auto()
    CHEST = auto()
    RICH_SALE = auto()
    CROSS = auto()
    ROBBERY = auto()


def recap(story: Story[CorsairsView], happened: Sequence[Event]) -> list[News]:
    turns: list[list[Event]] = [[]]
    for event in happened:
        if isinstance(event, events.TurnBegan):
            turns.append([])
        turns[-1].append(event)
    # Where somebody went is news only if they did nothing there.
    return [news for turn in turns for news in list(_deeds(story, turn)) or _journey(story, turn)]


def _deeds(story: Story[CorsairsView], turn: Sequence[Event]) -> Iterator[News]:
    """A turn's digs make one line, as do its sales."""
    digs = [event for event in turn if isinstance(event, events.Dug)]
    sales = [event for event in turn if isinstance(event, events.Sold)]
    for event in turn:
        match event:
            case events.Dug() if event is digs[0]:
                yield _dug(story, digs)
            case events.Sold(seat) if event is sales[0]:
                gold = sum(each.sale.gold for each in sales)
                line = story.line_n(
                    seat,
                    "{who} sold {count} tile for **{gold} gold**.",
                    "{who} sold {count} tiles for **{gold} gold**.",
                    sum(each.sale.tiles for each in sales),
                    gold=gold,
                )
                is_rich = gold > story.rules.chest_gold
                yield News(line, weight=_Weight.RICH_SALE if is_rich else _Weight.SALE)
            case events.Stole(seat, victim, item):
                tile, name = names.one(item), story.names[victim]
                line = story.line(
                    seat, "{who} **robbed {victim}** of {tile}.", victim=name, tile=tile
                )
                yield News(line, (victim,), _Weight.ROBBERY)
            case events.Fought() if not event.won:
                yield _missed(story, event)
            case events.Plundered(seat, gold=gold):
                line = story.line(seat, "{who} took **{gold} gold** from a galleon.", gold=gold)
                yield News(line, weight=_Weight.CHEST)
            case events.Marked(spot):
                text = say("**The X** appeared on {island}.", island=names.place(spot))
                yield News(Line(None, text), weight=_Weight.CROSS)


def _dug(story: Story[CorsairsView], digs: Sequence[events.Dug]) -> News:
    seat = digs[0].seat
    if pieces := sum(dig.item in PIECES for dig in digs):
        line = story.line_n(
            seat,
            "{who} dug up **{count} piece of eight**.",
            "{who} dug up **{count} pieces of eight**.",
            pieces,
        )
        return News(line, weight=_Weight.PIECE)
    line = story.line_n(
        seat, "{who} dug up {count} tile.", "{who} dug up {count} tiles.", len(digs)
    )
    return News(line, weight=_Weight.GOODS)


def _missed(story: Story[CorsairsView], fought: events.Fought) -> News:
    seat, victim = fought.seat, fought.attack.victim
    if victim is None:
        return News(story.line(seat, "{who} lost a fight with a galleon."), weight=_Weight.MISS)
    line = story.line(seat, "{who} **failed to rob {victim}**.", victim=story.names[victim])
    return News(line, (victim,), _Weight.MISS)


def _journey(story: Story[CorsairsView], turn: Sequence[Event]) -> list[News]:
    """Where the captain ended up, or else the ship."""
    legs = [event for event in turn if isinstance(event, events.Sailed | events.Walked)]
    if not legs:
        return []
    led = [leg for leg in legs if isinstance(leg, events.Walked) or leg.with_captain]
    last = (led or legs)[-1]
    place = names.place(last.end)
    if led:
        line = story.line(last.seat, "{who} went to {place}.", place=place)
    else:
        line = story.line(last.seat, "{who} sent the ship to {place}.", place=place)
    return [News(line, weight=_Weight.JOURNEY)]
