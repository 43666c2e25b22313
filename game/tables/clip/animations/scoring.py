"""The end of a video, whose hits are counted up card by card, and the end of the game."""

from typing import Final

from game.rules.clip import events
from game.rules.clip.decks import Decks
from game.rules.clip.phases import GameEnd, HandEnd
from game.rules.clip.video import Tally
from game.rules.clip.view import ClipView
from game.rules.core import Event
from game.tables.cards import fly
from game.tables.clip import layout
from game.tables.clip.animations.common import catch_up, hearts, scroll, shout, tell, turn_over
from game.tables.clip.display import Display, Playback, idea_ids, resting_slot, secret_ids
from game.tables.clip.drawing.panels import draw_playback
from game.tables.clip.faces.ideas import idea_in_hand
from game.tables.clip.faces.secrets import secret_face
from game.tables.clip.layout import CONFETTI, CYAN, FRAMES_IN_SIGHT, LIME, WHITE, WIDE_PANEL
from game.tables.clip.wording import name_of
from game.tables.table import Host
from game.text import Message, Text, say, tr
from game.ui.geometry import Point, clamp
from game.ui.motion import EASE_IN, Animation, Motion, together, with_prewarming

_CALLS: Final = {
    HandEnd.CUT: Message("Cut!"),
    HandEnd.FATAL: Message("Stop filming!"),
    HandEnd.FLAT_BATTERY: Message("Battery flat!"),
    HandEnd.NO_IDEAS: Message("Out of ideas!"),
}
_PLAYBACK_SECONDS: Final = 5.0
"""A long chain is counted faster, so that it takes about this long."""


def animate(display: Display, host: Host, event: Event, after: ClipView) -> Animation:
    match event:
        case events.HandEnded(reason):
            tell(display, event)
            display.is_filming = False
            host.speaker.play("battery" if reason is HandEnd.FLAT_BATTERY else "shutter")
            host.effects.flash(WHITE, 0.3)
            shout(host, str(_CALLS[reason]), seconds=1.0)
            coming = Playback(display.view.video, display.view.hand_number)
            yield with_prewarming(Motion(0.9), lambda c: draw_playback(c, coming))
        case events.Scored():
            yield from _return_cards(display, host)
            yield from _play_back(display, host, event)
            yield from _clear_table(display, host, after)
        case events.GameEnded(GameEnd.TARGET, ranking):
            tell(display, event)
            host.speaker.play("treasure")
            at = layout.plaque(ranking[0], after.players).centre
            host.effects.scatter(at, CONFETTI, 70, speed=620, gravity=500, seconds=1.5)
            shout(host, tr("{goal} hits!", goal=after.rules.hits_to_win), LIME, 1.5)
            yield Motion(1.3)
        case events.Vowed(_, silent):
            tell(display, event)
            host.speaker.play("chapel" if silent else "sting")
            shout(host, tr("Not a word") if silent else tr("They spoke!"), CYAN)
            yield Motion(1.1)


def _return_cards(display: Display, host: Host) -> Animation:
    view, deck = display.view, layout.on_pile(layout.DECK)
    ideas, secrets = view.hands[display.holder], view.secrets[display.holder]
    flights = [
        fly(idea_in_hand(display, idea), display.ideas.take(key), deck, 0.3)
        for idea, key in zip(ideas, idea_ids(ideas), strict=True)
    ]
    faces = [secret_face(view.decks.secrets[card] if card else None) for card in secrets]
    flights += [
        fly(face, display.secrets.take(key), layout.SECRET_DECK, 0.3)
        for face, key in zip(faces, secret_ids(secrets), strict=True)
    ]
    host.speaker.play("card-slide")
    yield together(*flights, scroll(display.film, 0, 0.5))


def _play_back(display: Display, host: Host, event: events.Scored) -> Animation:
    video, film = event.video, display.film
    limit = layout.scroll_limit(len(video.shots), is_open=False)
    seconds = clamp(_PLAYBACK_SECONDS / len(video.shots), 0.3, 0.6)
    display.playback, display.caption = Playback(video, event.number), tr("Counting the hits…")
    host.speaker.play("applause", 0.6)
    yield Motion(0.9)
    for tally in video.tallies():
        if tally.owner is None:
            continue
        yield scroll(film, clamp(tally.place - FRAMES_IN_SIGHT + 2, 0, limit), seconds / 3)
        film.lit = (tally.place,)
        note = _sum_of(tally, video.decks, display.names[tally.owner])
        yield _count(
            display, host, tally.owner, tally.hits, film.pose(tally.place).at, note, seconds
        )
    film.lit = ()
    for seat, earnings in enumerate(event.earnings):
        parts = [
            (name_of(video.decks.secrets[each.card]), each.hits, WIDE_PANEL)
            for each in earnings.secrets
        ]
        if earnings.bonuses:
            parts.append((tr("Guess Whats"), earnings.bonuses, layout.GUESS_WHAT))
        for name, hits, box in parts:
            who = display.names[seat]
            note = say("{name}: **{hits}** for {who}", name=name, hits=hits, who=who)
            yield _count(display, host, seat, hits, box.centre, note, 0.55)
    yield Motion(1.0)


def _count(
    display: Display, host: Host, seat: int, hits: int, source: Point, note: Text, seconds: float
) -> Motion:
    shown, board = display.playback, display.scoreboard
    assert shown
    bank, pending = board.banks[seat], board.pending[seat]

    def add(t: float) -> None:
        display.playback = shown._replace(hits=shown.hits + hits * t, note=note)
        board.banks[seat], board.pending[seat] = bank + hits * t, pending - hits * t

    host.speaker.play("coins" if hits else "thud", 0.5)
    counter = layout.counter(seat, len(display.seats))
    stream = hearts(source, counter, seconds) if hits else Motion(0)
    return together(stream, Motion(seconds, update=add))


def _sum_of(tally: Tally, decks: Decks, who: str) -> Text:
    name, hits = name_of(decks.ideas[tally.idea]), tally.hits
    if tally.banned:
        return say("{name}: banned, so **nothing** for {who}", name=name, who=who)
    if tally.doubled:
        return say(
            "{name}: {printed} × 2 = **{hits}** for {who}",
            name=name,
            printed=tally.printed,
            hits=hits,
            who=who,
        )
    return say("{name}: **{hits}** for {who}", name=name, hits=hits, who=who)


def _clear_table(display: Display, host: Host, after: ClipView) -> Animation:
    """Scroll to the end of the last video, or clear the table for the next one."""
    film = display.film
    if after.ending:
        yield scroll(film, layout.scroll_limit(len(after.video.shots), is_open=False))
        return
    host.speaker.play("rewind")
    fading = Motion(0.4, update=lambda t: setattr(film, "alpha", 1 - t), ease=EASE_IN)
    yield together(fading, scroll(film, 0, 0.4))
    display.view, display.playback = after, None
    film.load(after.video, is_open=True)
    for motion in turn_over(display, host, resting_slot(after)):
        yield together(motion, catch_up(display, motion.seconds))
