"""The battle's table. It joins the display state to its drawing, animations and input."""

from collections.abc import Sequence

from game.rules.booty.view import BootyView
from game.rules.core import Event
from game.tables.booty import animations
from game.tables.booty.display import Display, near_seat
from game.tables.booty.drafts import AimDraft, DeploymentDraft
from game.tables.booty.drawing.battle import draw_battle
from game.tables.booty.input.aiming import AimInput
from game.tables.booty.input.base import PlanInput
from game.tables.booty.input.deploying import DeployInput
from game.tables.table import Host, Table
from game.text import Text
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.motion import Animation


class BootyTable(Table[BootyView]):
    def __init__(self, host: Host, view: BootyView) -> None:
        self.display = Display(host.seats, near_seat(host.seats, view))
        self._input: PlanInput | None = None
        super().__init__(host, view)

    @property
    def caption(self) -> Text:
        return self.display.caption

    def settle(self) -> None:
        self.display.rebuild(self.view, is_choosing=bool(self.moves))
        match self.display.draft:
            case DeploymentDraft() as deployment:
                self._input = DeployInput(self.host, self.display, deployment)
            case AimDraft() as aims:
                self._input = AimInput(self.host, self.display, aims)
            case None:
                self._input = None

    def draw(self, c: Canvas) -> None:
        draw_battle(c, self.display, self._input)

    def prompt(self) -> Text:
        assert self._input
        return self._input.prompt()

    def actions(self) -> list[Action]:
        assert self._input
        return self._input.actions()

    def animate(self, event: Event, after: BootyView) -> Animation:
        for motion in animations.animate(self.display, self.host, event, self.upcoming, after):
            # The top bar reads `view`, and has to keep up when an animation moves on to `after`.
            self.view = self.display.view
            yield motion

    def suggest(self, moves: Sequence[str]) -> None:
        assert self._input
        self._input.suggest(moves)

    @property
    def can_take_back(self) -> bool:
        return bool(self._input and self._input.can_take_back)

    def take_back(self) -> None:
        assert self._input
        self._input.take_back()

    def update(self, seconds: float) -> bool:
        return bool(self._input and self._input.update(seconds))
