"""The statistics: the group's standings, each player's record, and the players themselves."""

from typing import Final, Protocol

from game.profile.leaderboard import is_between_people
from game.scenes.common.app import App
from game.scenes.common.cabin import draw_cabin
from game.scenes.common.screen import Screen, sheet
from game.scenes.players.career_page import CareerPage
from game.scenes.players.group_page import GroupPage
from game.scenes.players.players_page import PlayersPage
from game.scenes.players.records import Records
from game.scenes.players.rogues_page import RoguesPage
from game.text import Text, tr
from game.ui import buttons, pickers
from game.ui.canvas import Canvas
from game.ui.geometry import Box

_GROUP_PAGE: Final = 0
_CAREER_PAGE: Final = 1


class _Page(Protocol):
    def enter(self) -> None:
        """The records may have changed since it was last shown."""

    def announcement(self) -> Text: ...

    def draw(self, c: Canvas, room: Box, footer: Box) -> None: ...


class StatisticsScene(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        records = Records(app.profile)
        self._pages: list[_Page] = [
            GroupPage(records, app.profile.now()),
            CareerPage(app, records),
            PlayersPage(app, records),
            RoguesPage(app, records),
        ]
        was_group_game = bool(records.results) and is_between_people(records.results[-1])
        self.show_page(_GROUP_PAGE if was_group_game else _CAREER_PAGE)

    def show_page(self, index: int) -> None:
        self._page = index
        self._pages[index].enter()

    def announcement(self) -> Text:
        return self._pages[self._page].announcement()

    def draw(self, c: Canvas) -> None:
        draw_cabin(c)
        room = sheet(c, Box(60, 28, 1800, 1026), tr("Statistics"), "", [])
        titles = [tr("The group"), tr("One player"), tr("Names and faces"), tr("The rogues")]
        tabs = Box(room.right - 1160, 66, 1160, 64)
        pickers.segmented(c, "page", tabs, tr("Page"), titles, self._page, self.show_page)
        footer = Box(room.x, room.bottom + 22, room.w, 72)
        with c.enlarged(False):
            left = footer.w - buttons.button_width(c, self.back()) - 20
        self._pages[self._page].draw(c, room, footer._replace(w=left))
        with c.enlarged(False):
            buttons.button_row(c, [self.back()], footer)
