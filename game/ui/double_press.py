"""Keeps the second half of a double press from acting on what the first half brought up."""

import math
from typing import Final, NamedTuple

from game.ui.geometry import Point

DOUBLE_PRESS_SECONDS: Final = 0.55
"""The usual limit of a double click is half a second. The rest allows for a late frame."""
_SAME_PLACE: Final = 24


class Press(NamedTuple):
    """A key, or with none a click. A gamepad's button counts as the key that it stands for."""

    key: int | None = None
    place: Point = (0, 0)
    is_held: bool = False
    """The key has not been let go: this is its automatic repeat."""

    def is_like(self, other: "Press") -> bool:
        return self.key == other.key and math.dist(self.place, other.place) <= _SAME_PLACE


class DoublePressGuard:
    """It is armed only after a press that must not happen twice, so other input is never slowed."""

    def __init__(self) -> None:
        self.press: Press | None = None
        """The latest one."""
        self.is_second_press = False
        """Whether the latest press repeats the one that armed the guard."""
        self._armed_by: Press | None = None
        self._seconds_left = 0.0

    def note(self, press: Press) -> None:
        """A key or the mouse button has gone down."""
        is_alike = self._armed_by is not None and press.is_like(self._armed_by)
        self.press = press
        self.is_second_press = is_alike and (press.is_held or self._seconds_left > 0)
        if not self.is_second_press:
            self.disarm()

    def arm(self) -> None:
        """Ignore the latest press if it comes again soon. A second press does not prolong that."""
        if not self.is_second_press:
            self._armed_by, self._seconds_left = self.press, DOUBLE_PRESS_SECONDS

    def disarm(self) -> None:
        self._armed_by = None

    def advance(self, seconds: float) -> None:
        self._seconds_left -= seconds
