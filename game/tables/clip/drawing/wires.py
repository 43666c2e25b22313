"""The wires that join a use on one clip's right to the same use on the next clip's top."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from itertools import pairwise
from typing import Final, NamedTuple

from game.rules.clip.cards import Use
from game.rules.clip.video import Video
from game.tables.clip import layout
from game.tables.clip.layout import FRAME_PITCH, USE_COLOURS, WHITE
from game.ui.canvas import Canvas, cached_draw
from game.ui.geometry import Box, Point, between, polar

_PICTURE: Final = Box(-100, -44, 264, 160)
"""From the top left corner of the card that the wire leads to."""
_BEND: Final = 14
_SPARK_SECONDS: Final = 2.4


class Wire(NamedTuple):
    use: Use
    place: int
    """Of the clip that it leads to."""
    right: int
    top: int
    """Which of its card's uses each end is at."""


@lru_cache(64)
def wires_to(video: Video, place: int) -> list[Wire]:
    shot, ideas = video.shots[place], video.decks.ideas
    right, top = ideas[video.shots[place - 1].idea].right, ideas[shot.idea].top
    return [Wire(use, place, right.index(use), top.index(use)) for use in shot.links]


def loose_wires(video: Video) -> list[Wire]:
    """Those that lead to the empty frame at the end of the chain."""
    return [Wire(use, len(video.shots), at, at) for at, use in enumerate(video.loose_end)]


def draw_wires(c: Canvas, wires: Sequence[Wire], first: float) -> None:
    """`first` is the place that the film is scrolled to."""
    for wire in wires:
        box = _draw_wire(c, wire, first)
        c.ambient(partial(_spark, wire=wire, box=box))


@cached_draw
def _draw_wire(c: Canvas, wire: Wire, first: float) -> Box:
    use, place, right, top = wire
    box = layout.shot(place, first).part(*_PICTURE)
    c.cached_layer(("wire", use, right, top), box, partial(_paint, use, right, top))
    return box


@cached_draw
def _spark(c: Canvas, seconds: float, wire: Wire, box: Box) -> None:
    """A bead of light that runs down a wire. Each starts after the one before it in the chain."""
    share = 2 * ((seconds / _SPARK_SECONDS - wire.place / 4) % 1)
    if 0 < share < 1:
        x, y = _along(_path(wire.right, wire.top), share)
        at = box.x + x, box.y + y
        c.glow(at, 20, 20, USE_COLOURS[wire.use])
        c.dot(at, 5, WHITE)


def _paint(use: Use, right: int, top: int, c: Canvas) -> None:
    points, colour = _path(right, top), USE_COLOURS[use]
    for width, alpha in ((18, 0.15), (12, 0.25), (7, 1)):
        c.line(points, colour, width, alpha=alpha)
    c.line(points, WHITE, 2.4)


@cache
def _path(right: int, top: int) -> list[Point]:
    """Within the wire's picture."""
    (from_x, from_y), (to_x, to_y) = layout.right_port(right), layout.top_port(top)
    start = from_x - FRAME_PITCH - _PICTURE.x, from_y - _PICTURE.y
    end = to_x - _PICTURE.x, to_y - _PICTURE.y
    # A wire to a later use goes over the top of the earlier ones.
    x, y = 50 + 18 * right, 13 if top else end[1]
    points = [start, *_bend((x - _BEND, start[1] - _BEND), 90, 0)]
    points += _bend((x + _BEND, y + _BEND), 180, 270)
    points += [*_bend((end[0] - _BEND, y + _BEND), 270, 360), end] if top else [end]
    return points


def _bend(centre: Point, start: float, end: float) -> list[Point]:
    return [polar(centre, _BEND, start + (end - start) * step / 6) for step in range(7)]


def _along(points: Sequence[Point], share: float) -> Point:
    lengths = list(map(math.dist, points, points[1:]))
    left = share * sum(lengths)
    for (start, end), length in zip(pairwise(points), lengths, strict=True):
        if left < length:
            return between(start, end, left / length)
        left -= length
    return points[-1]
