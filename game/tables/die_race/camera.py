"""The stretch of road that is in view, which follows the pack."""

import math
from collections.abc import Sequence
from typing import Final, NamedTuple

from game.rules.die_race.view import RaceView
from game.tables.die_race.layout import NOSES
from game.ui.geometry import lerp

_CLOSEST: Final = 40
"""The fewest spaces that the view spans."""
_STEP: Final = 10
"""The view moves and widens by whole steps, so that a short sprint leaves it still."""


class Camera(NamedTuple):
    first: float
    last: float
    """The distances at the two ends of `NOSES`."""

    @classmethod
    def on(cls, distances: Sequence[int]) -> "Camera":
        """The closest view that holds all of these. Vehicles keep their size in any view."""
        first = _STEP * (min(distances) // _STEP)
        return cls(first, max(first + _CLOSEST, _STEP * math.ceil(max(distances) / _STEP)))

    @classmethod
    def of(cls, view: RaceView) -> "Camera":
        """It holds every vehicle, and wherever the driver's roll could end."""
        ends = [view.distances[view.driver] + sprint.spaces for sprint in view.sprints()]
        return cls.on([*view.distances, *ends])

    @property
    def space_width(self) -> float:
        return NOSES.w / (self.last - self.first)

    def x(self, distance: float) -> float:
        return NOSES.x + (distance - self.first) * self.space_width

    def spaces(self, left: float, right: float, step: int = 1) -> range:
        """Every multiple of `step` that lies between two places on the screen."""
        low, high = (self.first + (x - NOSES.x) / self.space_width for x in (left, right))
        return range(step * max(0, math.ceil(low / step)), math.floor(high) + 1, step)

    def step(self, gap: float, steps: Sequence[int]) -> int:
        """The first of `steps`, in spaces, that is at least `gap` wide on the screen."""
        return next((step for step in steps if step * self.space_width >= gap), steps[-1])

    def towards(self, end: "Camera", t: float) -> "Camera":
        return Camera(lerp(self.first, end.first, t), lerp(self.last, end.last, t))
