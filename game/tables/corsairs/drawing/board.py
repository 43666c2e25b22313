"""The atoll's features: the islands' names, the spots, the galleons' next stops and the legend."""

from math import dist
from typing import Final

from game.rules.corsairs.atoll import ISLANDS, RIM_ROUTE, SPOTS
from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs import names, tips
from game.tables.corsairs.layout import BOARD, CENTRES, DEEP_WATER, ISLAND_NAMES, LEGEND
from game.text import tr
from game.ui import palette
from game.ui.canvas import Canvas, cached_draw
from game.ui.fonts import Face
from game.ui.geometry import Box, Point, between
from game.ui.typeset import BODY, Style

_COST: Final = Style(22, palette.INK, Face.BOLD)
_ISLAND: Final = Style(28, palette.PARCHMENT, Face.DISPLAY, outline=DEEP_WATER)
_ROOM_FOR_A_GALLEON: Final = 136


@cached_draw
def draw_features(c: Canvas, view: CorsairsView) -> None:
    galleons = tuple(CENTRES[each.space] for each in view.galleons() if each.space in RIM_ROUTE)
    for letter in ISLANDS:
        _draw_island_name(c, letter, ISLAND_NAMES[view.rules.route.name], galleons)
    openings = dict(view.opens)
    for spot in SPOTS:
        wait = tips.turns_closed(view, openings[spot]) if spot in openings else None
        _draw_spot(c, CENTRES[spot], wait, is_open=view.is_open(spot), is_x=spot == view.cross)
    for galleon in view.galleons():
        c.sprite("corsairs/galleon-next", CENTRES[galleon.course[-1]])


@cached_draw
def draw_legend(c: Canvas) -> None:
    c.box(LEGEND, palette.NIGHT, 16, alpha=0.85)
    rows = LEGEND.inset(8, 5).rows(3)
    costs, hole, stop = ((row.x + 30, row.cy) for row in rows)
    with c.enlarged(False):
        draw_cost(c, (costs[0] - 14, costs[1]), 2)
        draw_cost(c, (costs[0] + 16, costs[1]), 2, is_fight=True)
    c.sprite("corsairs/hole", hole, 0.7)
    _draw_tally(c, 2, hole, 0.7)
    c.sprite("corsairs/galleon-next", stop, 0.7)
    meanings = tr("Actions away"), tr("Turns to wait"), tr("Galleon’s stop")
    for row, words in zip(rows, meanings, strict=True):
        c.text(words, row.part(68, 0, row.w - 68, row.h), BODY.but(22))


@cached_draw
def draw_cost(c: Canvas, at: Point, cost: int, *, is_fight: bool = False) -> None:
    """How many actions away a space is."""
    style = _COST.but(colour=palette.WHITE) if is_fight else _COST
    radius = round(c.measure(cost, style)[1] / 2) + 5
    c.circle(at, radius, "#B8283E" if is_fight else "#FFF8E6", edge=palette.NIGHT, width=2.5)
    c.text(cost, Box.around(at, 2 * radius, 2 * radius), style, "centre")


@cached_draw
def _draw_island_name(c: Canvas, letter: str, edges: Box, galleons: tuple[Point, ...]) -> None:
    """Off its outer shore. It steps aside, on two lines, for a galleon that stops there."""
    spots, name = ISLANDS[letter], names.island(letter)
    x, y = between(CENTRES[spots[0]], CENTRES[spots[-1]], 0.5)
    if len(spots) == 2:
        at, angle = (x, edges.y if y < BOARD.cy else edges.bottom), 0
    else:
        at, angle = ((edges.x, y), -90) if x < BOARD.cx else ((edges.right, y), 90)
    box, style = Box.around(at, 300, 60), _ISLAND.but(_ISLAND.size * min(c.text_size, 1.3))
    for galleon in galleons:
        if dist(galleon, at) >= _ROOM_FOR_A_GALLEON:
            continue
        if angle:
            box = box.moved(0, -180)
        else:
            aside = _ROOM_FOR_A_GALLEON if galleon[0] < x else -_ROOM_FOR_A_GALLEON
            box, style = Box.around((galleon[0] + aside, at[1]), 130, 74), _ISLAND.but(25)
            if not c.fits(name, box.inset(7), style):
                return  # It is back when the galleon sails on.

    def paint(p: Canvas) -> None:
        with p.enlarged(False):
            p.paragraph(name, p.bounds.inset(6), style, "centre", middle=True)

    c.cached_layer(("corsairs island", name, style), box, paint, angle=angle)


@cached_draw
def _draw_spot(c: Canvas, at: Point, wait: int | None, *, is_open: bool, is_x: bool) -> None:
    """`wait` is the turns until it opens, and None if it never will."""
    if wait is None:
        c.sprite("corsairs/bare", at)
    elif is_x:
        c.glow(at, 84, 76, palette.HOT)
        c.sprite("corsairs/cross", at, 1.4)
        if wait:
            c.sprite("corsairs/hole", hole := (at[0] + 30, at[1] + 24), 0.7)
            _draw_tally(c, wait, hole, 0.7)
    elif is_open:
        c.sprite("corsairs/mound", at)
    else:
        c.sprite("corsairs/hole", at)
        _draw_tally(c, wait, at)


def _draw_tally(c: Canvas, count: int, at: Point, scale: float = 1.0) -> None:
    """Strokes, so that a figure on the board always means a cost."""
    for index in range(count):
        x, y = at[0] + (index - (count - 1) / 2) * 8.5 * scale, at[1] + 1
        c.line([(x + 1.5, y - 8 * scale), (x - 1.5, y + 8 * scale)], palette.LIT, 3.5 * scale)
