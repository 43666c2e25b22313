"""A secret plan that a person is still putting together."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Final

from game.rules.booty.pieces import Crew, Section
from game.rules.booty.view import BootyView
from game.tables.booty.vessel import Vessel
from game.tables.table import Host
from game.text import Text
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.widgets import Action

WRECKED: Final = "That section is destroyed."
PLAYED: Final = "That is already played."
"""A saved game may stop in the middle of a plan."""


class Draft(ABC):
    def __init__(self, host: Host, view: BootyView, vessels: list[Vessel]) -> None:
        assert view.actor is not None
        self.host, self.view, self.vessels = host, view, vessels
        self.seat = view.actor
        self.own = vessels[self.seat]

    @abstractmethod
    def choice(self, vessel: Vessel, section: Section, control: Control) -> None:
        """Make a section's control do what choosing that section does."""

    @abstractmethod
    def keys(self, vessel: Vessel) -> Mapping[Section, str]:
        """The keys that choose a ship's sections just now."""

    @abstractmethod
    def draw_under(self, c: Canvas) -> None:
        """Draw what lies on the ships, but behind their crews."""

    @abstractmethod
    def draw_over(self, c: Canvas) -> None: ...

    @abstractmethod
    def prompt(self) -> Text: ...

    @abstractmethod
    def actions(self) -> list[Action]: ...

    @abstractmethod
    def adopt(self, moves: Sequence[str]) -> None:
        """Become the plan that these moves make."""

    def at_risk(self, vessel: Vessel) -> Mapping[Section, int]:
        return {}

    def carried(self, c: Canvas) -> Collection[Crew]:
        """Those of the person's own crew who are not in their places just now."""
        return ()

    def update(self, seconds: float) -> bool:
        return False

    def offer_section(self, c: Canvas, vessel: Vessel, section: Section, gauge: Control) -> None:
        """The hull does what its gauge does, without a tip that would hide the deck."""
        self.choice(vessel, section, gauge)
        name, side = f"section:{vessel.seat}:{section}", vessel.berth.side(section)
        why_not = gauge.why_not if gauge.press else ""
        c.control(Control(name, side, gauge.label, gauge.press, why_not=why_not, focusable=False))

    def is_pointed_at(self, c: Canvas, vessel: Vessel, section: Section) -> bool:
        return any(
            c.focus.touch(f"{kind}:{vessel.seat}:{section}").active for kind in ("section", "gauge")
        )

    def numbered(self, vessel: Vessel) -> dict[Section, str]:
        row = enumerate(vessel.berth.left_to_right, 1)
        return {section: str(number) for number, section in row if vessel.hull[section]}

    def confirmation(self, label: str, moves: Callable[[], list[str]], why_not: Text) -> Action:
        return Action(
            label, lambda: self.host.commit(moves()), primary=True, why_not=why_not, id="confirm"
        )
