"""The road: its distance markers, the vehicles, and where the selected sprint would end."""

from collections.abc import Sequence
from typing import Final

from game.match.record import Seat
from game.tables.die_race import layout
from game.tables.die_race.display import RaceDisplay
from game.tables.die_race.poses import Pose, pose, poses
from game.tables.die_race.track import TRACK_LENGTH, spot
from game.text import number, tr
from game.ui import palette, widgets
from game.ui.canvas import Canvas, cached_draw
from game.ui.fonts import Face
from game.ui.geometry import PLAY_AREA, Box, Point, clamp
from game.ui.typeset import NAME, Style

_MARKER: Final = Style(24, face=Face.BOLD)
_PIN: Final = NAME.but(26)
_ROAD_DEPTH: Final = 90
"""Vehicles whose heights differ by less are on the same straight."""


def draw_road(c: Canvas, display: RaceDisplay, seats: Sequence[Seat]) -> None:
    _draw_approaches(c)
    _draw_markers(c)
    c.new_layer()
    if display.legal and (sprint := display.selected_sprint):
        driver = display.view.driver
        start = display.view.distances[driver]
        _draw_route(c, start, start + sprint.spaces)
        _draw_ghost(c, seats[driver], start, sprint.spaces)
    _draw_vehicles(c, tuple(seats), tuple(display.distances), display.driving)


def _draw_approaches(c: Canvas) -> None:
    """In a wide window, carry the road on from where the picture ends."""
    margin = -c.bounds.x
    for space, x in ((-6.5, c.bounds.x), (208, PLAY_AREA.right)) if margin > 0 else ():
        kerbs, tarmac = (
            Box(x, top := spot(space, -side)[1], margin, spot(space, side)[1] - top)
            for side in (1.16, 1)
        )
        c.box(kerbs, layout.KERB)
        c.box(tarmac, layout.TARMAC)


@cached_draw
def _draw_markers(c: Canvas) -> None:
    for space in (*range(0, TRACK_LENGTH, 10), TRACK_LENGTH - 1):
        is_round = space % 50 == 0 or space == TRACK_LENGTH - 1
        style = _MARKER.but(colour=palette.INK) if is_round else _MARKER
        box = Box.around(spot(clamp(space, 0.5, TRACK_LENGTH - 1.8)), 20 + 14 * len(str(space)), 32)
        c.box(box, palette.PARCHMENT if is_round else layout.MARKER_FILL, 9)
        c.text(space, box, style, "centre")


@cached_draw
def _draw_route(c: Canvas, start: int, end: int) -> None:
    """Light the spaces that a sprint would cover."""
    for space in range(max(start + 2, end - TRACK_LENGTH), end - 1):
        at = space % TRACK_LENGTH
        if at % 10 not in (9, 0, 1):
            chevron = [spot(at - 0.2, -0.35), spot(at + 0.25), spot(at - 0.2, 0.35)]
            c.line(chevron, palette.HOT, 5)
    at = end % TRACK_LENGTH
    line = [spot(at - 0.5, -1), spot(at + 0.5, -1), spot(at + 0.5, 1), spot(at - 0.5, 1)]
    c.polygon(line, layout.ROUTE_END)


def _draw_ghost(c: Canvas, seat: Seat, start: int, spaces: int) -> None:
    """A pale vehicle where the sprint would end."""
    ghost = pose(start + spaces)
    name = f"die-race/ghost-{seat.colour}"
    c.sprite(name, ghost.at, ghost.scale, angle=ghost.angle, flip=ghost.faces_left)
    label = f"{start} + {spaces} = {start + spaces}"
    box = Box.around((ghost.at[0], ghost.at[1] + 44), _pin_width(c, label), 38)
    _draw_pin(c, seat, label, box.kept_in(layout.GHOST_PIN_ROOM), ghost.at)
    c.new_layer()


@cached_draw
def _draw_vehicles(
    c: Canvas, seats: tuple[Seat, ...], distances: tuple[float, ...], driving: int | None
) -> None:
    placed = poses(distances)
    for index in sorted(range(len(seats)), key=lambda index: placed[index].at[1]):
        at, scale, angle, faces_left = own = placed[index]
        c.glow(at, 130 * scale, 18 * scale, layout.VEHICLE_SHADOW, 0.9)
        if index == driving:
            c.sprite("die-race/flame", own.behind(104, 36), scale, angle=angle, flip=faces_left)
        c.sprite(f"die-race/vehicle-{seats[index].colour}", at, scale, angle=angle, flip=faces_left)
    _draw_pins(c, seats, placed, distances)


def _draw_pins(
    c: Canvas, seats: Sequence[Seat], placed: Sequence[Pose], distances: Sequence[float]
) -> None:
    """Each vehicle's distance, raised clear of the other pins and vehicles."""
    pins: list[Box] = []
    for index in sorted(range(len(seats)), key=lambda index: placed[index].at[0]):
        own, distance = placed[index], round(distances[index])
        lap = distance // TRACK_LENGTH
        label = (
            tr("{distance} · lap {lap}", distance=distance, lap=lap + 1)
            if lap
            else number(distance)
        )
        roof = own.behind(0, 126)
        box = Box.around((roof[0], roof[1] - 14), _pin_width(c, label), 38).kept_in(layout.PIN_ROOM)
        neighbours = [
            other.body
            for other in placed
            if other is not own and abs(other.at[1] - own.at[1]) < _ROAD_DEPTH
        ]
        while any(box.inset(-2).overlaps(taken) for taken in (*pins, *neighbours)):
            box = box.moved(0, -8)
        pins.append(box)
        _draw_pin(c, seats[index], label, box, own.at)


def _pin_width(c: Canvas, label: str) -> float:
    return c.measure(label, _PIN)[0] + 58


@cached_draw
def _draw_pin(c: Canvas, seat: Seat, label: str, box: Box, target: Point) -> None:
    colour = palette.SEAT_COLOURS[seat.colour]
    x = round(clamp(target[0], box.x + 22, box.right - 22))
    y, reach = (box.y + 2, -12) if target[1] < box.y else (box.bottom - 2, 12)
    c.polygon([(x - 9, y), (x, y + reach), (x + 9, y)], colour)
    c.box(box, palette.NIGHT, 19, edge=colour, width=2.5)
    widgets.emblem(c, seat.colour, (box.x + 22, box.cy - 1), 21)
    c.text(label, box.part(41, 0, box.w - 50, box.h), _PIN)
