"""The button that says whose statistics a page shows, and offers another player's."""

from collections.abc import Callable

from game.profile.players import KnownPlayer
from game.scenes.common.app import App
from game.scenes.common.player_dialogs import ChoosePlayerScene
from game.scenes.common.player_widgets import player_button
from game.scenes.players.records import Records
from game.text import tr
from game.ui.canvas import Canvas
from game.ui.geometry import Box


def draw_whose_page(
    c: Canvas, box: Box, app: App, records: Records, on_change: Callable[[], object]
) -> None:
    def choose(player: KnownPlayer) -> None:
        records.choose(player)
        on_change()

    def ask() -> None:
        app.stack.push(ChoosePlayerScene(app, tr("Whose statistics?"), records.players, choose))

    if player := records.chosen:
        label = tr("{who}. Press for another player.", who=player.name)
        player_button(c, box, player, ask, label=label, opens_list=True)
