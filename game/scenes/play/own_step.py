"""Keeps the bottom bar still while a person's own step is animated."""

from dataclasses import dataclass
from typing import Final

from game.tables.recap import Recap
from game.ui.buttons import Action

_SHORT_SECONDS: Final = 1.5


@dataclass(slots=True)
class OwnStep:
    """What the bottom bar held when a person made the step that is being shown."""

    seat: int | None
    actions: list[Action]
    recap: Recap
    seconds_shown: float = 0.0

    @property
    def keeps_buttons(self) -> bool:
        """A short step leaves the buttons in place. After that, Skip is offered."""
        return self.seconds_shown < _SHORT_SECONDS
