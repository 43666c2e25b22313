"""The vehicles, each in a lane of its own, and where the selected sprint would end."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from game.match.record import Seat
from game.tables.die_race import layout
from game.tables.die_race.display import RaceDisplay
from game.tables.die_race.layout import Lane
from game.text import number, signed, tr
from game.ui import palette, scenery, widgets
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.typeset import NAME

_PIN: Final = NAME.but(30)
_CHEVRON: Final = ((0, -13), (12, 0), (0, 13))
_CHEVRON_GAP: Final = 34


def draw_vehicles(c: Canvas, display: RaceDisplay, seats: Sequence[Seat]) -> None:
    """From the far lane to the near one. A vehicle's nose is at its distance."""
    view, pins = display.view, []
    for seat, player in enumerate(seats):
        lane, distance = layout.lane(seat, len(seats)), display.distances[seat]
        nose, label = display.camera.x(distance), number(round(distance))
        c.control(Control(f"vehicle:{seat}", lane.body(nose), player.name, focusable=False))
        pinned = nose
        if seat == view.driver and display.legal and (sprint := display.selected_sprint):
            end = view.distances[seat] + sprint.spaces
            pinned = display.camera.x(end)
            label = signed(end)
            if end != sprint.spaces:
                label = tr("+{spaces} to {end}", spaces=sprint.spaces, end=end)
            _draw_route(c, lane, player.colour, nose, pinned)
        if seat == display.driving:
            c.sprite("die-race/flame", lane.behind(nose, 104, 36), lane.scale)
        else:
            c.ambient(partial(_draw_exhaust, lane, nose, seat))
        _draw_vehicle(c, lane, player.colour, nose, 0 if c.reduced_motion else display.jump)
        pins.append((player.colour, label, pinned, lane.box.cy))
    for pin in pins:
        _draw_pin(c, *pin)


@cached_draw
def _draw_vehicle(c: Canvas, lane: Lane, colour: int, nose: float, jump: float) -> None:
    at = lane.wheels(nose)
    c.glow(at, 130 * lane.scale, 18 * lane.scale, layout.VEHICLE_SHADOW, 0.9)
    c.sprite(f"die-race/vehicle-{colour}", lane.behind(nose, 0, jump), lane.scale)


def _draw_exhaust(lane: Lane, nose: float, seat: int, c: Canvas, seconds: float) -> None:
    """An idling engine."""
    for puff in range(3):
        life = (seconds / 1.8 + puff / 3 + seat * 0.382) % 1
        at = lane.behind(nose, 104 + 56 * life, 30 + 26 * life**2)
        radius = 2 * round(5 + 9 * life)
        c.glow(at, radius, radius, layout.EXHAUST, 0.7 * scenery.sway(life, 2))


@cached_draw
def _draw_route(c: Canvas, lane: Lane, colour: int, start: float, end: float) -> None:
    """Arrows along the lane, and a pale vehicle where the sprint would end."""
    tail = lane.behind(end, 130, 0)[0]
    for x in range(round(start) + 16, round(tail), _CHEVRON_GAP):
        with c.shifted(x, lane.box.cy):
            c.line(_CHEVRON, palette.HOT, 5)
    c.box(Box(end - 3, lane.box.y + 3, 6, lane.box.h - 6), layout.ROUTE_END, 3)
    c.sprite(f"die-race/ghost-{colour}", lane.wheels(end), lane.scale)


@cached_draw
def _draw_pin(c: Canvas, colour: int, label: str, nose: float, y: float) -> None:
    """A distance, just ahead of its vehicle, where no other lane's can cover it."""
    tint, (w, h) = palette.SEAT_COLOURS[colour], c.measure(label, _PIN)
    left = nose + 28
    box = Box(left, y - h / 2 - 7, min(12 * round(w / 12) + 68, c.bounds.right - 8 - left), h + 14)
    with c.shifted(box.x, box.cy):
        c.polygon([(4, -9), (-10, 0), (4, 9)], tint)
    c.box(box, palette.NIGHT, box.h / 2, edge=tint, width=2.5)
    widgets.emblem(c, colour, (box.x + 25, box.cy - 1), 23)
    c.text(label, box.part(44, 0, box.w - 54, box.h), _PIN, "centre")
