"""The track's numbers, and the vehicles on it."""

import math
from collections.abc import Sequence
from typing import Final, NamedTuple

from game.match.record import Seat
from game.tables.die_race.track import TRACK_LENGTH, depth, spot
from game.ui import palette, widgets
from game.ui.canvas import Canvas, cached_draw
from game.ui.fonts import Face
from game.ui.geometry import PLAY_AREA, Box, Point, clamp
from game.ui.typeset import NAME, Style

_NUMBER: Final = Style(24, face=Face.BOLD)
_PIN: Final = NAME.but(26)
_PIN_ROOM: Final = PLAY_AREA.inset(8)
_ROAD_DEPTH: Final = 90
_VEHICLE_SPACES: Final = 9
"""Vehicles nearer than this would hide each other."""
_STRINGING: Final = 1.9
"""The most spaces by which a vehicle makes way for another."""


class Pose(NamedTuple):
    at: Point
    scale: float
    angle: float
    faces_left: bool

    def behind(self, distance: float, height: float) -> Point:
        back = distance if self.faces_left else -distance
        return self.at[0] + back * self.scale, self.at[1] - height * self.scale


def pose(distance: float) -> Pose:
    return _pose_at(distance % TRACK_LENGTH, 0)


def _pose_at(space: float, side: float) -> Pose:
    (x, y), (next_x, next_y) = spot(space, side), spot(space + 0.5, side)
    # A side view cannot stand on its nose, so the bends only tilt it.
    angle = clamp(math.degrees(math.atan((next_y - y) / (next_x - x or 1e-9))), -24, 24)
    scale = round(depth(y) * 0.48 + 0.36, 2)
    return Pose((x, y + 14 * scale), scale, 2 * round(angle / 2), next_x < x)


def poses(distances: Sequence[float]) -> list[Pose]:
    """Vehicles that are close together shrink, take a lane each, and string out in their order."""
    spaces = [distance % TRACK_LENGTH for distance in distances]
    placed = []
    for seat, space in enumerate(spaces):
        lane = crowding = lead = 0.0
        for rival, other in enumerate(spaces):
            if rival != seat:
                nearness = max(0, 1 - abs(space - other) / _VEHICLE_SPACES)
                crowding += nearness
                lane += math.copysign(nearness, seat - rival)
                # Smooth, so that overtaking makes nobody jump. The seats break a tie.
                lead += nearness * math.tanh(2 * (space - other) + math.copysign(0.7, seat - rival))
        # At the start there is little road to fall back on.
        shown = clamp(max(space, 0.7 * crowding) + _STRINGING * lead, -2, TRACK_LENGTH + 3)
        own = _pose_at(shown, clamp(lane * 0.42, -1.05, 1.05))
        placed.append(own._replace(scale=round(own.scale * (1 - 0.09 * crowding), 2)))
    return placed


def draw_approaches(c: Canvas) -> None:
    """In a wide window, carry the road on from where the picture ends."""
    margin = -c.bounds.x
    for space, x in ((-6.5, c.bounds.x), (208, PLAY_AREA.right)) if margin > 0 else ():
        kerbs, tarmac = (
            Box(x, top := spot(space, -side)[1], margin, spot(space, side)[1] - top)
            for side in (1.16, 1)
        )
        c.box(kerbs, "#C9A47E")
        c.box(tarmac, "#402F45")


@cached_draw
def draw_numbers(c: Canvas) -> None:
    for space in (*range(0, TRACK_LENGTH, 10), TRACK_LENGTH - 1):
        is_round = space % 50 == 0 or space == TRACK_LENGTH - 1
        style = _NUMBER.but(colour=palette.INK) if is_round else _NUMBER
        box = Box.around(spot(clamp(space, 0.5, TRACK_LENGTH - 1.8)), 20 + 14 * len(str(space)), 32)
        c.box(box, palette.PARCHMENT if is_round else "#241C2C", 9)
        c.text(space, box, style, "centre")


@cached_draw
def draw_route(c: Canvas, start: int, end: int) -> None:
    """Light the spaces that a sprint would cover."""
    for space in range(max(start + 2, end - TRACK_LENGTH), end - 1):
        at = space % TRACK_LENGTH
        if at % 10 not in (9, 0, 1):
            chevron = [spot(at - 0.2, -0.35), spot(at + 0.25), spot(at - 0.2, 0.35)]
            c.line(chevron, palette.HOT, 5)
    at = end % TRACK_LENGTH
    line = [spot(at - 0.5, -1), spot(at + 0.5, -1), spot(at + 0.5, 1), spot(at - 0.5, 1)]
    c.polygon(line, "#FFF3CC")


def draw_ghost(c: Canvas, seat: Seat, start: int, spaces: int) -> None:
    ghost = pose(start + spaces)
    name = f"die-race/ghost-{seat.colour}"
    c.sprite(name, ghost.at, ghost.scale, angle=ghost.angle, flip=ghost.faces_left)
    label = f"{start} + {spaces} = {start + spaces}"
    box = Box.around((ghost.at[0], ghost.at[1] + 44), _pin_width(c, label), 38)
    _draw_pin(c, seat, label, box.kept_in(Box(8, 0, 1904, 748)), ghost.at)
    c.new_layer()


def draw_vehicles(
    c: Canvas, seats: Sequence[Seat], distances: Sequence[float], driving: int | None
) -> None:
    placed = poses(distances)
    for index in sorted(range(len(seats)), key=lambda index: placed[index].at[1]):
        at, scale, angle, faces_left = own = placed[index]
        c.glow(at, 130 * scale, 18 * scale, "#120A14", 0.9)
        if index == driving:
            c.sprite("die-race/flame", own.behind(104, 36), scale, angle=angle, flip=faces_left)
        c.sprite(f"die-race/vehicle-{seats[index].colour}", at, scale, angle=angle, flip=faces_left)
    pins: list[Box] = []
    for index in sorted(range(len(seats)), key=lambda index: placed[index].at[0]):
        own, distance = placed[index], round(distances[index])
        lap = distance // TRACK_LENGTH
        label = f"{distance} · lap {lap + 1}" if lap else str(distance)
        roof = own.behind(0, 126)
        box = Box.around((roof[0], roof[1] - 14), _pin_width(c, label), 38).kept_in(_PIN_ROOM)
        neighbours = [
            _body(other)
            for other in placed
            if other is not own and abs(other.at[1] - own.at[1]) < _ROAD_DEPTH
        ]
        while any(box.inset(-2).overlaps(taken) for taken in (*pins, *neighbours)):
            box = box.moved(0, -8)
        pins.append(box)
        _draw_pin(c, seats[index], label, box, own.at)


def _body(pose: Pose) -> Box:
    return Box.around(pose.behind(0, 48), 190 * pose.scale, 96 * pose.scale)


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
