"""Calling everybody back to the screen before something that they should all see."""

from functools import partial
from typing import Final

from game.text import say, tr
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.motion import Wait
from game.ui.typeset import HEADING

_CENTRE_STAGE: Final = Box.around((960, 500), 820, 150)
_BANNER_FILL: Final = ("#B6F6FF", "#3FD8F2")


def everyone_look(secrets_area: Box | None) -> Wait:
    """The banner takes the place of the hidden hand if it fits there, to leave the play in view."""
    banner = _CENTRE_STAGE
    if secrets_area and secrets_area.w >= banner.w:
        banner = Box.around(secrets_area.centre, banner.w, banner.h)
    return Wait(
        draw=partial(_draw_banner, banner),
        prompt=say("**Everyone look!** No secret is on the screen."),
        label=tr("We’re watching"),
    )


def _draw_banner(banner: Box, c: Canvas, _progress: float) -> None:
    c.glow(banner.centre, 760, 260, palette.NIGHT, 0.9)
    c.shadow(banner.inset(-6), 80, 18, _BANNER_FILL[1], 0.7)
    c.box(banner, _BANNER_FILL, 75, edge=palette.WHITE, width=4)
    c.emoji("👀", (banner.x + 104, banner.cy), 96)
    words = banner.part(172, 25, banner.w - 222, 100)
    c.text(tr("Everyone look!"), words, HEADING.but(80, palette.NIGHT), "centre")
