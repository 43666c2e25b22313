"""Confetti and fireworks. They come to rest as a picture, so that the screen can stop drawing."""

import math
from random import Random
from typing import Final, NamedTuple

from game.ui.canvas import Canvas, cached_draw
from game.ui.geometry import Box, Point, between, clamp, lerp
from game.ui.motion import EASE_OUT

SECONDS: Final = 4.5

_SOURCE: Final = (960, 520)
_SKY: Final = Box(20, 90, 1880, 620)
_HEADINGS: Final = (Box(0, 186, 450, 80), Box(1470, 186, 450, 80))
"""Their letters have no card behind them."""
_FALL: Final = 150
_KINDS: Final = 8
_TURN: Final = 30
"""Pieces turn in steps of this many degrees, which keeps their pictures few."""
_FIREWORKS: Final = (
    ("victory/firework-gold", (560, 400), 0.0),
    ("victory/firework-blue", (1366, 404), 0.12),
)


class _Piece(NamedTuple):
    sprite: str
    rest: Point
    angle: float
    spin: float


def _scattered(count: int) -> list[_Piece]:
    rng = Random(11)
    pieces = [
        _Piece(
            f"victory/confetti-{index % _KINDS}",
            (rng.uniform(_SKY.x, _SKY.right), rng.uniform(_SKY.y, _SKY.bottom)),
            rng.uniform(0, 360),
            rng.uniform(-900, 900),
        )
        for index in range(count)
    ]
    return [piece for piece in pieces if not any(box.holds(piece.rest) for box in _HEADINGS)]


_PIECES: Final = _scattered(170)


@cached_draw
def draw_confetti(c: Canvas, progress: float) -> None:
    """It bursts from behind the podium, flutters down, and slows to a stop at 1."""
    for sprite, centre, start in _FIREWORKS:
        if (grown := clamp((progress - start) * 5)) > 0:
            c.sprite(sprite, centre, math.ceil(10 * EASE_OUT(grown)) / 10)
    thrown, unsettled = EASE_OUT(clamp(progress * 5)), (1 - progress) ** 2
    for sprite, (x, y), angle, spin in _PIECES:
        turn = angle + spin * unsettled
        sway = 26 * unsettled * math.sin(math.radians(turn))
        place = between(_SOURCE, (x + sway, lerp(y, y - _FALL, unsettled)), thrown)
        c.sprite(sprite, place, angle=turn // _TURN * _TURN % 360)
