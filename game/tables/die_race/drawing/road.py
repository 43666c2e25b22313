"""The stretch of road in view: its markings, and the desert around it."""

import math
from functools import partial
from itertools import product
from typing import Final

from game.tables.die_race import layout
from game.tables.die_race.camera import Camera
from game.tables.die_race.layout import ROAD
from game.tables.die_race.track import TRACK_LENGTH
from game.ui import palette, scenery
from game.ui.canvas import Canvas, cached_draw
from game.ui.fonts import Face
from game.ui.geometry import Box
from game.ui.typeset import Style

_MARKER: Final = Style(24, face=Face.BOLD)
_KERB: Final = 12
_SQUARE: Final = ROAD.h / 16
_PROPS: Final = (("cactus", 0.8), ("rock", 0.7), ("barrels", 0.75), ("cactus", 0.6), ("bones", 0.6))
_PROP_SPACES: Final = 11
_CLOUDS: Final = ((200, 214, 5), (640, 262, 7), (1020, 240, 4), (1330, 286, 6), (1760, 222, 8))
"""Where each begins, and how fast it drifts."""
_CLOUD_WIDTH: Final = 340
_TUMBLEWEED_SPEED: Final = 70


def draw_road(c: Canvas, camera: Camera, players: int) -> None:
    c.backdrop("die-race/wasteland")
    c.ambient(_draw_desert)
    _draw_markings(c, camera, players)
    _draw_verge(c, camera)
    for lap in camera.spaces(c.bounds.x, c.bounds.right, TRACK_LENGTH):
        c.ambient(partial(_draw_flag, camera.x(lap) + _SQUARE))


def _draw_desert(c: Canvas, seconds: float) -> None:
    left, width = c.bounds.x - _CLOUD_WIDTH, c.bounds.w + _CLOUD_WIDTH
    for x, y, speed in _CLOUDS:
        c.sprite("die-race/cloud", (left + (x + speed * seconds) % width, y))
    scenery.birds(c, seconds, layout.SKY, 3, layout.VULTURE)
    rolled = 700 + _TUMBLEWEED_SPEED * seconds
    hop = 16 * abs(math.sin(rolled / 38))
    at = left + width - rolled % width, layout.VERGE_Y - 22 - hop
    c.sprite("die-race/tumbleweed", at, angle=-20 * round(rolled / 8) % 360)


def _draw_flag(x: float, c: Canvas, seconds: float) -> None:
    c.box(Box(x - 2, layout.VERGE_Y - 84, 4, 90), layout.VULTURE, 2)
    scenery.pennant(c, seconds, (x, layout.VERGE_Y - 68), 70, palette.GOOD)


@cached_draw
def _draw_markings(c: Canvas, camera: Camera, players: int) -> None:
    left, right = c.bounds.x - 60, c.bounds.right + 60
    for lane in ROAD.rows(players)[1:]:
        c.box(Box(c.bounds.x, lane.y - 1, c.bounds.w, 2), layout.ROAD_PAINT, alpha=0.22)
    marked = camera.step(130, (10, 20, 50, 100, 200))
    for space in camera.spaces(left, right, camera.step(28, (1, 2, 5, 10, 50))):
        line = Box.around((camera.x(space), ROAD.cy), 16, ROAD.h + 2 * _KERB)
        is_marked = space % marked == 0
        c.cached_layer(("road line", is_marked), line, partial(_paint_line, is_marked))
    for lap in camera.spaces(left, right, TRACK_LENGTH):
        line = Box(camera.x(lap), ROAD.y, 2 * _SQUARE, ROAD.h)
        c.cached_layer("starting line", line, _paint_starting_line)
    for space in camera.spaces(c.bounds.x + 50, c.bounds.right - 50, marked):
        _draw_marker(c, space, camera.x(space))


def _paint_line(is_marked: bool, c: Canvas) -> None:
    """The edge of a space, with a stripe on each kerb."""
    box = c.bounds
    line = Box.around(box.centre, 4 if is_marked else 2, ROAD.h)
    c.box(line, layout.ROAD_PAINT, alpha=0.35 if is_marked else 0.08)
    c.box(box.part(0, 4, box.w, _KERB - 4), layout.KERB_STRIPE)
    c.box(box.part(0, box.h - _KERB, box.w, _KERB), layout.KERB_STRIPE)


def _paint_starting_line(c: Canvas) -> None:
    c.box(c.bounds, palette.WELL)
    for column, row in product(range(2), range(round(ROAD.h / _SQUARE))):
        if (column + row) % 2:
            c.box(Box(column * _SQUARE, row * _SQUARE, _SQUARE, _SQUARE), palette.PARCHMENT)


def _draw_marker(c: Canvas, space: int, x: float) -> None:
    is_round = space % 50 == 0
    style = _MARKER.but(colour=palette.INK) if is_round else _MARKER
    w, h = c.measure(space, style)
    box = Box.around((x, layout.MARKERS_Y), w + 22, h + 8)
    c.box(box, palette.PARCHMENT if is_round else layout.MARKER_FILL, 9)
    c.text(space, box, style, "centre")


@cached_draw
def _draw_verge(c: Canvas, camera: Camera) -> None:
    """These pass by as the view moves, which is what shows that it does."""
    step = camera.step(150, [_PROP_SPACES * 2**doubled for doubled in range(5)])
    for space in camera.spaces(c.bounds.x - 300, c.bounds.right + 100, step):
        name, scale = _PROPS[space // _PROP_SPACES % len(_PROPS)]
        c.sprite(f"die-race/{name}", (camera.x(space + 4), layout.VERGE_Y - space % 7 * 2), scale)
