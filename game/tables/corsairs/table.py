"""The atoll's table: it joins the display state to its drawing, its animations and its input."""

from collections.abc import Sequence

from game.rules.core import Event
from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs import animations
from game.tables.corsairs.display import Display
from game.tables.corsairs.drawing.whole_table import draw_table
from game.tables.corsairs.space_controls import SpaceControls
from game.tables.corsairs.turn_input import TurnInput
from game.tables.table import Host, Table
from game.text import Text
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.motion import Animation


class CorsairsTable(Table[CorsairsView]):
    def __init__(self, host: Host, view: CorsairsView) -> None:
        self.display = Display.facing_inward(view)
        self._players = [seat.name for seat in host.seats]
        self._input = TurnInput(self.display, self._players, self.commit)
        super().__init__(host, view)

    @property
    def caption(self) -> Text:
        return self.display.caption

    def settle(self) -> None:
        self.display.show(self.view, is_choosing=bool(self.moves))
        press_here = self._input.likeliest_press() if self.moves else None
        self._spaces = SpaceControls(self.display, self._players, self.commit, press_here)

    def draw(self, c: Canvas) -> None:
        pointing = self._spaces.offer(c)
        with c.enlarged():
            draw_table(c, self.display, self.seats, pointing, self.commit, self._input.pick_attack)

    def prompt(self) -> Text:
        return self._input.prompt()

    def actions(self) -> list[Action]:
        return self._input.actions()

    def animate(self, event: Event, after: CorsairsView) -> Animation:
        return animations.animate(self.display, self.host, event, after, self.upcoming)

    def suggest(self, moves: Sequence[str]) -> None:
        self._input.suggest(moves)
