"""The paths of shots: the arrows that are drawn while aiming, and the flight of a ball."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Final

from game.tables.booty import layout
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.geometry import Point, between, lerp

_STEPS: Final = 24
_HEAD: Final = 26


def rise(muzzle: Point, tag: Point, climb: float) -> Sequence[Point]:
    """From a cannon to its tag."""
    is_steep = muzzle[1] - tag[1] > tag[0] - muzzle[0]
    reach = (tag[0] - muzzle[0]) * (0.75 if is_steep else 0.5)
    pull = tag[0] - reach, min(tag[1] + abs(reach) * climb, max(muzzle[1], tag[1]))
    return _curve((muzzle, pull, tag))


def fall(tag: Point, target: Point, climb: float) -> Sequence[Point]:
    """From a tag to its target, on which it comes down from above."""
    reach = target[0] - tag[0]
    top = min(tag[1] - min(abs(reach), 300) * 0.4 * climb, target[1] - 70)
    onward = tag[0] + reach * 0.4, min(tag[1], top) if climb else tag[1]
    above = tag[0] + reach * 0.8, lerp(top, target[1], 0.2)
    return _curve((tag, onward, above, target))


def draw_rise(c: Canvas, path: Sequence[Point], width: float) -> None:
    outline = _band(path, width * 0.35, width * 0.7)
    c.polygon(outline, layout.RISING_ARC, edge=layout.ARC_EDGE, width=1.5)


def draw_fall(c: Canvas, path: Sequence[Point], width: float) -> None:
    tip = between(path[-1], path[-3], 16 / math.dist(path[-1], path[-3]))
    shaft = [point for point in path if math.dist(point, path[-1]) > _HEAD + 16] or [path[0]]
    neck = between(tip, shaft[-1], _HEAD / max(1, math.dist(tip, shaft[-1])))
    barbs = _beside(neck, shaft[-1], tip, width * 2.4)
    band = _band([*shaft, neck], width * 0.7, width)
    half = len(band) // 2
    outline = [*band[:half], barbs[0], tip, barbs[1], *band[half:]]
    c.polygon(outline, layout.FALLING_ARC, edge=layout.ARC_EDGE, width=1.5)


def draw_guide(c: Canvas, path: Sequence[Point]) -> None:
    """The way that a shot would go."""
    c.line(path, palette.LIT, 4, dash=8, alpha=0.85)


def flight(muzzle: Point, target: Point, t: float) -> Point:
    headroom = (muzzle[1] + target[1]) / 2 - 150
    return between(muzzle, target, t, min(headroom * 0.7, 60 + math.dist(muzzle, target) * 0.22))


@lru_cache(maxsize=32)
def _curve(controls: tuple[Point, ...]) -> Sequence[Point]:
    def at(points: Sequence[Point], t: float) -> Point:
        while len(points) > 1:
            points = [between(a, b, t) for a, b in pairwise(points)]
        return points[0]

    return [at(controls, step / _STEPS) for step in range(_STEPS + 1)]


def _band(path: Sequence[Point], first: float, last: float) -> list[Point]:
    """The outline of a stroke that swells along a path: out by one side, back by the other."""
    end = len(path) - 1
    pairs = [
        _beside(point, path[max(0, i - 1)], path[min(end, i + 1)], lerp(first, last, i / end))
        for i, point in enumerate(path)
    ]
    return [left for left, _ in pairs] + [right for _, right in reversed(pairs)]


def _beside(point: Point, before: Point, after: Point, reach: float) -> tuple[Point, Point]:
    k = reach / max(0.01, math.dist(before, after))
    dx, dy = (after[0] - before[0]) * k, (after[1] - before[1]) * k
    return (point[0] - dy, point[1] + dx), (point[0] + dy, point[1] - dx)
