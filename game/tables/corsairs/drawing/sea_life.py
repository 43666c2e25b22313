"""What moves on the atoll at rest, besides the ships."""

from typing import Final

from game.tables.corsairs.layout import LIGHTHOUSE, PEAK
from game.ui import palette, scenery
from game.ui.canvas import Canvas
from game.ui.geometry import Box

_WAVES: Final = (
    *((90, 300), (30, 640), (1310, 300), (1260, 780)),
    *((440, 400), (620, 470), (880, 410), (960, 570), (500, 590)),
)
_GLINTS: Final = ((570, 250), (890, 260), (360, 420), (1090, 640), (565, 790), (890, 800))
_SKY: Final = Box(260, 380, 940, 280)


def draw_water(c: Canvas, seconds: float) -> None:
    scenery.ripples(c, seconds, _WAVES)
    scenery.twinkles(c, seconds, _GLINTS)
    scenery.smoke(c, seconds, PEAK, 90)
    c.glow(LIGHTHOUSE, 44, 30, "#FFF0B0", 0.5 + 0.45 * scenery.sway(seconds, 4))


def draw_gulls(c: Canvas, seconds: float) -> None:
    scenery.birds(c, seconds, _SKY, 2, palette.WHITE)
