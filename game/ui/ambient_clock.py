"""The time that water, flags and lanterns move by. It stops when nobody is looking."""

from typing import Final

AWAKE_SECONDS: Final = 60.0
"""How long it runs on after the last input."""
_STEP: Final = 0.045
"""Just under a turn of the idle loop, so that scenery moves twenty times a second."""


class AmbientClock:
    def __init__(self) -> None:
        self.seconds = 0.0
        self.is_on = False
        """Only the real loop turns it on, which keeps screenshots repeatable."""
        self._awake_left = AWAKE_SECONDS
        self._unshown = 0.0
        self._is_held = False

    def wake(self) -> None:
        self._awake_left = AWAKE_SECONDS

    def hold(self) -> None:
        """Put the next step off by a frame."""
        self._is_held = True

    def advance(self, seconds: float) -> bool:
        """True if `seconds` has moved on."""
        self._awake_left -= seconds
        if not self.is_on or self._awake_left <= 0:
            return False
        self._unshown += seconds
        is_held, self._is_held = self._is_held, False
        if is_held or self._unshown < _STEP:
            return False
        self.seconds, self._unshown = self.seconds + self._unshown, 0.0
        return True
