"""The Road's stops on the sea chart."""

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Final

from game.match.record import Seat
from game.modes.road.challenges import FINALE, Challenge, all_challenges, islands
from game.modes.road.progress import STARS_PER_STOP, RoadProgress, is_finale, most_stars, place_of
from game.scenes.campaign import chart
from game.scenes.common.challenge_items import draw_star, island_title, whereabouts
from game.tables.portrait import portrait
from game.text import joined, number, tr, tr_n, translate
from game.ui import palette
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control
from game.ui.geometry import Box, Point, between
from game.ui.typeset import NAME

_RADIUS: Final = 27
_FINALE_RADIUS: Final = 46
_LAUREL_SCALE: Final = 0.31
_STAR: Final = 26
_GATE: Final = (0, 56)
_ARC: Final = ((-178, -22), (-122, 38), (-42, 62), (42, 62), (122, 38), (178, -22))
"""From an island's centre. The upper row is travelled to the right, and the lower to the left."""


def draw_road(
    c: Canvas,
    traveller: Seat,
    progress: RoadProgress,
    chosen: Challenge,
    choose: Callable[[Challenge], object],
) -> None:
    stops = all_challenges()
    chart.draw_sea(c)
    for island in islands():
        chart.draw_island(c, _on_chart(island), layout=chart.WITH_STOPS)
    _draw_trail(c, tuple((_centre(stop), bool(progress.met(stop))) for stop in stops))
    for island in islands():
        _draw_banner(c, island, progress.stars(island), is_lit=island == place_of(chosen).island)
    for stop in stops:
        _add_control(c, stop, progress, partial(choose, stop), is_chosen=stop is chosen)
        _draw_stop(c, stop, progress, traveller)
    # Last, or the chosen stop's ring would cover its neighbour's.
    for stop in filter(progress.met, stops):
        x, y = _centre(stop)
        _draw_stars(c, (x, y + _radius(stop) + 8), len(progress.met(stop)))


def _on_chart(island: str) -> str:
    return chart.FORTRESS if island == FINALE else island


def _centre(stop: Challenge) -> Point:
    island, position = place_of(stop)
    x, y = chart.WITH_STOPS.centre(_on_chart(island))
    dx, dy = _GATE if island == FINALE else _ARC[position]
    return x + (dx if chart.is_in_upper_row(_on_chart(island)) else -dx), y + dy


def _radius(stop: Challenge) -> float:
    return _FINALE_RADIUS if is_finale(stop) else _RADIUS


def _draw_banner(c: Canvas, island: str, stars: int, *, is_lit: bool) -> None:
    """The fortress has one stop, which shows its own stars."""
    total = f"{number(stars)}/{number(most_stars(island))}" if stars and island != FINALE else ""
    title, layout = island_title(island), chart.WITH_STOPS
    chart.draw_banner(c, _on_chart(island), title, is_lit=is_lit, stars=total, layout=layout)


@cached_draw
def _draw_trail(c: Canvas, stops: tuple[tuple[Point, bool], ...]) -> None:
    """It is red onward from each stop that has been won."""
    for (start, is_won), (end, _) in pairwise(stops):
        dots = round(max(abs(end[0] - start[0]), abs(end[1] - start[1])) / 15)
        for dot in range(1, dots):
            x, y = between(start, end, dot / dots)
            swing = 40 * math.sin(math.pi * dot / dots) if end[1] - start[1] > 300 else 0
            chart.draw_dot(c, (x + swing, y), is_red=is_won)


def _add_control(
    c: Canvas,
    stop: Challenge,
    progress: RoadProgress,
    choose: Callable[[], object],
    *,
    is_chosen: bool,
) -> None:
    """With the glow and the ring that go beneath the stop."""
    centre, radius, stars = _centre(stop), _radius(stop), len(progress.met(stop))
    state = tr_n("{count} star", "{count} stars", stars) if progress.is_open(stop) else tr("Locked")
    label = joined([whereabouts(stop), translate(stop.title), state], "\n")
    box = Box.around(centre, 2 * radius + 12, 2 * radius + 12)
    control = Control(f"stop:{stop.id}", box, label, choose, radius=radius + 6)
    control.is_tab_stop = is_chosen
    # Not for the pointer, which crosses other stops on its way to Play.
    control.on_focus = lambda: c.focus.by_keys and choose()
    if c.control(control).hovered or is_chosen:
        c.glow(centre, radius + 44, radius + 44, "#FFF3C4", 1 if is_chosen else 0.7)
    if is_chosen:
        c.circle(centre, radius + 9, None, edge="#B02A3E", width=5)


def _draw_stop(c: Canvas, stop: Challenge, progress: RoadProgress, traveller: Seat) -> None:
    """Whoever beats the Admiral takes her place at the gate."""
    (x, y), radius = _centre(stop), _radius(stop)
    met, is_open = progress.met(stop), progress.is_open(stop)
    if not is_finale(stop):
        _draw_disc(c, (x, y), place_of(stop).position + 1 if is_open else 0, is_won=bool(met))
    elif met:
        c.sprite("victory/laurel", (x, y), _LAUREL_SCALE)
        portrait(c, traveller, (x, y), radius, has_badge=False)
    else:
        portrait(c, stop.rival_seats()[0], (x, y), radius, has_badge=False)
        if not is_open:
            _draw_disc(c, (x - 40, y + 26), 0, is_won=False)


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
def _draw_stars(c: Canvas, centre: Point, stars: int) -> None:
    c.box(Box.around(centre, 3 * _STAR + 2, _STAR + 3), palette.NIGHT, 14)
    for index in range(STARS_PER_STOP):
        place = centre[0] + (index - 1) * (_STAR - 2), centre[1]
        draw_star(c, place, _STAR, is_won=index < stars)
