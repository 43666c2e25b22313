"""The Road's stops on the sea chart."""

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Final

from game.match.names import rogue_seat
from game.modes.road.challenges import FINALE, Challenge, islands
from game.modes.road.progress import STARS_PER_STOP, RoadProgress
from game.scenes.campaign import chart
from game.scenes.common.challenge_items import draw_star, island_title, whereabouts
from game.tables.portrait import portrait
from game.text import joined, number, tr, tr_n, translate
from game.ui import palette
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control
from game.ui.geometry import Box, Point, between
from game.ui.typeset import NAME

_ISLAND_SCALE: Final = 0.92
_BANNER_DROP: Final = 166
_RADIUS: Final = 27
_FINALE_RADIUS: Final = 46
_STAR: Final = 26
_ARC: Final = ((-178, -22), (-122, 38), (-42, 62), (42, 62), (122, 38), (178, -22))
"""From an island's centre. The upper row is travelled to the right, and the lower to the left."""


def draw_road(
    c: Canvas, progress: RoadProgress, chosen: Challenge, choose: Callable[[Challenge], object]
) -> None:
    chart.draw_sea(c)
    stops = [
        (stop, _place(island, index))
        for island, own in islands().items()
        for index, stop in enumerate(own)
    ]
    for island in islands():
        with c.shifted(0, _shift(island)):
            chart.draw_island(c, _on_chart(island), scale=_ISLAND_SCALE)
    _draw_trail(c, tuple((place, bool(progress.met(stop))) for stop, place in stops))
    for island, own in islands().items():
        drop, title = _BANNER_DROP + _shift(island), island_title(island)
        chart.draw_banner(c, _on_chart(island), title, is_lit=chosen in own, drop=drop)
    for stop, place in stops:
        _draw_stop(c, stop, place, progress, partial(choose, stop), is_chosen=stop is chosen)


def _on_chart(island: str) -> str:
    return chart.FORTRESS if island == FINALE else island


def _is_in_upper_row(island: str) -> bool:
    return chart.ISLANDS[_on_chart(island)].centre[1] < chart.SIDE_PANEL.cy


def _shift(island: str) -> float:
    """With no lane between them, the two rows move closer."""
    return 44 if _is_in_upper_row(island) else -34


def _place(island: str, index: int) -> Point:
    x, y = chart.ISLANDS[_on_chart(island)].centre
    dx, dy = (0, 56) if island == FINALE else _ARC[index]
    return x + (dx if _is_in_upper_row(island) else -dx), y + dy + _shift(island)


@cached_draw
def _draw_trail(c: Canvas, stops: tuple[tuple[Point, bool], ...]) -> None:
    """It is red onward from each stop that has been won."""
    for (start, is_won), (end, _) in pairwise(stops):
        dots = round(max(abs(end[0] - start[0]), abs(end[1] - start[1])) / 15)
        for dot in range(1, dots):
            x, y = between(start, end, dot / dots)
            swing = 40 * math.sin(math.pi * dot / dots) if end[1] - start[1] > 300 else 0
            chart.draw_dot(c, (x + swing, y), is_red=is_won)


def _draw_stop(
    c: Canvas,
    stop: Challenge,
    place: Point,
    progress: RoadProgress,
    choose: Callable[[], object],
    *,
    is_chosen: bool,
) -> None:
    met, is_open, is_finale = (
        progress.met(stop),
        progress.is_open(stop),
        stop in islands().get(FINALE, ()),
    )
    radius = _FINALE_RADIUS if is_finale else _RADIUS
    state = tr_n("{count} star", "{count} stars", len(met)) if is_open else tr("Locked")
    label = joined([whereabouts(stop), translate(stop.title), state], "\n")
    box = Box.around(place, 2 * radius + 12, 2 * radius + 12)
    control = Control(f"stop:{stop.id}", box, label, choose, radius=radius + 6)
    control.is_tab_stop = is_chosen
    # Not for the pointer, which crosses other stops on its way to Play.
    control.on_focus = lambda: c.focus.by_keys and choose()
    if c.control(control).hovered or is_chosen:
        c.glow(place, radius + 44, radius + 44, "#FFF3C4", 1 if is_chosen else 0.7)
    if is_chosen:
        c.circle(place, radius + 9, None, edge="#B02A3E", width=5)
    if is_finale:
        portrait(c, rogue_seat(stop.host, "", 0), place, radius, has_badge=False)
        if not is_open:
            _draw_disc(c, (place[0] - 40, place[1] + 26), 0, is_won=False)
    else:
        index = islands()[stop.game].index(stop)
        _draw_disc(c, place, index + 1 if is_open else 0, is_won=bool(met))
    if met:
        _draw_stars(c, (place[0], place[1] + radius + 8), met)


@cached_draw
def _draw_disc(c: Canvas, place: Point, count: int, *, is_won: bool) -> None:
    """With a lock if `count` is 0."""
    c.circle((place[0], place[1] + 3), _RADIUS + 1, palette.NIGHT, alpha=0.35)
    if not count:
        c.circle(place, _RADIUS - 3, ("#667285", "#454F60"), edge="#2A3644", width=3)
        c.sprite("chart/lock", place, 0.95)
        return
    fill = ("#1F7A8C", "#12505E") if is_won else palette.BRASS_FILL
    c.circle(place, _RADIUS, fill, edge=palette.GOLD if is_won else "#FFFBEA", width=4)
    style = NAME.but(30, palette.WHITE if is_won else palette.INK)
    with c.enlarged(False):
        c.text(number(count), Box.around(place, 40, 38), style, "centre")


@cached_draw
def _draw_stars(c: Canvas, centre: Point, met: frozenset[int]) -> None:
    c.box(Box.around(centre, 3 * _STAR + 2, _STAR + 3), palette.NIGHT, 14)
    for index in range(STARS_PER_STOP):
        place = centre[0] + (index - 1) * (_STAR - 2), centre[1]
        draw_star(c, place, _STAR, is_won=index < len(met))
