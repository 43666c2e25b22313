"""What deploying and aiming share: choosing a section, confirming, and the look at last round."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Final

from game.rules.booty.pieces import Section
from game.rules.booty.plans import Aims, Deployment
from game.tables.booty.display import Display, Vessel
from game.tables.table import Host
from game.text import Message, Text, say, tr
from game.ui.controls import Control
from game.ui.focus import Focus
from game.ui.widgets import Action

SECTION_DESTROYED: Final = Message("That section is destroyed.")
ALREADY_PLAYED: Final = Message("That move has already been made.")


class PlanInput(ABC):
    def __init__(self, host: Host, display: Display, seat: int) -> None:
        self.host, self.display, self.view = host, display, display.view
        self.seat, self.own = seat, display.vessels[seat]

    def prompt(self) -> Text:
        if self.display.shows_last_round:
            return say("**Last round:** where your rivals’ crews stood, and where they aimed.")
        return self._prompt()

    def actions(self) -> list[Action]:
        toggle = self._toggle_last_round
        if self.display.shows_last_round:
            return [Action(tr("Back"), toggle, "P", primary=True, id="last-round")]
        tip = tr("See where your rivals’ crews stood, and where they aimed.")
        look = Action(tr("Last round"), toggle, "P", tip=tip, id="last-round")
        return [look, *self._actions()] if self.view.history else self._actions()

    def suggest(self, moves: Sequence[str]) -> None:
        self.display.shows_last_round = False
        self._adopt(moves)

    def update(self, seconds: float) -> bool:
        return False

    def section_controls(self, vessel: Vessel, section: Section, gauge: Control) -> list[Control]:
        """The hull does what its gauge does, without a tip that would hide the deck."""
        self._bind_section(vessel, section, gauge)
        name, side = f"section:{vessel.seat}:{section}", vessel.berth.side(section)
        why_not = gauge.why_not if gauge.press else ""
        hull = Control(name, side, gauge.label, gauge.press, why_not=why_not, focusable=False)
        return [hull, gauge]

    @abstractmethod
    def shows_keys(self, vessel: Vessel) -> bool:
        """Whether the number keys choose this ship's sections just now."""

    @abstractmethod
    def _bind_section(self, vessel: Vessel, section: Section, control: Control) -> None:
        """Make a section's control do what choosing that section does."""

    @abstractmethod
    def _prompt(self) -> Text: ...

    @abstractmethod
    def _actions(self) -> list[Action]: ...

    @abstractmethod
    def _adopt(self, moves: Sequence[str]) -> None:
        """Make the draft the plan that these moves make."""

    def _confirm(self, label: str, plan: Callable[[], Deployment | Aims], why_not: Text) -> Action:
        def commit() -> None:
            self.host.commit(self.view.moves_for(plan()))

        return Action(label, commit, primary=True, why_not=why_not, id="confirm")

    def _toggle_last_round(self) -> None:
        self.display.shows_last_round = not self.display.shows_last_round


def section_key(vessel: Vessel, section: Section) -> str:
    return str(vessel.berth.left_to_right.index(section) + 1)


def is_pointed_at(focus: Focus, vessel: Vessel, section: Section) -> bool:
    return any(
        focus.touch(f"{kind}:{vessel.seat}:{section}").active for kind in ("section", "gauge")
    )
