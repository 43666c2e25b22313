"""Where the mover can go: what is worth the trip, its cost and key, and the trip pointed at."""

from collections.abc import Sequence
from typing import Final

from game.match.record import Seat
from game.rules.corsairs.atoll import SPOTS
from game.rules.corsairs.moves import Walk
from game.rules.corsairs.trips import Leg, legs_of
from game.tables.corsairs import layout, names, tips
from game.tables.corsairs.display import Display, Pointing
from game.tables.corsairs.drawing.board import draw_cost
from game.tables.corsairs.drawing.bright_water import draw_bright_water
from game.tables.corsairs.layout import BOARD, CENTRES
from game.tables.corsairs.reach import Reach
from game.text import Text, joined, say
from game.ui import buttons, palette
from game.ui.canvas import Canvas
from game.ui.geometry import Box, between
from game.ui.typeset import BODY, HEADING, LABEL, NAME

_CALLOUT_TEXT: Final = BODY.but(22)
_CALLOUT_TITLE: Final = HEADING.but(26)


def draw_reach(c: Canvas, display: Display, pointing: Pointing) -> None:
    """What lies under the figures."""
    reach = display.selection.reach(pointing.moves_ship)
    if not reach.trips:
        return
    pirate = display.view.pirates[display.view.mover]
    start = pirate.ship if pointing.moves_ship else pirate.captain
    draw_bright_water(c, frozenset((start, *reach.trips)))
    for spot in sorted(reach.trips.keys() & SPOTS):
        (x, y), alpha = CENTRES[spot], 0.8 if spot in reach.destinations else 0.35
        c.box(Box.around((x, y + 2), 74, 58), None, 29, edge=palette.WHITE, width=3, alpha=alpha)


def draw_marks(c: Canvas, display: Display, seats: Sequence[Seat], pointing: Pointing) -> None:
    """What lies over the figures: the costs, the number keys, and one trip."""
    if not display.is_choosing:
        return
    view, selection, goal = display.view, display.selection, pointing.goal
    reach, start = selection.reach(pointing.moves_ship), view.pirates[view.mover].position
    c.new_layer()
    for space, box in reach.cost_boxes.items():
        draw_cost(c, box.centre, reach.trips[space].cost, is_fight=space in reach.fights)
    if c.focus.by_keys:
        for space, key in reach.shortcuts.items():
            _draw_shortcut(c, space, key)
    if goal is None or selection.is_hint_fresh:
        _draw_trip(c, legs_of(start, selection.hint), reach)
        return
    legs = legs_of(start, reach.trips[goal].moves)
    warning = say("**Ends your turn.**") if len(legs) == view.actions else ""
    about = tips.about_space(view, goal, [seat.name for seat in seats])
    _draw_trip(c, legs, reach)
    text = joined([joined([tips.directions(legs), warning]), about], "\n")
    _draw_callout(c, legs, text, reach.cost_box(goal))


def _draw_trip(c: Canvas, legs: Sequence[Leg], reach: Reach) -> None:
    """A line with a bead for each action, dashed where the captain walks, and its cost."""
    travels = [(number, leg) for number, leg in enumerate(legs, 1) if leg.is_travel]
    if not travels:
        return
    cost, goal = travels[-1][0], travels[-1][1].spaces[1]
    for colour, width in ((palette.NIGHT, 13), (palette.HOT, 7)):
        for _, leg in travels:
            dash = 4 if isinstance(leg.move, Walk) and colour == palette.HOT else 0
            start, end = (CENTRES[space] for space in leg.spaces)
            # A line stops short of the figure that it starts from, and of the ring at its end.
            gap = 0.42 if leg.spaces[0] in legs[0].start else 0
            length = 0.62 if leg.spaces[1] == goal else 1
            c.line(
                [between(start, end, gap), between(start, end, length)], colour, width, dash=dash
            )
    for _, leg in travels:
        if leg.spaces[1] != goal:
            c.circle(CENTRES[leg.spaces[1]], 11, palette.HOT, edge=palette.NIGHT, width=3)
    c.circle(CENTRES[goal], 44, None, edge=palette.NIGHT, width=11)
    c.circle(CENTRES[goal], 41, None, edge=palette.HOT, width=5)
    c.new_layer()
    box = reach.cost_box(goal)
    c.circle(box.centre, 24, palette.HOT, edge=palette.NIGHT, width=3)
    c.text(cost, box, NAME.but(colour=palette.INK), "centre")


def _draw_callout(c: Canvas, legs: Sequence[Leg], text: Text, cost_box: Box) -> None:
    """Beside the trip's end, where it hides the least of the trip."""
    c.new_layer()
    goal = legs[-1].spaces[1]
    (x, y), title, cost = CENTRES[goal], names.place_title(goal), names.actions(len(legs))
    width, height = c.measure(text, _CALLOUT_TEXT, layout.CALLOUT_WIDTH * c.text_size)
    title_width, title_height = c.measure(title, _CALLOUT_TITLE)
    cost_width, top = c.measure(cost, LABEL)[0], title_height + 24
    w, h = max(width, title_width + cost_width + 28) + 36, top + height + 16
    below = max(y + 60, cost_box.bottom + 8)
    corners = ((x - w / 2, y - h - 60), (x - w / 2, below), (x + 80, y - h / 2))
    places = [Box(*at, w, h).kept_in(BOARD) for at in (*corners, (x - w - 60, y - h / 2))]
    way = [Box.around(CENTRES[space], 90, 100) for leg in legs for space in leg.spaces]
    box = min(places, key=lambda at: sum(map(at.overlaps, way)) + 9 * at.overlaps(way[-1]))
    c.shadow(box.moved(0, 5), 14)
    c.box(box, palette.NIGHT, 14, edge=palette.HOT, width=1.5)
    heading = box.part(18, 4, w - 34, top - 6)
    c.text(title, heading, _CALLOUT_TITLE)
    c.text(cost, heading, LABEL.but(colour=palette.HOT), "right")
    c.paragraph(text, box.part(18, top, w - 34, height + 4), _CALLOUT_TEXT)


def _draw_shortcut(c: Canvas, space: int, key: str) -> None:
    x, y = CENTRES[space]
    box = Box(x - 52, y + 8, 36, 38)
    c.cached_layer(("corsairs key", key), box, lambda p: buttons.keycap(p, key, (0, 18), dark=True))
