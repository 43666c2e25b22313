"""The end of a video, whose hits are counted up card by card, and the end of the game."""

from typing import Final

from game.rules.clip import events
from game.rules.clip.phases import GameEnd, HandEnd
from game.rules.clip.view import ClipView
from game.rules.core import Event
from game.tables.cards import fly
from game.tables.clip import layout
from game.tables.clip.animations.common import catch_up, hearts, scroll, shout, tell, turn_over
from game.tables.clip.animations.playback import play_video
from game.tables.clip.display import Display, idea_ids, resting_slot, secret_ids
from game.tables.clip.drawing.video.player import draw_cinema
from game.tables.clip.faces.ideas import idea_in_hand
from game.tables.clip.faces.secrets import secret_face
from game.tables.clip.layout import CONFETTI, CYAN, LIME, WHITE
from game.tables.table import Host
from game.text import Message, tr
from game.ui.motion import EASE_IN, Animation, Motion, together, with_prewarming

_CALLS: Final = {
    HandEnd.CUT: Message("Cut!"),
    HandEnd.FATAL: Message("Stop filming!"),
    HandEnd.FLAT_BATTERY: Message("Battery flat!"),
    HandEnd.NO_IDEAS: Message("Out of ideas!"),
}


def animate(display: Display, host: Host, event: Event, after: ClipView) -> Animation:
    match event:
        case events.HandEnded(reason):
            tell(display, event)
            display.is_filming = False
            host.speaker.play("battery" if reason is HandEnd.FLAT_BATTERY else "shutter")
            host.effects.flash(WHITE, 0.3)
            shout(host, str(_CALLS[reason]), seconds=1.0)
            yield with_prewarming(Motion(0.9), draw_cinema)
        case events.Scored():
            yield from _return_cards(display, host)
            yield from play_video(display, host, event, is_last=after.ending is not None)
            yield _bank(display, host, event)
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
    yield together(*flights)


def _bank(display: Display, host: Host, event: events.Scored) -> Motion:
    """Back at the table, the video's hits run into the players' totals."""
    board, players = display.scoreboard, len(event.earnings)

    def count(t: float) -> None:
        board.banks = [each.old_bank + each.total * t for each in event.earnings]
        board.pending = [each.total * (1 - t) for each in event.earnings]

    host.speaker.play("coins")
    paid = (seat for seat, each in enumerate(event.earnings) if each.total)
    streams = (hearts(layout.FILM.centre, layout.counter(seat, players), 0.8) for seat in paid)
    return together(*streams, Motion(1.0, update=count))


def _clear_table(display: Display, host: Host, after: ClipView) -> Animation:
    """Scroll to the end of the last video, or clear the table for the next one."""
    film = display.film
    if after.ending:
        yield scroll(film, layout.scroll_limit(len(after.video.shots), is_open=False))
        return
    host.speaker.play("rewind")
    fading = Motion(0.4, update=lambda t: setattr(film, "alpha", 1 - t), ease=EASE_IN)
    yield together(fading, scroll(film, 0, 0.4))
    display.view = after
    film.load(after.video, is_open=True)
    for motion in turn_over(display, host, resting_slot(after)):
        yield together(motion, catch_up(display, motion.seconds))
