"""Joins the display state to its drawing, animation and input."""

from collections.abc import Sequence

from game.rules.clip.moves import SILENCE
from game.rules.clip.phases import Phase
from game.rules.clip.view import ClipView
from game.rules.core import Event
from game.tables.clip import prompts
from game.tables.clip.animations import animate
from game.tables.clip.display import Display
from game.tables.clip.drawing import draw_table
from game.tables.clip.selection import Selection
from game.tables.table import Host, Table
from game.text import Text
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.motion import Animation


class ClipTable(Table[ClipView]):
    def __init__(self, host: Host, view: ClipView) -> None:
        self.display = Display(host.seats, view)
        self.selection = Selection(self.display, host)
        super().__init__(host, view)

    @property
    def caption(self) -> Text:
        return self.display.caption

    def settle(self) -> None:
        self.display.show(self.view)
        if self.moves:
            self.selection.begin()

    def draw(self, c: Canvas) -> None:
        draw_table(c, self.display, self.selection if self.moves else None)

    def prompt(self) -> Text:
        return prompts.prompt(self.selection) if self.moves else ""

    def actions(self) -> list[Action]:
        return prompts.actions(self.selection) if self.moves else []

    def animate(self, event: Event, after: ClipView) -> Animation:
        return animate(self.display, self.host, event, after, self.upcoming)

    def suggest(self, moves: Sequence[str]) -> None:
        self.selection.suggest(moves)

    def update(self, seconds: float) -> bool:
        moved = [self.display.film.glide(seconds)]
        moved += [hand.update(seconds) for hand in self.display.hands]
        return (bool(self.moves) and self.selection.update(seconds)) or any(moved)

    def parting_moves(self) -> list[str]:
        return [SILENCE] if self.view.phase is Phase.VOW else []
