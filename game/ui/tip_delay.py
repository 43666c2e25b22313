"""When a control's tip is due: after a short rest on it, and not once it has been pressed."""

from typing import Final

from game.ui.controls import Control

_SECONDS: Final = 0.3


class TipDelay:
    def __init__(self) -> None:
        self._target_id = ""
        self._rested = 0.0
        self._pressed_id = ""

    def note_press(self, control: Control) -> None:
        """A press changes what a tip would say, so this control has none until it is left."""
        self._pressed_id = control.id

    def is_due(self, control: Control) -> bool:
        has_rested = control.id == self._target_id and self._rested >= _SECONDS
        return has_rested and control.id != self._pressed_id

    def advance(self, target: Control | None, seconds: float) -> bool:
        """True if the delay has just run out."""
        if target is None or target.id != self._target_id:
            self._target_id, self._rested = target.id if target else "", 0.0
            if self._pressed_id != self._target_id:
                self._pressed_id = ""
        elif self._rested < _SECONDS:
            self._rested += seconds
            return self._rested >= _SECONDS
        return False
