"""The wide screen under the film, which shows a finished video's title or the vow of silence."""

import math
from collections.abc import Sequence
from typing import Final, NamedTuple

from game.rules.clip.decks import IDEAS
from game.rules.clip.video import Video
from game.rules.clip.view import ClipView
from game.tables.clip import look
from game.tables.clip.layout import FILM, SCREEN
from game.tables.clip.look import BOLD, PLAIN, QUIET, TITLE
from game.tables.clip.titles import title_of
from game.text import Text, listed, say
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.effects import Effects
from game.ui.geometry import Box, clamp
from game.ui.motion import EASE_OUT

VOW_SECONDS: Final = 300


class Premiere(NamedTuple):
    """A finished video on the wide screen, and how far its hits have been counted."""

    video: Video
    number: int
    hits: float
    note: Text = ""


def shout(effects: Effects, words: str, colour: str = look.WHITE, seconds: float = 1.2) -> None:
    """A caption that slides across the film on a dark band."""

    def draw(c: Canvas, t: float) -> None:
        elapsed, style = t * seconds, TITLE.but(64, colour)
        alpha, slide = clamp(min(elapsed, seconds - elapsed) / 0.15), EASE_OUT(clamp(elapsed / 0.3))
        width = min(FILM.w - 80, c.measure(words, style)[0] + 120)
        band = Box.around((FILM.cx - 160 * (1 - slide), FILM.cy), width, 116)
        c.new_layer()
        c.box(band, look.VOID, 24, edge=colour, width=4, alpha=alpha)
        c.text(words, band.inset(40, 0), style, "centre", alpha=alpha)

    effects.add(seconds, draw)


def draw_premiere(
    c: Canvas, video: Video, number: int, hits: float, note: Text, unit: str = "hits for this video"
) -> None:
    title = title_of(video)

    def paint(p: Canvas) -> None:
        box = p.bounds.inset(24)
        look.neon(p, box, 22, look.PINK)
        highlight = max((IDEAS[shot.idea] for shot in video.shots), key=lambda idea: idea.wince)
        still = Box.around((box.x + 120, box.cy), 196, 160)
        p.sprite_in(f"clip/scene-{highlight.tags[0]}", still)
        look.sticker(p, highlight, still.centre, 100, -6)
        p.text(f"NOW SHOWING · VIDEO {number}", box.part(236, 16, 600, 28), QUIET)
        room = box.part(236, 48, 1260, 106)
        if p.measure(title, TITLE.but(36))[0] < room.w:
            p.text(title, room, TITLE.but(50))
        else:
            p.paragraph(title, room, TITLE.but(40), middle=True)

    c.control(Control("premiere", SCREEN, f"Video {number}: {title}", radius=22))
    c.cached_layer(("clip premiere", number, title), SCREEN.inset(-24), paint)
    c.text(note, SCREEN.part(236, 158, 1240, 34), PLAIN.but(26, look.SOFT), may_cut=True)
    total = Box(SCREEN.right - 380, SCREEN.y + 50, 340, 72)
    c.text(f"{round(hits / 1000) * 1000:,}", total, BOLD.but(64, look.LIME), "right")
    c.text(unit, total.part(0, 74, total.w, 30), QUIET.but(24), "right")


def draw_vow(c: Canvas, name: str, seconds_left: float, is_shared: bool) -> None:
    minutes, seconds = divmod(math.ceil(seconds_left), 60)
    clock = f"{minutes}:{seconds:02}"
    c.control(Control("vow", SCREEN, f"{clock} of silence to go", radius=22))
    look.neon(c, SCREEN, 22, look.CYAN)
    c.emoji("🤐", (SCREEN.x + 120, SCREEN.cy), 130)
    c.text("The vow of silence", SCREEN.part(236, 20, 1200, 56), TITLE.but(46))
    stake = "shares the win" if is_shared else "keeps the win"
    words = "The dead do not talk. **{who}** {stake} by saying nothing for five minutes."
    room = SCREEN.part(236, 80, 1240, 68)
    c.paragraph(say(words, who=name, stake=stake), room, PLAIN.but(28), middle=True)
    gauge = SCREEN.part(236, 160, SCREEN.w - 276, 20)
    widgets.gauge(c, gauge, math.ceil(seconds_left) / VOW_SECONDS, look.CYAN)
    c.text(clock, Box(SCREEN.right - 380, SCREEN.y + 30, 340, 110), BOLD.but(104), "right")


def draw_finale(c: Canvas, view: ClipView, names: Sequence[str]) -> None:
    """The last video stays on the screen, with the channel's hits."""
    winners = listed(names[seat] for seat in view.winners)
    note = say("That’s a wrap! The fame goes to **{who}**.", who=winners) if winners else ""
    draw_premiere(c, view.video, view.hand_number, sum(view.banks), note, "hits on the channel")
