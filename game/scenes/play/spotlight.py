"""The shape of a lesson's spotlight, whose outline goes round things and never through them."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from game.ui.geometry import PLAY_AREA, Box

_MARGIN: Final = 7
_GRAZE: Final = 6
"""A box is a little larger than what it holds, so an outline may stray this far into one."""


class Spotlight(NamedTuple):
    holes: list[Box]
    in_front: list[Box]
    """Neighbours that reach into a hole. They stay dim, and the outline passes behind them."""


def spotlight_on(lit: Sequence[Box], pieces: Sequence[Box], texts: Sequence[Box]) -> Spotlight:
    """What lies mostly in the light is taken into it whole, and the rest is left out whole."""
    holes = [box.inset(-_MARGIN).within(PLAY_AREA.inset(4)) for box in lit]
    light = Spotlight(list(holes), [])
    for box in pieces:
        # One of a hole's own size is its like, such as the next space, or else its background.
        if any(is_cut(box, hole) and 2 * box.area < hole.area for hole in holes):
            _settle(light, box, lit)
    for box in texts:
        is_settled = any(other.encloses(box.inset(1)) for other in (*light.holes, *light.in_front))
        if not is_settled and any(is_cut(box.inset(-_GRAZE), hole) for hole in light.holes):
            _settle(light, box.inset(-4), lit)
    return light


def is_cut(box: Box, hole: Box) -> bool:
    core = box.inset(_GRAZE)
    return hole.overlaps(core) and not hole.encloses(core)


def _settle(light: Spotlight, box: Box, lit: Sequence[Box]) -> None:
    if any(each.holds(box.centre) for each in lit):
        light.holes.append(box.inset(-3))
    else:
        light.in_front.append(box.inset(-2))
