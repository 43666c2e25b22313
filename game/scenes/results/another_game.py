"""Choosing what to play next, from the results."""

from functools import partial

from game.catalogue import menu_order
from game.match.match import Match
from game.scenes.common.app import App
from game.scenes.common.dialog import card
from game.scenes.common.game_box import draw_cover
from game.scenes.common.screen import Overlay
from game.text import Text, tr
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box


class AnotherGameScene(Overlay):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self._games = [info for info in menu_order() if info.id != match.game_id]
        self.focus.focused_id = f"game:{self._games[0].id}"

    def announcement(self) -> Text:
        return tr("What shall we play next?")

    def draw(self, c: Canvas) -> None:
        room = card(c, self.announcement(), 340, [self.back()], 270 * len(self._games))
        for info, cell in zip(self._games, room.columns(len(self._games)), strict=True):
            box, choose = Box.around(cell.centre, 240, 320), partial(self._set_up, info.id)
            control = Control(
                f"game:{info.id}", box, str(info.title), choose, tip=str(info.blurb), is_button=True
            )
            if c.control(control).active:
                widgets.halo(c, box, 6)
            draw_cover(c, info, box)

    def _set_up(self, game_id: str) -> None:
        self.app.navigator.show_menu()
        self.app.navigator.show_setup(game_id)
