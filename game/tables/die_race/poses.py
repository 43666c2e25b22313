"""Where a vehicle stands on the road, and how it makes way for others."""

import math
from collections.abc import Sequence
from typing import Final, NamedTuple

from game.tables.die_race.track import TRACK_LENGTH, depth, spot
from game.ui.geometry import Box, Point, clamp

_VEHICLE_SPACES: Final = 9
"""Vehicles nearer than this would hide each other."""
_MOST_SHIFT: Final = 1.9
"""The most spaces by which a vehicle makes way for another."""


class Pose(NamedTuple):
    at: Point
    scale: float
    angle: float
    faces_left: bool

    @property
    def body(self) -> Box:
        return Box.around(self.behind(0, 48), 190 * self.scale, 96 * self.scale)

    def behind(self, distance: float, height: float) -> Point:
        """A point behind and above the middle of its wheels, in the units of its sprite."""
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
        shown = clamp(max(space, 0.7 * crowding) + _MOST_SHIFT * lead, -2, TRACK_LENGTH + 3)
        own = _pose_at(shown, clamp(lane * 0.42, -1.05, 1.05))
        placed.append(own._replace(scale=round(own.scale * (1 - 0.09 * crowding), 2)))
    return placed
