"""A video's poster, as a picture to keep."""

from collections.abc import Sequence
from typing import Final

from pygame import Surface

from game.catalogue import CATALOGUE
from game.match.record import Seat
from game.tables.clip.drawing.video.comments import CARD_SIZE, draw_comment
from game.tables.clip.drawing.video.player import draw_label
from game.tables.clip.drawing.video.stage import draw_stage
from game.tables.clip.faces.parts import neon
from game.tables.clip.layout import LIME, PANEL_FILL, PINK, PLAIN, QUIET, STAGE, TITLE, VOID
from game.tables.clip.screenplay.scenes import Screenplay
from game.tables.portrait import portrait
from game.text import say, tr
from game.ui.canvas import Canvas
from game.ui.geometry import Box

_PAGE: Final = Box(0, 0, 1120, 1400)
_SCALE: Final = 1.5
_STILL: Final = Box(40, 330, STAGE.w, STAGE.h)
_QUOTES: Final = 3


def poster_of(play: Screenplay, seats: Sequence[Seat]) -> Surface:
    """It shows the most painful scene, with the video's star in it."""
    c = Canvas(Surface((_PAGE.w * _SCALE, _PAGE.h * _SCALE)), _SCALE)
    scene, star = max(play.scenes, key=lambda scene: scene.wince), seats[play.star]
    c.box(_PAGE, (VOID, *PANEL_FILL))
    heading = tr("{game} · Video {number}", game=CATALOGUE["clip"].title, number=play.number)
    c.text(heading, Box(40, 30, 1040, 40), QUIET.but(28), "centre")
    c.paragraph(play.title.words, Box(40, 84, 1040, 190), TITLE.but(64), "centre", middle=True)
    neon(c, _STILL.inset(-8), 18, PINK)
    draw_stage(c, (_STILL.x, _STILL.y), scene, star, 1.0)
    draw_label(c, play.title.label, Box.around((_PAGE.cx, _STILL.y - 22), 460, 62))
    billing = say("Starring **{who}**", who=star.name)
    c.text(billing, Box(40, 884, 560, 60), PLAIN.but(44), may_cut=True)
    c.text(tr("{hits} hits", hits=play.hits), Box(620, 884, 460, 60), TITLE.but(56, LIME), "right")
    quotes = (*scene.comments, *play.scenes[-1].comments)[:_QUOTES]
    for comment, box in zip(
        quotes, Box(40, 974, 1040, CARD_SIZE[1]).columns(_QUOTES, 22), strict=False
    ):
        draw_comment(c, comment, box, is_new=True)
    for seat, box in zip(seats, Box(40, 1190, 1040, 170).columns(len(seats), 10), strict=True):
        portrait(c, seat, (box.cx, box.y + 58), 56)
        c.text(seat.name, box.part(0, 130, box.w, 36), TITLE.but(28), "centre", may_cut=True)
    return c.finish()
