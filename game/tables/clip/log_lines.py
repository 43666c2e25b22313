"""Each event as a sentence of the log."""

from typing import Final

from game.rules.clip import events
from game.rules.clip.cards import EffectKind, Power
from game.rules.clip.phases import GameEnd, HandEnd
from game.rules.clip.view import ClipView
from game.rules.core import Event
from game.tables.clip import wording
from game.tables.clip.screenplay.titles import title_of
from game.tables.clip.wording import name_of, short_hits
from game.tables.story import Line, Story
from game.text import Message, Text, listed, say, say_n, tr, translate

_HAND_ENDS: Final = {
    HandEnd.CUT: Message("**Cut!** The video ended."),
    HandEnd.FATAL: Message("Somebody finally **turned the camera off**."),
    HandEnd.FLAT_BATTERY: Message("The **battery went flat**, and the video ended."),
    HandEnd.NO_IDEAS: Message("The crew **ran out of ideas**, and the video ended."),
}
_GAME_ENDS: Final = {
    GameEnd.TARGET: Message("{who} reached **{goal} hits**."),
    GameEnd.DEATH: Message("A death **ended the game**, with {who} in the lead."),
    GameEnd.EMPTY_DECKS: Message("The **decks ran out**, with {who} in the lead."),
}
_REVEALS: Final = {
    Power.WILD: Message("{who} revealed **{name}** to play any idea, and gained {hits}."),
    Power.BOOST: Message(
        "{who} revealed **{name}** to double this turn’s idea, and gained {hits}."
    ),
    Power.ENCORE: Message("{who} revealed **{name}** to take another turn, and gained {hits}."),
    Power.AIM: Message("{who} revealed **{name}** to aim the camera, and gained {hits}."),
    Power.SWAP: Message("{who} revealed **{name}** to swap ideas, and gained {hits}."),
    Power.SPOILER: Message(
        "{who} revealed **{name}** to turn up the next Guess What, and gained {hits}."
    ),
}
_TRIGGERS: Final = {
    Power.FAN: Message("**{name}** paid {who} **{hits}** for owning {ideas}."),
    Power.KNACK: Message("**{name}** paid {who} **{hits}** for linking {ideas} by {use}."),
    Power.STUMPER: Message(
        "**{name}** paid {who} **{hits}** because {other} discarded instead of following {ideas}."
    ),
    Power.HAM: Message("**{name}** paid {who} **{hits}** for ending the video as the star."),
    Power.MEDIC: Message("**{name}** paid {who} **{hits}** for being there at a wipeout."),
    Power.SHIELD: Message(
        "**{name}** paid {who} **{hits}** for being the star at a flip with no star bonus."
    ),
}
_MEDIC_AT_DEATH: Final = Message("**{name}** paid {who} **{hits}** for being there at a death.")
_PLAYS: Final = {
    (True, True): Message(
        "{who} chained **{name}** by {uses} for {hits}, and **took the camera**."
    ),
    (True, False): Message("{who} chained **{name}** by {uses} for {hits}."),
    (False, True): Message("{who} chained **{name}** for {hits}, and **took the camera**."),
    (False, False): Message("{who} chained **{name}** for {hits}."),
}
"""By whether the idea linked, and whether it moved the camera."""


def line_of(story: Story[ClipView], event: Event) -> Line | None:
    return _tell_of_turn(story, event) or _tell_of_flip(story, event) or _tell_of_end(story, event)


def video_title(event: events.Scored) -> str:
    return str(title_of(event.video, event.earlier))


def _idea(story: Story[ClipView], idea: str) -> str:
    return name_of(story.rules.decks.ideas[idea])


def _secret(story: Story[ClipView], card: str) -> str:
    return name_of(story.rules.decks.secrets[card])


def _tell_of_turn(story: Story[ClipView], event: Event) -> Line | None:
    match event:
        case events.HandBegan(number, dealer):
            return story.line(dealer, "{who} dealt **video {number}**.", number=number)
        case events.Passed(seat, str(card), receiver):
            name, other = _secret(story, card), story.names[receiver]
            return story.line(seat, "{who} passed **{name}** to {other}.", name=name, other=other)
        case events.Passed(seat, None, receiver):
            other = story.names[receiver]
            return story.line(seat, "{who} passed **a By the Way** to {other}.", other=other)
        case events.Received(seat, str(card), giver):
            name, other = _secret(story, card), story.names[giver]
            return story.line(seat, "{who} got **{name}** from {other}.", name=name, other=other)
        case events.Started(idea):
            phrase = wording.phrase_of(story.rules.decks.ideas[idea])
            return Line(None, say("The video opened on **{phrase}**.", phrase=phrase))
        case events.Reshuffled():
            return Line(None, tr("The discards became the deck."))
        case events.Played(seat, idea, _, links):
            text = _PLAYS[bool(links), event.star != event.old_star].say(
                who=story.names[seat],
                name=_idea(story, idea),
                uses=wording.all_uses(links),
                hits=short_hits(event.hits),
            )
            return Line(seat, text)
        case events.Discarded(seat, idea):
            return story.line(seat, "{who} discarded **{name}**.", name=_idea(story, idea))
    return _tell_of_power(story, event)


def _tell_of_power(story: Story[ClipView], event: Event) -> Line | None:
    match event:
        case events.Revealed(seat, card, power, hits):
            who, name = story.names[seat], _secret(story, card)
            return Line(seat, _REVEALS[power].say(who=who, name=name, hits=short_hits(hits)))
        case events.Triggered(seat):
            return Line(seat, _trigger(story, event))
        case events.Aimed(seat, _, star) if star == seat:
            return story.line(seat, "{who} locked the camera on **themselves**.")
        case events.Aimed(seat, _, star):
            return story.line(
                seat, "{who} locked the camera on **{star}**.", star=story.names[star]
            )
        case events.Swapped(seat, target, given, _, taken):
            return story.line(
                seat,
                "{who} gave {other} **{given}** and took **{taken}**.",
                other=story.names[target],
                given=_idea(story, given),
                taken=_idea(story, taken),
            )
        case events.Spoiled(seat, card):
            name = name_of(story.rules.decks.guess_whats[card])
            return story.line(seat, "{who} turned up **{name}** for the next flip.", name=name)
    return None


def _trigger(story: Story[ClipView], event: events.Triggered) -> Text:
    """An automatic power, and why it went off."""
    card, cause = story.rules.decks.secrets[event.card], event.cause
    effects = cause.outcome.effects if cause.outcome else ()
    is_fatal = any(effect.kind is EffectKind.FATAL for effect in effects)
    is_medic_at_death = event.power is Power.MEDIC and is_fatal
    return (_MEDIC_AT_DEATH if is_medic_at_death else _TRIGGERS[event.power]).say(
        name=name_of(card),
        who=story.names[event.seat],
        hits=short_hits(event.hits),
        ideas=listed(_idea(story, idea) for idea in cause.ideas),
        other="" if cause.seat is None else story.names[cause.seat],
        **wording.tag_and_use(card),
    )


def _tell_of_flip(story: Story[ClipView], event: Event) -> Line | None:
    decks = story.rules.decks
    match event:
        case events.Flipped(card, number):
            text = say(
                "Flip {number} was **{name}**: “{punchline}”",
                number=number,
                name=name_of(decks.guess_whats[card]),
                punchline=translate(decks.guess_whats[card].outcomes[event.met].punchline),
            )
            return Line(None, text)
        case events.Bonus(seat, hits):
            return story.line(seat, "{who} gained **{hits}** as the star.", hits=short_hits(hits))
        case events.Shared(hits):
            return Line(None, say("Everybody gained **{hits}**.", hits=short_hits(hits)))
        case events.Doubled(subject):
            return Line(None, wording.doubled(decks, subject))
        case events.Banned(subject):
            return Line(None, wording.banned(decks, subject))
        case events.WipedOut(seat, places, hits, shielded=True):
            return story.line_n(
                seat,
                "{who} **shrugged off** a wipeout, keeping {count} idea worth {hits}.",
                "{who} **shrugged off** a wipeout, keeping {count} ideas worth {hits}.",
                len(places),
                hits=short_hits(hits),
            )
        case events.WipedOut(seat, places, hits):
            return story.line_n(
                seat,
                "{who} **wiped out**, losing {count} idea worth {hits}.",
                "{who} **wiped out**, losing {count} ideas worth {hits}.",
                len(places),
                hits=short_hits(hits),
            )
        case events.Died(everyone=True):
            return Line(None, say("**Everybody died.**"))
        case events.Died(seats):
            return story.line(seats[0], "{who} **died on camera**.")
    return None


def _tell_of_end(story: Story[ClipView], event: Event) -> Line | None:
    match event:
        case events.HandEnded(reason):
            return Line(None, _HAND_ENDS[reason].say())
        case events.Scored():
            return Line(None, _payout(story, event))
        case events.GameEnded(reason, (first, *_)):
            who, goal = story.names[first], story.rules.hits_to_win
            return Line(first, _GAME_ENDS[reason].say(who=who, goal=goal))
        case events.Vowed(seat, silent=True):
            return story.line(seat, "{who} **kept silent**.")
        case events.Vowed(seat):
            return story.line(seat, "{who} **spoke**!")
        case events.Finished(winners):
            who = story.listed(winners)
            return Line(
                None,
                say_n("**{who}** won.", "**{who}** shared the win.", len(winners), who=who),
            )
    return None


def _payout(story: Story[ClipView], event: events.Scored) -> Text:
    title = video_title(event)
    shares = [
        # Translators: one of the {shares} that a video paid, such as "Anne 310k".
        tr("{who} {hits}", hits=short_hits(earnings.total), who=name)
        for name, earnings in zip(story.names, event.earnings, strict=False)
        if earnings.total
    ]
    if not shares:
        return say("**“{title}”** paid nothing.", title=title)
    return say("**“{title}”** paid {shares}.", title=title, shares=listed(shares))
