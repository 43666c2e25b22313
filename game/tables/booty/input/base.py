"""What deploying and aiming share: choosing a section, confirming, and the look at last round."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Final

from game.rules.booty.pieces import Section
from game.rules.booty.plans import Aims, Deployment
from game.tables.booty.display import Display, Vessel
from game.tables.table import Host
from game.text import Message, Text, say, tr
from game.ui.buttons import Action
from game.ui.controls import Control
from game.ui.focus import Focus

SECTION_DESTROYED: Final = Message("That section is destroyed.")
ALREADY_PLAYED: Final = Message("That move has already been made.")


class PlanInput(ABC):
    def __init__(self, host: Host, display: Display, seat: int) -> None:
        self.host, self.display, self.view = host, display, display.view
        self.seat, self.own = seat, display.vessels[seat]
        self._restorers: list[Callable[[], None]] = []
        """For each change to the draft, what takes it back."""

    def prompt(self) -> Text:
        if self.display.shows_last_round:
            return say("**Last round:** where your rivals’ crews stood, and where they aimed.")
        return self._prompt()

    def actions(self) -> list[Action]:
        """The same buttons all through a plan, and the last two in the same places in both."""
        *tools, confirm = actions = self._actions()
        look = Action(
            tr("Last round"),
            self._toggle_last_round,
            "P",
            tip=tr("See where your rivals’ crews stood, and where they aimed."),
            why_not="" if self.view.history else tr("This is the first round."),
            id="last-round",
            width=220,
        )
        if self.display.shows_last_round:
            why_not = tr("Go back to this round first.")
            *tools, confirm = (replace(each, why_not=why_not, primary=False) for each in actions)
            look = replace(look, label=tr("Back"), tip="", primary=True)
        return [*tools, look, confirm]

    @property
    def can_take_back(self) -> bool:
        return bool(self._restorers)

    def take_back(self) -> None:
        self.display.shows_last_round = False
        self._restorers.pop()()

    def suggest(self, moves: Sequence[str]) -> None:
        self.display.shows_last_round = False
        self._adopt(moves)

    def update(self, seconds: float) -> bool:
        return False

    def section_controls(self, vessel: Vessel, section: Section, gauge: Control) -> list[Control]:
        """The hull and the deck do what the gauge does, without a tip that would hide them."""
        self._bind_section(vessel, section, gauge)
        berth, why_not = vessel.berth, gauge.why_not if gauge.press else ""
        side = berth.side(section)
        # Down to the gauge, which takes in the section's key.
        boxes = {"section": side._replace(h=gauge.box.y - side.y)}
        if vessel.hull[section]:
            boxes["deck"] = berth.crew_box(section, vessel.head_count(section))
        parts = [
            Control(
                f"{kind}:{vessel.seat}:{section}",
                box,
                gauge.label,
                gauge.press,
                why_not=why_not,
                focusable=False,
                drop=gauge.drop,
            )
            for kind, box in boxes.items()
        ]
        return [*parts, gauge]

    @abstractmethod
    def shows_keys(self, vessel: Vessel) -> bool:
        """Whether the number keys choose this ship's sections just now."""

    @abstractmethod
    def _bind_section(self, vessel: Vessel, section: Section, control: Control) -> None:
        """Make a section's control do what choosing that section does."""

    @abstractmethod
    def _prompt(self) -> Text: ...

    @abstractmethod
    def _actions(self) -> list[Action]:
        """The one that confirms the plan comes last."""

    @abstractmethod
    def _adopt(self, moves: Sequence[str]) -> None:
        """Make the draft the plan that these moves make."""

    def _confirm(self, label: str, plan: Deployment | Aims, why_not: Text) -> Action:
        moves = [] if why_not else self.view.moves_for(plan)

        def commit() -> None:
            self.host.commit(moves)

        return Action(
            label, commit, primary=True, why_not=why_not, id="confirm", width=230, moves=moves
        )

    def _toggle_last_round(self) -> None:
        self.update(float("inf"))  # Figures and ships on the move arrive at once.
        self.display.shows_last_round = not self.display.shows_last_round


def section_key(vessel: Vessel, section: Section) -> str:
    return str(vessel.berth.left_to_right.index(section) + 1)


def section_ids(vessel: Vessel, section: Section) -> list[str]:
    return [f"{kind}:{vessel.seat}:{section}" for kind in ("deck", "section", "gauge")]


def is_pointed_at(focus: Focus, vessel: Vessel, section: Section) -> bool:
    return any(focus.touch(name).active for name in section_ids(vessel, section))
