"""Six-sided dice, at rest and tumbling."""

from collections.abc import Callable, Sequence

from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.die_model import die_picture
from game.ui.geometry import Point, lerp
from game.ui.motion import BOUNCE, EASE_OUT, LINEAR, Animation, Motion

IVORY = "#F8EFD8"
GOLDEN = "#FFD060"

_SHADOW = "#04141C"
_YAWS = (-17, 13, -11, 21, 8, -20, 16)


def die(
    c: Canvas,
    value: int,
    centre: Point,
    size: float,
    index: int = 0,
    *,
    body: str = IVORY,
    pips: str = palette.INK,
    tumble: float = 0.0,
) -> None:
    """A die in a square of `size`. Its `index` in a row gives it a slant of its own."""
    if not tumble:
        c.glow((centre[0] + size * 0.04, centre[1] + size * 0.27), size * 0.5, size * 0.2, _SHADOW)
    yaw = _YAWS[index % len(_YAWS)]
    c.blit(die_picture(value, round(size * c.scale), yaw, tumble, index, body, pips), centre)


def throw(
    sound: Callable[[str], object],
    values: Sequence[int],
    start: Point,
    places: Sequence[Point],
    size: float,
    *,
    body: str = IVORY,
    pips: str = palette.INK,
) -> Animation:
    """Dice tumble from `start`, bounce and settle in their places, where the table takes over."""

    def draw(index: int, c: Canvas, t: float) -> None:
        x, y = places[index]
        travel, height = EASE_OUT(t), size * 1.1 * (1 - BOUNCE(t))
        centre = lerp(start[0], x, travel), lerp(start[1], y, travel) - height
        die(c, values[index], centre, size, index, body=body, pips=pips, tumble=(1 - t) ** 2)

    def draw_all(c: Canvas, t: float) -> None:
        for index in range(len(values)):
            # Each die takes a little longer than the one before, so that they land one by one.
            draw(index, c, min(1.0, t / lerp(0.75, 1, (index + 1) / len(values))))

    sound("dice-rattle")
    yield Motion(0.3, lambda c, t: draw_all(c, t / 3), ease=LINEAR)
    sound("die-land")
    yield Motion(0.6, lambda c, t: draw_all(c, lerp(1 / 3, 1, t)), ease=LINEAR)
