"""What turned a shoot."""

from game.rules.clip import events
from game.rules.clip.decks import GUESS_WHATS, IDEAS
from game.rules.clip.view import ClipView
from game.tables.clip.wording import thousands
from game.tables.story import Moment, Story, standing
from game.text import Text, say


def turning_point(story: Story[ClipView], moment: Moment[ClipView]) -> Text:
    if flips := moment.every(events.Flipped):
        return _flip(story, moment, flips[0])
    if moment.has(events.SecretDealt, events.IdeaDealt):
        return story.about(moment.gainer, "**The deal** favoured {who}.")
    for event in reversed(moment.events):
        match event:
            case events.Drew(seat, str(card)):
                text = (
                    "{who} drew **only {name}**."
                    if seat == moment.loser
                    else "{who} drew **{name}**."
                )
                return story.about(seat, text, name=IDEAS[card].name)
            case events.Passed():
                return story.caption(event)
            case events.Swapped(seat, target):
                return story.about(
                    seat, "{who} **swapped** with {other}.", other=story.names[target]
                )
            case events.Played(seat, idea) if not moment.has(events.Swapped, events.Aimed):
                has_camera = event.star != event.old_star
                text = "{who} **took the camera** with" if has_camera else "{who} chained"
                return story.about(seat, text + " {name}.", name=IDEAS[idea].name)
            case (
                events.Aimed()
                | events.Spoiled()
                | events.Discarded()
                | events.Started()
                | events.Vowed()
            ):
                return story.caption(event)
    return ""


def _flip(story: Story[ClipView], moment: Moment[ClipView], flip: events.Flipped) -> Text:
    """A flip does several things at once, and what it does not do may matter most."""
    if deaths := moment.every(events.Died):
        return story.caption(deaths[0])
    for wipeout in moment.every(events.WipedOut):
        if wipeout.hits and wipeout.shielded == moment.helped(wipeout.seat):
            text = (
                "{who} **shrugged off** a wipeout of"
                if wipeout.shielded
                else "{who} **wiped out**, losing"
            )
            return story.about(wipeout.seat, text + " {hits}.", hits=thousands(wipeout.hits))
    if ends := moment.every(events.GameEnded):
        return story.about(ends[0].ranking[0], "**The game ended** with {who} in the lead.")
    for event in moment.events:
        match event:
            case events.Bonus(seat) if seat == moment.gainer:
                return story.caption(event)
            case events.Doubled(_, places) | events.Banned(_, places) if places:
                return story.caption(event)
    if moment.has(events.Scored):
        place = standing(moment.view.banks, moment.gainer)
        return story.about(moment.gainer, "**The video ended** with {who} {place}.", place=place)
    if flip.star == moment.focus and not moment.has(events.Bonus):
        text = (
            "{who} **came through**" if moment.helped(flip.star) else "{who} got **no bonus** from"
        )
        return story.about(flip.star, text + " {name}.", name=GUESS_WHATS[flip.card].name)
    return say("**No cut** came, and the video went on.")
