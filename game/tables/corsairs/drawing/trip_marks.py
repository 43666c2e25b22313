"""Where the mover can go: lit spaces, their costs and keys, and the trip that is pointed at."""

from collections.abc import Sequence
from functools import reduce
from typing import Final

from game.match.record import Seat
from game.rules.corsairs.atoll import WATER
from game.rules.corsairs.moves import Walk
from game.rules.corsairs.trips import Leg, legs_of
from game.tables.corsairs import layout, names, tips
from game.tables.corsairs.display import Display, Pointing
from game.tables.corsairs.layout import BOARD, CELLS, CENTRES
from game.text import Text, joined, say
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.fonts import Face
from game.ui.geometry import Box, Point, between
from game.ui.typeset import BODY, HEADING, Style

_STEP_NUMBER: Final = Style(24, palette.PARCHMENT, Face.BOLD)
_CALLOUT_TEXT: Final = BODY.but(22)
_DOT_PITCH: Final = 14


def draw_reach(c: Canvas, display: Display, pointing: Pointing) -> None:
    """What lies under the figures: the lit spaces, and the costs of those that are empty."""
    reach = display.selection.reach(pointing.moves_ship)
    if not reach.trips:
        return
    spaces, occupied, route = tuple(reach.trips), display.occupied, display.view.rules.route
    costs = tuple((at, trip.cost) for at, trip in reach.trips.items() if at not in occupied)
    area = reduce(Box.joined, (CELLS[space] for space in spaces)).inset(0, -14)

    def paint(p: Canvas) -> None:
        with p.shifted(-area.x, -area.y):
            for space in spaces:
                sprite = "corsairs/reach" if space in WATER else "corsairs/reach-land"
                p.sprite(sprite, CENTRES[space])
            for space, cost in costs:
                _draw_cost(p, CENTRES[space], cost, has_plate=space in route.spaces)

    c.cached_layer(("corsairs reach", spaces, costs, route.name), area, paint)


def draw_marks(c: Canvas, display: Display, seats: Sequence[Seat], pointing: Pointing) -> None:
    """What lies over the figures: the other costs, the number keys, and one trip."""
    if not display.is_choosing:
        return
    view, selection, goal = display.view, display.selection, pointing.goal
    reach, start = selection.reach(pointing.moves_ship), view.pirates[view.mover].position
    for space in reach.trips.keys() & display.occupied:
        x, y = CENTRES[space]
        _draw_cost(c, (x, y + 35), reach.trips[space].cost, has_plate=True)
    if c.focus.by_keys:
        for space, key in reach.shortcuts.items():
            _draw_shortcut(c, space, key)
    if goal is None or selection.is_hint_fresh:
        _draw_trip(c, legs_of(start, selection.hint))
        return
    legs = legs_of(start, reach.trips[goal].moves)
    warning = say("**Ends your turn.**") if len(legs) == view.actions else ""
    about = tips.about_space(view, goal, [seat.name for seat in seats])
    _draw_trip(c, legs)
    _draw_callout(c, legs, joined([joined([tips.directions(legs), warning]), about], "\n"))


def _draw_trip(c: Canvas, legs: Sequence[Leg]) -> None:
    """A line with a number for each action; dashed where the captain walks."""
    travels = [(number, leg) for number, leg in enumerate(legs, 1) if leg.is_travel]
    for colour, width in ((palette.NIGHT, 14), (palette.HOT, 8)):
        for _, leg in travels:
            dash = 4 if isinstance(leg.move, Walk) and colour == palette.HOT else 0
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
        c.text(number, Box.around(CENTRES[space], 30, 30), _STEP_NUMBER, "centre")


def _draw_callout(c: Canvas, legs: Sequence[Leg], text: Text) -> None:
    """Beside the trip's end, where it hides the least of the trip."""
    c.new_layer()
    x, y = CENTRES[legs[-1].spaces[1]]
    with c.enlarged():
        width, height = c.measure(text, _CALLOUT_TEXT, layout.CALLOUT_WIDTH * c.text_size)
        w, h = max(width, 250) + 36, height + 66
        corners = ((x - w / 2, y - h - 56), (x - w / 2, y + 56), (x + 60, y - h / 2))
        places = [Box(*at, w, h).kept_in(BOARD) for at in (*corners, (x - w - 60, y - h / 2))]
        way = [Box.around(CENTRES[space], 90, 100) for leg in legs for space in leg.spaces]
        box = min(places, key=lambda at: sum(map(at.overlaps, way)) + 9 * at.overlaps(way[-1]))
        c.shadow(box.moved(0, 5), 14)
        c.box(box, palette.NIGHT, 14, edge=palette.HOT, width=1.5)
        c.paragraph(text, box.part(18, 50, w - 34, height + 4), _CALLOUT_TEXT)
    c.text(names.actions(len(legs)), box.part(18, 10, 140, 34), HEADING.but(26))
    for index in range(len(legs)):
        c.circle((box.right - 26 - index * 22, box.y + 27), 8, palette.HOT)


def _draw_shortcut(c: Canvas, space: int, key: str) -> None:
    x, y = CENTRES[space]
    box = Box(x + 14, y - 52, 36, 38)
    c.cached_layer(("corsairs key", key), box, lambda p: widgets.keycap(p, key, (0, 18)))


def _draw_cost(c: Canvas, at: Point, cost: int, *, has_plate: bool) -> None:
    def paint(p: Canvas) -> None:
        if has_plate:
            p.box(p.bounds, palette.NIGHT, 10, alpha=0.9)
        for index in range(cost):
            centre = 11 + index * _DOT_PITCH, 10
            p.circle(centre, 6, layout.COST_DOT, edge=layout.COST_DOT_EDGE, width=1.5)

    box = Box.around(at, cost * _DOT_PITCH + 8, 20)
    c.cached_layer(("corsairs cost", cost, has_plate), box, paint)
