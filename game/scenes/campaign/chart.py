"""The sea chart: an island for each game, and the lane that a ship sails between them.

An island is named by its game's id, or is the `FORTRESS` at the lane's end. Its picture is the
sprite `chart/island-<id>`.
"""

import math
from itertools import pairwise
from typing import Final, NamedTuple

from game.catalogue import menu_order
from game.ui import palette
from game.ui.canvas import Canvas, cached_draw
from game.ui.geometry import Box, Point, between
from game.ui.typeset import LABEL, NAME

FORTRESS: Final = "fortress"
SIDE_PANEL: Final = Box(1470, 92, 430, 970)
"""What the chart leaves free."""


class _Island(NamedTuple):
    centre: Point
    harbour: Point


_PLACES: Final = (
    _Island((290, 290), (300, 560)),
    _Island((730, 304), (730, 566)),
    _Island((1166, 290), (1160, 556)),
    _Island((1166, 862), (1150, 700)),
    _Island((730, 862), (790, 690)),
    _Island((290, 862), (430, 716)),
)
ISLANDS: Final = dict(zip([*(game.id for game in menu_order()), FORTRESS], _PLACES, strict=False))
"""In the order of the menu. The Road needs the fortress, so a new game needs a new place."""
_WAYPOINTS: Final = (
    (96, 500), (300, 570), (500, 500), (730, 600), (940, 520), (1160, 584), (1360, 550),
    (1360, 700), (1150, 706), (960, 680), (790, 690), (600, 680), (430, 716),
)  # fmt: skip
_DOT_SPACING: Final = 17
_STARS_ROOM: Final = 100


class Layout(NamedTuple):
    """How the islands are spread over the chart."""

    scale: float
    banner_drop: float
    """From an island's centre."""
    upper_row_drop: float = 0
    lower_row_rise: float = 0

    def centre(self, island: str) -> Point:
        x, y = ISLANDS[island].centre
        return x, y + (self.upper_row_drop if is_in_upper_row(island) else -self.lower_row_rise)


WITH_LANE: Final = Layout(0.8, 140)
WITH_STOPS: Final = Layout(0.92, 166, upper_row_drop=44, lower_row_rise=34)
"""The Road's: larger islands, whose rows move closer since no lane runs between them."""


def is_in_upper_row(island: str) -> bool:
    return ISLANDS[island].centre[1] < SIDE_PANEL.cy


def _rounded(corners: list[Point], times: int) -> list[Point]:
    """Cuts every corner off, again and again (Chaikin's method)."""
    for _ in range(times):
        cuts = [between(a, b, t) for a, b in pairwise(corners) for t in (0.25, 0.75)]
        corners = [corners[0], *cuts, corners[-1]]
    return corners


def _evenly_spaced(line: list[Point]) -> list[Point]:
    dots, ahead = [], 0.0
    for start, end in pairwise(line):
        length = math.dist(start, end)
        while ahead < length:
            dots.append(between(start, end, ahead / length))
            ahead += _DOT_SPACING
        ahead -= length
    return dots


_LANE: Final = _evenly_spaced(_rounded(list(_WAYPOINTS), 3))


def harbour(island: str) -> int:
    """How far along the lane an island lies, in dots from the open sea."""
    place = ISLANDS[island].harbour
    return min(range(len(_LANE)), key=lambda dot: math.dist(_LANE[dot], place))


def lane_point(distance: float) -> Point:
    dot = min(int(distance), len(_LANE) - 2)
    return between(_LANE[dot], _LANE[dot + 1], distance - dot)


def island_box(island: str) -> Box:
    """With its banner."""
    x, y = ISLANDS[island].centre
    return Box(x - 190, y - 140, 380, 140 + WITH_LANE.banner_drop + 24)


def draw_sea(c: Canvas) -> None:
    c.backdrop("chart/sea", sides="chart/wall")


def draw_island(c: Canvas, island: str, alpha: float = 1.0, layout: Layout = WITH_LANE) -> None:
    c.sprite(f"chart/island-{island}", layout.centre(island), layout.scale, alpha=alpha)


@cached_draw
def draw_banner(
    c: Canvas,
    island: str,
    title: str,
    *,
    is_lit: bool = False,
    stars: str = "",
    layout: Layout = WITH_LANE,
) -> None:
    """`stars` follows the title, behind a star."""
    x, y = layout.centre(island)
    stars_room = _STARS_ROOM if stars else 0
    style = NAME.but(25, "#FFF6DC" if is_lit else palette.INK)
    with c.enlarged(False):
        width = min(384 if stars else 350, c.measure(title, style)[0] + 40 + stars_room)
        box = Box.around((x, y + layout.banner_drop), width, 42)
        for edge, out in ((box.x, -1), (box.right, 1)):
            tail = ((-14, -12), (22, -12), (11, 8), (22, 27), (-14, 27))
            points = [(edge + out * dx, box.cy + dy) for dx, dy in tail]
            c.polygon(points, "#7E1F30" if is_lit else "#C4A56A")
        c.box(box.moved(0, 4), palette.NIGHT, 4, alpha=0.2)
        c.box(box, ("#B8364A", "#98263A") if is_lit else palette.PARCHMENT_FILL, 4)
        c.text(title, box._replace(w=box.w - stars_room).inset(12, 0), style, "centre")
        if stars:
            room = box.part(box.w - stars_room - 8, 0, stars_room, box.h)
            c.sprite_in("chart/star", room.part(0, 6, 28, 28))
            c.text(stars, room.part(32, 0, room.w - 32, room.h), LABEL.but(23, style.colour))


@cached_draw
def draw_lane(c: Canvas, sailed: int) -> None:
    """The dots up to `sailed` are red."""
    for dot, centre in enumerate(_LANE):
        draw_dot(c, centre, is_red=dot <= sailed)


def draw_dot(c: Canvas, centre: Point, *, is_red: bool) -> None:
    c.dot(centre, 5, "#FFFBEA")
    c.dot(centre, 3, "#B02A3E" if is_red else "#3A4456")


def draw_ship(c: Canvas, sprite: str, distance: float, *, is_going_back: bool = False) -> None:
    """The sprite faces right, and has its origin on the waterline."""
    dot = min(int(distance), len(_LANE) - 2)
    faces_left = (_LANE[dot + 1][0] < _LANE[dot][0]) != is_going_back
    x, y = lane_point(distance)
    c.glow((x, y - 34), 96, 92, "#FFF3C4", 0.9)
    c.sprite(sprite, (x, y), 1.1, flip=faces_left, angle=4 * math.sin(distance * 0.7))
