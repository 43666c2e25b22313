"""What turned a game on the atoll."""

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
                return say("**The X** appeared on {at}.", at=names.place(spot))
            case events.Stole(seat, victim, item):
                text = "{who} stole " + ("" if moment.helped(seat) else "only ")
                tile, loser = names.tile(item), story.names[victim]
                return story.about(seat, text + "**{tile}** from {loser}.", tile=tile, loser=loser)
            case events.Plundered(seat):
                return story.about(seat, "{who} plundered **{gold} gold**.", gold=event.gold)
            case events.Fought(seat, _, attack):
                foe = "a galleon" if attack.victim is None else story.names[attack.victim]
                text = "{who} **robbed** {foe}" if event.won else "{who} **failed** to rob {foe}"
                return story.about(
                    seat, text + ", at {odds} odds.", foe=foe, odds=percent(attack.chance)
                )
            case events.Dug():
                return _find(story, moment, event)
            case events.Finished(by_round_limit=True):
                return story.about(moment.gainer, "**Time ran out** with {who} ahead.")
    return _manoeuvre(story, moment)


def _find(story: Story[CorsairsView], moment: Moment[CorsairsView], dug: events.Dug) -> Text:
    card = moment.view.pirates[dug.seat].card
    if not moment.view.buried_pieces:
        text = "{who} dug up **the last piece**."
    elif not moment.helped(dug.seat):
        text = (
            "{who}’s piece **hastened the end**."
            if dug.item in PIECES
            else "{who} found **only {tile}**."
        )
    elif card is not None and dug.item in CARDS[card]:
        text = "{who} dug up **{tile}** from the wish list."
    else:
        text = "{who} dug up **{tile}**."
    return story.about(dug.seat, text, tile=names.tile(dug.item))


def _manoeuvre(story: Story[CorsairsView], moment: Moment[CorsairsView]) -> Text:
    """A trip or a sale that luck had no part in.

    It was there to be made, so if it helped, the estimate has only caught up with the truth.
    """
    kinds = events.Sailed | events.Walked | events.Sold | events.Drank | events.Rested
    deeds = [event for event in moment.events if isinstance(event, kinds)]
    if not deeds or moment.helped(seat := deeds[0].seat):
        return ""
    if moment.view.cross is not None:
        return story.about(seat, "{who} fell behind in **the race to the X**.")
    if isinstance(deeds[-1], events.Rested) and deeds[-1].actions_unused > 1:
        return story.about(seat, "{who} left **{n} actions** unused.", n=deeds[-1].actions_unused)
    return ""
