"""The mover's reach as one stretch of bright water with a wavy shore.

Each three spaces that touch make a triangle. Where one corner differs from the other two, the shore
is an arc round that corner, and the arcs of neighbouring triangles join smoothly.
"""

import math
from functools import cache, reduce
from itertools import pairwise
from typing import Final

import pygame

from game.tables.corsairs.layout import AROUND, BRIGHT_WATER, CELLS, CENTRES
from game.ui import art, palette
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, between

_BANDS: Final = ((0.0, "78"), (0.06, "60"), (0.14, "4E"), (0.24, "42"))
"""From the shore inward: where each begins, as a share of a step, and its opacity."""
_ARC_STEPS: Final = 6


def draw_bright_water(c: Canvas, spaces: frozenset[int]) -> None:
    area = reduce(Box.joined, (CELLS[space] for space in spaces)).inset(-6, -14)

    def paint(p: Canvas) -> None:
        with p.shifted(-area.x, -area.y):
            _paint(p, {CENTRES[space] for space in spaces})
            _cut_out_islands(p)

    c.cached_layer(("corsairs reach", spaces), area, paint)


def _paint(c: Canvas, lit: set[Point]) -> None:
    def fill(points: list[Point], opacity: str) -> None:
        # This replaces pixels where a stamp would blend them, so the triangles show no seams.
        pygame.draw.polygon(c.surface, BRIGHT_WATER + opacity, list(map(c.to_pixel, points)))

    for corners in sorted({triangle for centre in lit for triangle in _triangles_at(centre)}):
        inside = [corner for corner in corners if corner in lit]
        outside = [corner for corner in corners if corner not in lit]
        if not outside:
            fill(inside, _BANDS[-1][1])
            continue
        is_cape = len(inside) == 1
        (odd,), (left, right) = (inside, outside) if is_cape else (outside, inside)
        for depth, opacity in _BANDS:
            arc = _arc(odd, left, right, 0.5 - depth if is_cape else 0.5 + depth)
            fill([*arc, odd] if is_cape else [*arc, right, left], opacity)
        c.line(_arc(odd, left, right, 0.5), palette.lighter(BRIGHT_WATER, 0.7), 3)


def _cut_out_islands(c: Canvas) -> None:
    place = c.to_rect(art.sprite_box("corsairs/coasts"))
    mask = art.sprite("corsairs/coasts", place.size)
    c.finish().blit(mask, place, special_flags=pygame.BLEND_RGBA_SUB)


@cache
def _triangles_at(centre: Point) -> list[tuple[Point, ...]]:
    ring = [(centre[0] + dx, centre[1] + dy) for dx, dy in (*AROUND, AROUND[0])]
    return [tuple(sorted((centre, *pair))) for pair in pairwise(ring)]


def _arc(centre: Point, start: Point, end: Point, share: float) -> list[Point]:
    """Round `centre`, from `share` of the way to `start` to as far towards `end`."""
    radius = share * math.dist(centre, start)
    aims = (between(start, end, step / _ARC_STEPS) for step in range(_ARC_STEPS + 1))
    return [between(centre, aim, radius / math.dist(centre, aim)) for aim in aims]
