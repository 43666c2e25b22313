"""Small things that move at rest. Call them from a function given to `Canvas.ambient`.

Each depends on nothing but the time, and changes few pixels, since those are what a frame costs.
"""

import math
from functools import cache
from random import Random
from typing import Final

from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, lerp

_POSES: Final = 12
"""A cycle has this many pictures, so that it fits in the cache."""


def sway(seconds: float, period: float, phase: float = 0.0) -> float:
    """From -1 to 1 and back once a `period`. `phase` is a share of that."""
    return math.sin(math.tau * (seconds / period + phase))


@cache
def scattered(area: Box, count: int) -> tuple[Point, ...]:
    """The same loose spread of points for the same arguments."""
    rng = Random(count)
    return tuple(
        (column.x + rng.random() * column.w, column.y + rng.random() * column.h)
        for column in area.columns(count)
    )


def ripples(
    c: Canvas, seconds: float, places: tuple[Point, ...], colour: str = palette.WHITE
) -> None:
    """A little wave that swells, drifts and fades at each place."""
    for index, (x, y) in enumerate(places):
        life = (seconds / (3.4 + index % 3 * 0.7) + index * 0.382) % 1
        with c.shifted(x + 18 * life, y):
            c.line(_WAVE, colour, 3, alpha=0.5 * math.sin(math.pi * life) ** 2)


_WAVE: Final = tuple((step * 4.0, -4 * abs(math.sin(step * math.pi / 6))) for step in range(13))


def twinkles(
    c: Canvas, seconds: float, places: tuple[Point, ...], colour: str = palette.WHITE
) -> None:
    """Stars, glints or fireflies."""
    for index, place in enumerate(places):
        strength = sway(seconds, 2.6 + index % 4 * 0.9, index * 0.382)
        c.glow(place, 9, 9, colour, strength)
        c.circle(place, 2, colour, alpha=strength)


def flame_light(
    c: Canvas, seconds: float, centre: Point, radius: float, colour: str = "#FFC56B"
) -> None:
    """The unsteady glow of a lantern, a candle or a fire."""
    phase = centre[0] / 97
    flicker = 0.6 * sway(seconds, 1.9, phase) + 0.4 * sway(seconds, 0.53, 2 * phase)
    c.glow(centre, radius, radius, colour, 0.3 + 0.12 * flicker)


def smoke(
    c: Canvas, seconds: float, source: Point, height: float = 110, colour: str = "#E8E2D6"
) -> None:
    """A wisp that rises, leans with the wind and thins out."""
    for puff in range(5):
        life = (seconds / 5 + puff / 5 + source[0] / 97) % 1
        x = source[0] + height * (0.35 * life**2 + 0.05 * sway(life, 0.6, puff / 3))
        radius = 2 * round(lerp(0.08, 0.26, life) * height / 2)
        c.glow((x, source[1] - height * life), radius, radius, colour, math.sin(math.pi * life) / 2)


def pennant(c: Canvas, seconds: float, hoist: Point, length: float, colour: str) -> None:
    """A flag that streams to the right of `hoist`, or to the left if `length` is negative."""
    pose = int((seconds / 1.1 + hoist[0] / 97) * _POSES) % _POSES
    with c.shifted(*hoist):
        c.polygon(_pennant_outline(length, pose), (colour, palette.darker(colour, 0.2)))


@cache
def _pennant_outline(length: float, pose: int) -> list[Point]:
    def edge(side: int) -> list[Point]:
        return [
            (length * t, abs(length) * (side * 0.2 * (1 - t) + 0.09 * t * sway(t, 0.9, -phase)))
            for t in (step / 8 for step in range(9))
        ]

    phase = pose / _POSES
    return [*edge(-1), *reversed(edge(1))]


def birds(c: Canvas, seconds: float, sky: Box, count: int, colour: str) -> None:
    """A few that cross `sky` from left to right, fading in and out at its ends."""
    for index, (x, y) in enumerate(scattered(sky, count)):
        across = ((x - sky.x + seconds * (22 + 5 * index)) / sky.w) % 1
        lift = round(4 * sway(seconds, 0.9, index * 0.382))
        wings = (-14, -3 - lift), (-6, -5 - lift / 2), (0, 0), (6, -5 - lift / 2), (14, -3 - lift)
        with c.shifted(sky.x + across * sky.w, y + 8 * sway(seconds, 7, index / 3)):
            c.line(wings, colour, 2.5, alpha=min(1, 6 * across, 6 * (1 - across)))
