"""One player's record against each rogue."""

from game.ai.rogues import ROGUES
from game.catalogue import menu_order
from game.profile.career import Career
from game.scenes.common.app import App
from game.scenes.common.rogue_cards import rogue_card, rogue_cells
from game.scenes.players.records import Records
from game.scenes.players.whose_page import draw_whose_page
from game.text import Text, tr
from game.ui import pickers
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.typeset import NOTE


class RoguesPage:
    def __init__(self, app: App, records: Records) -> None:
        self._app, self._records = app, records
        self._games, self._game = [None, *menu_order()], 0

    def enter(self) -> None:
        player, game = self._records.chosen, self._games[self._game]
        name, game_id = player.name if player else "", game.id if game else None
        career = Career(self._records.results, name, game_id)
        self._tallies = {rogue: career.against_rogue(rogue) for rogue in ROGUES}

    def announcement(self) -> Text:
        if player := self._records.chosen:
            return tr("The record of {who} against the rogues", who=player.name)
        return tr("Finish a game, and it shows here.")

    def draw(self, c: Canvas, room: Box, footer: Box) -> None:
        tabs = room._replace(h=60)
        draw_whose_page(c, footer.part(0, 6, 370, 60), self._app, self._records, self.enter)
        titles = [str(game.title) if game else tr("All games") for game in self._games]
        pickers.segmented(c, "game", tabs, tr("Game"), titles, self._game, self._choose_game)
        for rogue, cell in rogue_cells(room.part(0, 76, room.w, room.h - 76)):
            rogue_card(c, cell, rogue, self._tallies[rogue])
        note = tr("Practice games and lessons are not counted")
        c.paragraph(note, footer.part(400, 0, footer.w - 400, footer.h), NOTE, middle=True)

    def _choose_game(self, index: int) -> None:
        self._game = index
        self.enter()
