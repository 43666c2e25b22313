"""A finished video is played back, and its hits are counted up card by card."""

from typing import TYPE_CHECKING, Final

from game.rules.clip import events
from game.rules.clip.decks import BY_THE_WAYS, IDEAS
from game.rules.clip.phases import GameEnd, HandEnd
from game.rules.clip.video import Tally
from game.rules.clip.view import ClipView
from game.rules.core import Event
from game.tables.cards import fly
from game.tables.clip import faces, flips, layout, look, studio
from game.tables.clip.holdings import holder, idea_in_hand, ids
from game.tables.clip.layout import FRAMES_IN_SIGHT, SCREEN
from game.tables.clip.odds import next_flip
from game.tables.clip.screen import Premiere, draw_premiere, shout
from game.text import Text, say
from game.ui.geometry import Point, clamp
from game.ui.motion import EASE_IN, Animation, Motion, together, with_prewarming

if TYPE_CHECKING:
    from game.tables.clip.table import ClipTable

_CALLS: Final = {
    HandEnd.CUT: "Cut!",
    HandEnd.FATAL: "Stop filming!",
    HandEnd.FLAT_BATTERY: "Battery flat!",
    HandEnd.NO_IDEAS: "Out of ideas!",
}
_PLAYBACK_SECONDS: Final = 5.0
"""A long chain is counted faster, so that it takes about this long."""


def animate(table: "ClipTable", event: Event, after: ClipView) -> Animation:
    match event:
        case events.HandEnded(reason):
            table.caption, table.is_filming = table.story.caption(event), False
            table.sound("battery" if reason is HandEnd.FLAT_BATTERY else "shutter")
            table.effects.flash(look.WHITE, 0.3)
            shout(table.effects, _CALLS[reason], seconds=1.0)
            coming = Premiere(table.view.video, table.view.hand_number, 0)
            yield with_prewarming(Motion(0.9), lambda c: draw_premiere(c, *coming))
        case events.Scored():
            yield from _hand_back(table)
            yield from _play_back(table, event)
            yield from _wrap_up(table, after)
        case events.GameEnded(GameEnd.TARGET, ranking):
            table.caption = table.story.caption(event)
            table.sound("treasure")
            at = layout.plaque(ranking[0], after.players).centre
            table.effects.scatter(at, look.CONFETTI, 70, speed=620, gravity=500, seconds=1.5)
            shout(table.effects, "A million hits!", look.LIME, 1.5)
            yield Motion(1.3)
        case events.Vowed(_, silent):
            table.caption = table.story.caption(event)
            table.sound("chapel" if silent else "sting")
            shout(table.effects, "Not a word" if silent else "They spoke!", look.CYAN)
            yield Motion(1.1)


def _hand_back(table: "ClipTable") -> Animation:
    view, holdings, deck = table.view, table.holdings, layout.on_pile(layout.DECK)
    ideas, secrets = view.hands[holder(view)], view.secrets[holder(view)]
    flights = [
        fly(idea_in_hand(view, idea), holdings.ideas.take(key), deck, 0.3)
        for idea, key in zip(ideas, ids("idea", ideas), strict=True)
    ]
    flights += [
        fly(faces.secret(card), holdings.secrets.take(key), layout.SECRET_DECK, 0.3)
        for card, key in zip(secrets, ids("secret", secrets), strict=True)
    ]
    table.sound("card-slide")
    yield together(*flights, table.film.wind(0, 0.5))


def _play_back(table: "ClipTable", event: events.Scored) -> Animation:
    video, reel = event.video, table.film
    last_first = layout.last_first(len(video.shots), is_open=False)
    seconds = clamp(_PLAYBACK_SECONDS / len(video.shots), 0.3, 0.6)
    table.premiere, table.caption = Premiere(video, event.number, 0), "Counting the hits…"
    table.sound("applause", 0.6)
    yield Motion(0.9)
    for tally in video.tallies():
        if tally.owner is None:
            continue
        yield reel.wind(clamp(tally.place - FRAMES_IN_SIGHT + 2, 0, last_first), seconds / 3)
        reel.lit = (tally.place,)
        note = _sum_of(tally, table.story.names[tally.owner])
        yield _count(table, tally.owner, tally.hits, reel.pose(tally.place).at, note, seconds)
    reel.lit = ()
    for seat, takings in enumerate(event.takings):
        parts = [(BY_THE_WAYS[each.card].name, each.hits, SCREEN) for each in takings.secrets]
        if takings.bonuses:
            parts.append(("Guess Whats", takings.bonuses, layout.GUESS_WHAT))
        for name, hits, box in parts:
            who = table.story.names[seat]
            note = say("{name}: **{hits:,}** for {who}", name=name, hits=hits, who=who)
            yield _count(table, seat, hits, box.centre, note, 0.55)
    yield Motion(1.0)


def _count(
    table: "ClipTable", seat: int, hits: int, source: Point, note: Text, seconds: float
) -> Motion:
    shown = table.premiere
    assert shown

    def add(t: float) -> None:
        table.premiere = shown._replace(hits=shown.hits + hits * t, note=note)

    table.sound("coins" if hits else "thud", 0.5)
    counter = layout.counter(seat, len(table.seats))
    stream = flips.hearts(source, counter, seconds) if hits else Motion(0)
    return together(stream, table.cast.bank(seat, hits, seconds), Motion(seconds, update=add))


def _sum_of(tally: Tally, who: str) -> Text:
    how = "banned, so " if tally.banned else f"{tally.printed:,} × 2 = " if tally.doubled else ""
    text = "{name}: {how}**{hits:,}** for {who}"
    return say(text, name=IDEAS[tally.idea].name, how=how, hits=tally.hits, who=who)


def _wrap_up(table: "ClipTable", after: ClipView) -> Animation:
    """Wind to the end of the last video, or clear the studio for the next one."""
    reel = table.film
    if after.ending:
        yield reel.wind(layout.last_first(len(after.video.shots), is_open=False))
        return
    table.sound("rewind")
    fading = Motion(0.4, update=lambda t: setattr(reel, "alpha", 1 - t), ease=EASE_IN)
    yield together(fading, reel.wind(0, 0.4))
    table.view, table.premiere = after, None
    reel.load(after.video, is_open=True)
    deck = studio.guess_what_card(after, next_flip(after))
    for motion in flips.turn_over(table, deck):
        yield together(motion, table.cast.catch_up(after, motion.seconds))
