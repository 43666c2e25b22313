"""Names the event behind a swing in the chances to win, for the results screen."""

from game.rules.clip import events
from game.rules.clip.view import ClipView
from game.tables.clip.wording import name_of, short_hits
from game.tables.story import Moment, Story, lead_of
from game.text import Text, say


def turning_point(story: Story[ClipView], moment: Moment[ClipView]) -> Text:
    if flips := moment.every(events.Flipped):
        return _flip(story, moment, flips[0])
    if moment.has(events.SecretDealt, events.IdeaDealt):
        return story.about(moment.gainer, "**The deal** favoured {who}.")
    ideas = moment.view.decks.ideas
    for event in reversed(moment.events):
        match event:
            case events.Drew(seat, str(card)) if seat == moment.loser:
                return story.about(seat, "{who} drew **only {name}**.", name=name_of(ideas[card]))
            case events.Drew(seat, str(card)):
                return story.about(seat, "{who} drew **{name}**.", name=name_of(ideas[card]))
            case events.Swapped(seat, target):
                other = story.names[target]
                return story.about(seat, "{who} **swapped** with {other}.", other=other)
            case events.Played(seat, idea) if not moment.has(events.Swapped, events.Aimed):
                name = name_of(ideas[idea])
                if event.star != event.old_star:
                    return story.about(seat, "{who} **took the camera** with {name}.", name=name)
                return story.about(seat, "{who} chained {name}.", name=name)
            case (
                events.Passed()
                | events.Aimed()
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
            return _wipeout(story, wipeout)
    if ends := moment.every(events.GameEnded):
        return story.about(ends[0].ranking[0], "**The game ended** with {who} in the lead.")
    for event in moment.events:
        match event:
            case events.Bonus(seat) if seat == moment.gainer:
                return story.caption(event)
            case events.Doubled(_, places) | events.Banned(_, places) if places:
                return story.caption(event)
    if moment.has(events.Scored):
        return _end_of_video(story, moment.gainer, lead_of(moment.view.banks, moment.gainer))
    if flip.star == moment.focus and not moment.has(events.Bonus):
        name = name_of(moment.view.decks.guess_whats[flip.card])
        if moment.helped(flip.star):
            return story.about(flip.star, "{who} **survived** “{name}”.", name=name)
        return story.about(flip.star, "{who} got **no bonus** from “{name}”.", name=name)
    return say("**No cut** came, and the video went on.")


def _wipeout(story: Story[ClipView], wipeout: events.WipedOut) -> Text:
    seat, hits = wipeout.seat, short_hits(wipeout.hits)
    if wipeout.shielded:
        return story.about(seat, "{who} **shrugged off** a wipeout, keeping {hits}.", hits=hits)
    return story.about(seat, "{who} **wiped out**, losing {hits}.", hits=hits)


def _end_of_video(story: Story[ClipView], seat: int, lead: int) -> Text:
    if lead > 0:
        return story.about(seat, "**The video ended** with {who} {hits} ahead.", hits=lead)
    if lead < 0:
        return story.about(seat, "**The video ended** with {who} {hits} behind.", hits=-lead)
    return story.about(seat, "**The video ended** with {who} tied for first.")
