"""Calling everybody back to the screen before something that they should all see."""

from typing import Final

from game.text import say, tr
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.motion import Wait
from game.ui.typeset import HEADING

_BANNER: Final = Box.around((960, 500), 820, 150)
_BANNER_FILL: Final = ("#B6F6FF", "#3FD8F2")


def everyone_look() -> Wait:
    return Wait(
        draw=_draw_banner,
        prompt=say("**Everyone look!** No secret is on the screen."),
        label=tr("We’re watching"),
    )


def _draw_banner(c: Canvas, _progress: float) -> None:
    c.glow(_BANNER.centre, 760, 260, palette.NIGHT, 0.9)
    c.shadow(_BANNER.inset(-6), 80, 18, _BANNER_FILL[1], 0.7)
    c.box(_BANNER, _BANNER_FILL, 75, edge=palette.WHITE, width=4)
    c.emoji("👀", (_BANNER.x + 104, _BANNER.cy), 96)
    words = _BANNER.part(172, 25, _BANNER.w - 222, 100)
    c.text(tr("Everyone look!"), words, HEADING.but(80, palette.NIGHT), "centre")
