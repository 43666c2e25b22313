"""The Last Castle's table: it joins the display state to drawing, animation and input."""

from collections.abc import Sequence

from game.rules.castle.moves import parse_move
from game.rules.castle.view import CastleView
from game.rules.core import Event
from game.tables.castle import animations, prompts
from game.tables.castle.display import Display
from game.tables.castle.drawing import piles
from game.tables.castle.drawing.graveyard import draw_graveyard
from game.tables.castle.drawing.home_hand import draw_home_hand
from game.tables.castle.drawing.sites import draw_sites
from game.tables.castle.selection import Selection
from game.tables.table import Host, Table
from game.text import Text
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.motion import Animation


class CastleTable(Table[CastleView]):
    def __init__(self, host: Host, view: CastleView) -> None:
        self.display = Display(host.seats, view)
        self.selection = Selection(self.display, host)
        super().__init__(host, view)

    @property
    def caption(self) -> Text:
        return self.display.caption

    def settle(self) -> None:
        self.display.show(self.view)
        self.selection.reset(self.moves)

    def draw(self, c: Canvas) -> None:
        display, selection = self.display, self.selection
        with c.enlarged():
            draw_sites(c, display, selection)
            piles.draw_deck(c, display, selection)
            piles.draw_pile(c, display, selection)
            draw_graveyard(c, display.view, display.seats)
        draw_home_hand(c, display, selection)
        if selection.is_browsing:
            piles.draw_browser(c, display, selection)

    def prompt(self) -> Text:
        return prompts.prompt(self.view, self.selection)

    def actions(self) -> list[Action]:
        return prompts.actions(self.view, self.selection)

    def animate(self, event: Event, after: CastleView) -> Animation:
        return animations.animate(self.display, self.host, event, after)

    def suggest(self, moves: Sequence[str]) -> None:
        self.selection.select(parse_move(moves[0]))

    def forced_moves(self) -> list[str]:
        return list(self.moves) if self.selection.is_forced else []

    def update(self, seconds: float) -> bool:
        if self.selection.decline_when_read(seconds):
            return True
        return self.display.hand.update(seconds) | self.display.tray.update(seconds)
