"""A short line on each moment that changed the chances to win, for the results' chart."""

from game.rules.corsairs import events
from game.rules.corsairs.components import CARDS, PIECES
from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs import names
from game.tables.story import Moment, Story
from game.text import Text, percent, say


def turning_point(story: Story[CorsairsView], moment: Moment[CorsairsView]) -> Text:
    for event in reversed(moment.events):
        match event:
            case events.Marked(spot):
                return say("**The X** appeared on {island}.", island=names.place(spot))
            case events.Stole():
                return _theft(story, event, moment.helped(event.seat))
            case events.Plundered(seat):
                return story.about(seat, "{who} plundered **{gold} gold**.", gold=event.gold)
            case events.Fought():
                return _fight(story, event)
            case events.Dug():
                return _find(story, moment, event)
            case events.Finished(by_round_limit=True):
                return story.about(moment.gainer, "**Time ran out** with {who} ahead.")
    return _poor_choice(story, moment)


def _theft(story: Story[CorsairsView], stole: events.Stole, has_helped: bool) -> Text:
    seat, tile, victim = stole.seat, names.one(stole.item), story.names[stole.victim]
    if has_helped or stole.item in PIECES:
        return story.about(seat, "{who} stole **{tile}** from {victim}.", tile=tile, victim=victim)
    return story.about(seat, "{who} stole only **{tile}** from {victim}.", tile=tile, victim=victim)


def _fight(story: Story[CorsairsView], fought: events.Fought) -> Text:
    """A raid that is won is told as its plunder instead."""
    seat, odds = fought.seat, percent(fought.attack.chance)
    if fought.attack.victim is None:
        return story.about(seat, "{who} **missed** a galleon, at odds of {odds}.", odds=odds)
    victim = story.names[fought.attack.victim]
    if fought.won:
        return story.about(
            seat, "{who} **robbed** {victim}, at odds of {odds}.", victim=victim, odds=odds
        )
    return story.about(
        seat, "{who} **failed** to rob {victim}, at odds of {odds}.", victim=victim, odds=odds
    )


def _find(story: Story[CorsairsView], moment: Moment[CorsairsView], dug: events.Dug) -> Text:
    seat, tile, card = dug.seat, names.one(dug.item), moment.view.pirates[dug.seat].card
    if not moment.view.buried_pieces:
        return story.about(seat, "{who} dug up **the last piece**.")
    if not moment.helped(seat) and dug.item in PIECES:
        return story.about(seat, "{who} found a piece, **hastening the end**.")
    if not moment.helped(seat):
        return story.about(seat, "{who} found **only {tile}**.", tile=tile)
    if card is not None and dug.item in CARDS[card]:
        return story.about(seat, "{who} dug up **{tile}** from the wish list.", tile=tile)
    return story.about(seat, "{who} dug up **{tile}**.", tile=tile)


def _poor_choice(story: Story[CorsairsView], moment: Moment[CorsairsView]) -> Text:
    """A trip or a sale that luck had no part in.

    If such a move raised its maker's chance, the estimate has only caught up with a move that
    was there to be made, so there is nothing to tell.
    """
    kinds = events.Sailed | events.Walked | events.Sold | events.Drank | events.Rested
    choices = [event for event in moment.events if isinstance(event, kinds)]
    if not choices or moment.helped(seat := choices[0].seat):
        return ""
    if moment.view.cross is not None:
        return story.about(seat, "{who} fell behind in **the race to the X**.")
    if isinstance(choices[-1], events.Rested) and choices[-1].actions_unused > 1:
        return story.about_n(
            seat,
            "{who} left **{count} action** unused.",
            "{who} left **{count} actions** unused.",
            choices[-1].actions_unused,
        )
    return ""
