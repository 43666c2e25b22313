"""Tells a deliberate press from the last player's stray one."""

from typing import Final

GUARD_SECONDS: Final = 0.7


class StrayPressGuard:
    """Refuses every press until there has been a pause, as before a hand is shown.

    `DoublePressGuard` refuses only a repeat of one press, so that it never slows a player down.
    """

    def __init__(self) -> None:
        self._seconds_left = 0.0

    def arm(self) -> None:
        self._seconds_left = GUARD_SECONDS

    def disarm(self) -> None:
        self._seconds_left = 0.0

    def advance(self, seconds: float) -> None:
        self._seconds_left = max(0.0, self._seconds_left - seconds)

    def accepts_press(self) -> bool:
        if self._seconds_left:
            self._seconds_left = max(self._seconds_left, GUARD_SECONDS / 2)
        return not self._seconds_left
