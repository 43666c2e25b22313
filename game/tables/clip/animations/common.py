"""The motions that several animations share."""

from collections.abc import Sequence
from typing import Final

from game.rules.core import Event
from game.tables.cards import Pose, flip
from game.tables.clip import layout
from game.tables.clip.display import Display, Film, Scoreboard, Slot
from game.tables.clip.faces.guess_whats import slot_face
from game.tables.clip.layout import CONFETTI, FILM, GUESS_WHAT, LIME, TITLE, VOID, WHITE
from game.tables.clip.story import ClipStory
from game.tables.clip.wording import short_hits
from game.tables.table import Host
from game.text import Text
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, between, clamp, lerp
from game.ui.motion import EASE_OUT, Animation, Motion

_LETTERS_A_SECOND: Final = 20


def narration(display: Display, event: Event) -> Text:
    """The event's line of the log."""
    return ClipStory(display.names, display.view.rules).caption(event)


def tell(display: Display, event: Event) -> None:
    display.caption = narration(display, event)


def reading_seconds(text: Text) -> float:
    """At the pace of subtitles."""
    return max(1.6, len(str(text)) / _LETTERS_A_SECOND)


def scroll(film: Film, to: float, seconds: float = 0.3) -> Motion:
    start = film.first

    def move(t: float) -> None:
        film.first = film.wanted = lerp(start, to, t)

    return Motion(seconds if to != start else 0, update=move)


def catch_up(display: Display, seconds: float = 0.3) -> Motion:
    """Count the pending hits, and slide the badges, to where the view has them."""
    board, goal = display.scoreboard, Scoreboard.of(display.view)
    starts, ends = ([each.camera, each.dealer, *each.pending] for each in (board, goal))

    def move(t: float) -> None:
        now = (lerp(start, end, t) for start, end in zip(starts, ends, strict=True))
        board.camera, board.dealer, *board.pending = now

    return Motion(0 if starts == ends else seconds, update=move)


def turn_over(display: Display, host: Host, slot: Slot) -> Animation:
    """Turn whatever lies in the Guess What slot into `slot`."""
    old, new = (slot_face(display, each) for each in (display.slot or slot, slot))
    display.slot = None
    host.speaker.play("card-flip")
    yield flip(old, new, Pose(GUESS_WHAT.centre), 0.4)
    display.slot = slot


def gain(display: Display, host: Host, seats: Sequence[int], hits: int) -> Motion:
    view = display.view
    display.edit(gains=tuple(old + hits * (seat in seats) for seat, old in enumerate(view.gains)))
    host.speaker.play("coins")
    for seat in seats:
        x, y = layout.counter(seat, view.players)
        host.effects.rising(f"+{short_hits(hits)}", (x, y + 150), LIME, 52, 0.75)
        host.effects.scatter((x, y), CONFETTI, 60 // (2 + len(seats)), speed=320, size=5)
    return catch_up(display, 0.45)


def hearts(start: Point, end: Point, seconds: float = 0.45) -> Motion:
    """Hits on their way to a counter."""

    def fly(c: Canvas, t: float) -> None:
        for index, picture in enumerate("👍💖👍⭐💖"):
            if 0 < (own := clamp(1.4 * t - 0.1 * index)) < 1:
                c.emoji(picture, between(start, end, own, 30 * index - 40), 44)

    return Motion(seconds, fly)


def shout(
    host: Host, words: str, colour: str = WHITE, seconds: float = 1.2, across: Box = FILM
) -> None:
    """A caption that slides in on a dark band."""

    def draw(c: Canvas, t: float) -> None:
        elapsed, style = t * seconds, TITLE.but(64, colour)
        alpha, slide = clamp(min(elapsed, seconds - elapsed) / 0.15), EASE_OUT(clamp(elapsed / 0.3))
        width = min(across.w - 80, c.measure(words, style)[0] + 120)
        band = Box.around((across.cx - 160 * (1 - slide), across.cy), width, 116)
        c.new_layer()
        c.box(band, VOID, 24, edge=colour, width=4, alpha=alpha)
        c.text(words, band.inset(40, 0), style, "centre", alpha=alpha)

    host.effects.add(seconds, draw)
