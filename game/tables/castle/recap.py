"""What happened since a player's last turn, in a few short lines."""

from collections.abc import Iterator, Sequence
from typing import Final

from game.rules.castle import events
from game.rules.castle.pieces import TOP_LEVEL
from game.rules.castle.view import CastleView
from game.rules.core import Event
from game.tables.castle.words import architect_name, name
from game.tables.story import Line, News, Story
from game.text import say, say_n

_PILE: Final = (events.Discarded, events.Rejected, events.Took)
"""What changes the top of the pile."""


def recap(story: Story[CastleView], happened: Sequence[Event]) -> Iterator[News]:
    """A draw gets no line. Of discards and of deaths, only the last is still news."""
    for index, event in enumerate(happened):
        later = happened[index + 1 :]
        match event:
            case events.Built(seat, card, points):
                line = story.line(
                    seat, "{who} built the **{card}** (+{points}).", card=name(card), points=points
                )
                yield News(line, weight=2)
            case events.Took(seat, card) if not _builds(later, card):
                yield News(
                    story.line(seat, "{who} took the **{card}**.", card=name(card)), weight=1
                )
            case events.Discarded(seat, card) | events.Rejected(seat, card) if not _has(
                later, *_PILE
            ):
                yield News(story.line(seat, "{who} discarded the **{card}**.", card=name(card)))
            case events.ChapelPlaced(seat, level):
                line = story.line(seat, "{who} put the **chapel on level {level}**.", level=level)
                is_a_cap = level < TOP_LEVEL
                yield News(line, _rivals(story, seat) if is_a_cap else (), weight=4)
            case events.ArchitectDied(_, number) if not _has(later, events.ArchitectDied):
                yield News(_death(number, story.rules.architects - number), weight=3)
            case events.MausoleumBegun(seat):
                line = story.line(seat, "{who} **began the Mausoleum**.")
                yield News(line, _rivals(story, seat), weight=5)


def _builds(later: Sequence[Event], card: str) -> bool:
    return bool(later) and isinstance(later[0], events.Built) and later[0].card == card


def _has(later: Sequence[Event], *kinds: type[Event]) -> bool:
    return any(isinstance(event, kinds) for event in later)


def _rivals(story: Story[CastleView], seat: int) -> tuple[int, ...]:
    return tuple(rival for rival in range(len(story.names)) if rival != seat)


def _death(number: int, alive: int) -> Line:
    if not alive:
        return Line(None, say("**The last architect died.**"))
    text = say_n(
        "**{dead} died**: {count} architect is left.",
        "**{dead} died**: {count} architects are left.",
        alive,
        dead=architect_name(number),
    )
    return Line(None, text)
