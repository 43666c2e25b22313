"""The atoll and the marks on it: spots, costs, a planned route and what is said of it."""

from collections.abc import Mapping, Sequence
from functools import reduce
from typing import Final

from game.rules.corsairs.atoll import DOCKS, RIM_ROUTE, SPOTS, WATER
from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs import notes
from game.tables.corsairs.layout import BOARD, CELLS, CENTRES, TAGS
from game.tables.corsairs.names import Leg
from game.text import Text
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.fonts import Face
from game.ui.geometry import Box, Point, between
from game.ui.typeset import BODY, HEADING, Style

_NUMBER: Final = Style(22, palette.PARCHMENT, Face.BOLD)
_REMARK: Final = BODY.but(22)
_PIP_PITCH: Final = 14
_CALLOUT_WIDTH: Final = 430


def draw_reach(c: Canvas, spaces: tuple[int, ...], costs: Mapping[int, int]) -> None:
    """Light `spaces`, and mark those of them that are plain water with their `costs`."""
    area = reduce(Box.joined, (CELLS[space] for space in spaces)).inset(0, -14)

    def paint(p: Canvas) -> None:
        with p.shifted(-area.x, -area.y):
            for space in spaces:
                p.sprite(f"corsairs/reach{'' if space in WATER else '-land'}", CENTRES[space])
            for space, cost in costs.items():
                _draw_cost(p, CENTRES[space], cost, has_plate=space in RIM_ROUTE)

    c.cached_layer(("corsairs reach", spaces, tuple(costs.items())), area, paint)


def draw_features(c: Canvas, view: CorsairsView) -> None:
    for dock, name in zip(DOCKS, ("north", "south"), strict=True):
        c.sprite(f"corsairs/dock-{name}", CENTRES[dock])
    openings = dict(view.opens)
    for spot in SPOTS:
        _draw_spot(c, view, spot, openings.get(spot))
    for galleon in view.galleons():
        c.sprite("corsairs/galleon-next", CENTRES[galleon.course[-1]])


def draw_landmark_cost(c: Canvas, space: int, cost: int) -> None:
    x, y = CENTRES[space]
    _draw_cost(c, (x, y + 35), cost, has_plate=True)


def draw_route(c: Canvas, legs: Sequence[Leg]) -> None:
    """The way as a line with a number for each action; dashed where the captain walks."""
    travels = [(number, leg) for number, leg in enumerate(legs, 1) if leg.is_travel]
    for colour, width in ((palette.NIGHT, 14), (palette.HOT, 8)):
        for _, leg in travels:
            dash = 4 if leg.verb == "walk" and colour == palette.HOT else 0
            start, end = (CENTRES[space] for space in leg.spaces)
            # A line stops short of the figure that it starts from.
            gap = 0.42 if leg.spaces[0] in legs[0].start else 0
            c.line([between(start, end, gap), end], colour, width, dash=dash)
    c.new_layer()
    for space, number in {leg.spaces[1]: number for number, leg in travels}.items():
        if number == travels[-1][0]:
            c.circle(CENTRES[space], 42, None, edge=palette.NIGHT, width=11)
            c.circle(CENTRES[space], 39, None, edge=palette.HOT, width=5)
        c.circle(CENTRES[space], 20, palette.NIGHT, edge=palette.HOT, width=4)
        c.text(number, Box.around(CENTRES[space], 30, 30), _NUMBER.but(24), "centre")


def draw_callout(c: Canvas, legs: Sequence[Leg], title: str, text: Text) -> None:
    """Beside the route's end, where it hides the least of the route."""
    c.new_layer()
    x, y = CENTRES[legs[-1].spaces[1]]
    with c.enlarged():
        width, height = c.measure(text, _REMARK, _CALLOUT_WIDTH * c.text_size)
        w, h = max(width, 250) + 36, height + 66
        corners = ((x - w / 2, y - h - 56), (x - w / 2, y + 56), (x + 60, y - h / 2))
        places = [Box(*at, w, h).kept_in(BOARD) for at in (*corners, (x - w - 60, y - h / 2))]
        way = [Box.around(CENTRES[space], 90, 100) for leg in legs for space in leg.spaces]
        box = min(places, key=lambda at: sum(map(at.overlaps, way)) + 9 * at.overlaps(way[-1]))
        c.shadow(box.moved(0, 5), 14)
        c.box(box, palette.NIGHT, 14, edge=palette.HOT, width=1.5)
        c.paragraph(text, box.part(18, 50, w - 34, height + 4), _REMARK)
    c.text(title, box.part(18, 10, 140, 34), HEADING.but(26))
    for index in range(len(legs)):
        c.circle((box.right - 26 - index * 22, box.y + 27), 8, palette.HOT)


def draw_shortcut(c: Canvas, space: int, key: str) -> None:
    x, y = CENTRES[space]
    box = Box(x + 14, y - 52, 36, 38)
    c.cached_layer(("corsairs key", key), box, lambda p: widgets.keycap(p, key, (0, 18)))


def draw_legend(c: Canvas) -> None:
    def paint(p: Canvas) -> None:
        p.box(p.bounds, palette.NIGHT, 16, alpha=0.85)
        entries = (("mound", "Dig here"), ("hole", "Turns to wait"))
        for row, (sprite, words) in zip(p.bounds.inset(8).rows(2), entries, strict=True):
            p.sprite(f"corsairs/{sprite}", (row.x + 26, row.cy), 0.7)
            p.text(words, row.part(62, 0, row.w - 62, row.h), _REMARK)

    c.cached_layer("corsairs legend", TAGS[-1], paint)


def _draw_cost(c: Canvas, at: Point, cost: int, *, has_plate: bool) -> None:
    def paint(p: Canvas) -> None:
        if has_plate:
            p.box(p.bounds, palette.NIGHT, 10, alpha=0.9)
        for index in range(cost):
            p.circle((11 + index * _PIP_PITCH, 10), 6, "#FFE890", edge="#0E5A80", width=1.5)

    c.cached_layer(
        ("corsairs cost", cost, has_plate), Box.around(at, cost * _PIP_PITCH + 8, 20), paint
    )


def _draw_spot(c: Canvas, view: CorsairsView, spot: int, opens: int | None) -> None:
    at = CENTRES[spot]
    if opens is None:
        c.sprite("corsairs/bare", at)
    elif spot == view.cross:
        c.glow(at, 84, 76, palette.HOT)
        c.sprite("corsairs/cross", at, 1.4)
        if wait := notes.turns_closed(view, opens):
            c.circle(badge := (at[0] + 32, at[1] + 22), 16, palette.NIGHT, edge=palette.LIT)
            _draw_number(c, wait, badge)
    elif opens <= view.turn:
        c.sprite("corsairs/mound", at)
    else:
        c.sprite("corsairs/hole", at)
        _draw_number(c, notes.turns_closed(view, opens), (at[0], at[1] + 1))


def _draw_number(c: Canvas, number: int, at: Point) -> None:
    c.text(number, Box.around(at, 28, 28), _NUMBER, "centre")
