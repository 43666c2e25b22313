"""The captain's cabin behind the menu and its pages, which rocks gently with the sea."""

import math
from typing import Final

from game.ui import scenery
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scenery import sway

_ROLL_SECONDS: Final = 5.5
_LANTERN_HOOKS: Final = (480, 1440)
_LANTERN_DROP: Final = 104
_SHIP_PANE: Final = Box(74, 204, 142, 112)
_STARS: Final = (
    (165, 84), (163, 115), (188, 136), (182, 174), (244, 171), (283, 110), (327, 110), (288, 173),
    (1581, 141), (1610, 130), (1649, 117), (1679, 149), (1762, 80), (1813, 138), (1636, 234),
)  # fmt: skip
_WAVES: Final = ((78, 300), (146, 306), (232, 288), (296, 304), (1562, 290), (1622, 305))
_MOON_X: Final = 1750
_MOONLIT_ROWS: Final = (280, 289, 298, 307, 328, 337, 346)


def draw_cabin(c: Canvas) -> None:
    c.backdrop("common/cabin")
    c.ambient(_draw_view)
    c.ambient(_draw_lanterns)


def _draw_view(c: Canvas, seconds: float) -> None:
    scenery.twinkles(c, seconds, _STARS)
    scenery.ripples(c, seconds, _WAVES, "#BFE6F0")
    with c.clipped(_SHIP_PANE):
        ship = 144 + 20 * sway(seconds, 47), 278 + 2.5 * sway(seconds, 3.1)
        c.sprite("common/far-ship", ship, angle=4 * sway(seconds, 4.3))
    for row, y in enumerate(_MOONLIT_ROWS):
        drift, glint = sway(seconds, 3.7, row * 0.382), sway(seconds, 2.3, row * 0.618)
        streak = Box.around((_MOON_X + 8 * drift, y + 1), 38 + 6 * row, 2.5)
        c.box(streak, "#DFF4F0", 1, alpha=0.5 + 0.2 * glint)


def _draw_lanterns(c: Canvas, seconds: float) -> None:
    for hook in _LANTERN_HOOKS:
        swing = round(9 * sway(seconds, _ROLL_SECONDS, hook / 9600))
        x, y = hook + swing, _LANTERN_DROP
        # The chain reaches the top of a tall window too.
        top = min(0, math.floor(c.bounds.y))
        c.line([(hook, top), (x, y - 12)], "#1A120C", 6, dash=9)
        c.sprite("common/lantern", (x, y))
        flicker = 0.6 * sway(seconds, 0.83, hook / 700) + 0.4 * sway(seconds, 0.31)
        size, lean = round(1 + 0.12 * flicker, 1), 3 * round(2.4 * sway(seconds, 1.3, hook / 700))
        c.sprite("common/flame", (x, y + 85), size, angle=lean)
        c.glow((x, y + 72), 84, 84, "#FFD98A", 0.2 + 0.12 * flicker)
