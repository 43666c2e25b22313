"""Joins the display state to the drawing, the animations and the input that share it."""

from collections.abc import Sequence

from game.rules.core import Event
from game.rules.die_race.moves import parse_move
from game.rules.die_race.view import RaceView
from game.tables.die_race.animations import animate
from game.tables.die_race.display import RaceDisplay
from game.tables.die_race.drawing.play_area import draw_play_area
from game.tables.die_race.input import RaceInput
from game.tables.table import Table
from game.text import Text
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.motion import Animation


class RaceTable(Table[RaceView]):
    def settle(self) -> None:
        self.display = RaceDisplay(self.view, self.moves)
        self._input = RaceInput(self.display, self.host)

    def draw(self, c: Canvas) -> None:
        draw_play_area(c, self.display, self.seats, self._input.press_for)

    def animate(self, event: Event, after: RaceView) -> Animation:
        return animate(self.display, self.host, event, after)

    def prompt(self) -> Text:
        return self._input.prompt()

    def actions(self) -> list[Action]:
        return self._input.actions()

    def forced_moves(self) -> list[str]:
        """The draw, a roll that shows one value, and Dynamite with one target."""
        return list(self.moves) if len(self.moves) == 1 else []

    def suggest(self, moves: Sequence[str]) -> None:
        self.display.selected = parse_move(moves[0])
