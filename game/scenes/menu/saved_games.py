"""The list of saved games."""

import sys
from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Final

from game.catalogue import CATALOGUE
from game.match.record import TITLE_LENGTH, BadRecord
from game.profile.exports import export
from game.profile.folders import StorageError
from game.profile.listing import SavedGame
from game.profile.record_files import read_record_bytes
from game.scenes.common.app import App
from game.scenes.common.cabin import draw_cabin
from game.scenes.common.dialog import Dialog, card
from game.scenes.common.folder_action import open_folder_action
from game.scenes.common.rule_names import RULE_NAMES
from game.scenes.common.screen import Overlay, Screen, sheet
from game.scenes.common.seat_widgets import score_line, score_line_width
from game.scenes.common.spelling import SpellingScene
from game.scenes.menu.saved_game_labels import progress_of, title_of
from game.text import Message, Text, joined, tr, tr_n
from game.text.dates import date_and_time
from game.ui import palette, widgets
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.forms import Entry
from game.ui.geometry import Box
from game.ui.scroll import BAR_ROOM, Scroller
from game.ui.typeset import BODY, LABEL, NAME, NOTE

_PITCH: Final = 124
_NONE_YET: Final = Message("Games are saved here by themselves, after every move.")


class SavedGamesScene(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games = app.profile.library.listing()
        self._chosen = 0
        self._scroller = Scroller("games")
        self.focus.focused_id = "game:0"

    def announcement(self) -> Text:
        return self.app.profile.library.problem or tr_n(
            "{count} saved game", "{count} saved games", len(self._games)
        )

    def draw(self, c: Canvas) -> None:
        draw_cabin(c)
        note = tr("Drop a .rogue file on the window to open it")
        room = sheet(c, Box(200, 28, 1520, 1026), tr("Saved games"), note, self._actions())
        if not self._games:
            c.paragraph(
                self.app.profile.library.problem or str(_NONE_YET),
                room,
                BODY.but(30),
                "centre",
                middle=True,
            )
        with self._scroller.showing(c, room, len(self._games) * _PITCH) as in_sight:
            # One row beyond each end, so that the keys can step to it.
            first = max(0, int((in_sight.y - room.y) // _PITCH) - 1)
            for index in range(len(self._games))[first : first + int(room.h // _PITCH) + 4]:
                self._draw_row(
                    c, index, room.part(4, 4 + index * _PITCH, room.w - BAR_ROOM - 8, _PITCH - 12)
                )

    def _actions(self) -> list[Action]:
        if not self._games:
            return [self.back()]
        saved = self._games[self._chosen]
        is_over = saved.summary and saved.summary.over
        return [
            self.back(),
            Action(tr("Delete"), partial(self._ask_to_delete, saved), _delete_key(), id="delete"),
            Action(
                tr("Export"), partial(self._export, saved), "E", why_not=saved.problem, id="export"
            ),
            Action(
                tr("Rename"),
                partial(self._ask_for_title, saved),
                "N",
                why_not=saved.problem,
                id="rename",
            ),
            Action(
                tr("Open") if is_over else tr("Resume"),
                partial(self.app.navigator.open_file, saved.path),
                primary=True,
                id="open",
            ),
        ]

    def _draw_row(self, c: Canvas, index: int, box: Box) -> None:
        saved, is_chosen = self._games[index], index == self._chosen
        press = (
            partial(self.app.navigator.open_file, saved.path)
            if is_chosen
            else partial(self._choose, index, box)
        )
        rules = str(RULE_NAMES.get(saved.preset_name, ""))
        label = joined([title_of(saved), rules, saved.problem or progress_of(saved)], "\n")
        control = Control(f"game:{index}", box, label, press, tip=saved.problem, radius=16)
        control.on_focus = lambda: self._choose(index, box) if self.focus.by_keys else None
        touch = c.control(control)
        widgets.row(c, box, palette.GOLD if touch.hovered else palette.EDGE, lit=is_chosen)
        if saved.game in CATALOGUE:
            c.sprite_in(f"common/cover-{saved.game}", box.part(14, 10, 72, box.h - 20))
        right = box.part(790, 0, box.w - 814, box.h)
        c.text(title_of(saved), box.part(106, 12, 660, 46), NAME.but(32), may_cut=True)
        style = NOTE.but(24, palette.BAD if saved.problem else None)
        status = saved.problem or progress_of(saved)
        used = c.text(status, box.part(106, 62, 660, 38), style, may_cut=True)
        c.text(_when(saved.updated), right.part(250, 16, right.w - 250, 38), LABEL, "right")
        c.text(rules, right.part(0, 16, 240, 38), NOTE.but(24))
        if saved.seats:
            scores = saved.summary.scores if saved.summary else ()
            # Long names borrow the room that the status leaves.
            wish = right.right - score_line_width(c, saved.seats, scores) - 1
            left = min(right.x, max(wish, used.right + 24))
            score_line(c, Box(left, box.y + 64, right.right - left, 34), saved.seats, scores)

    def _choose(self, index: int, box: Box) -> None:
        self._chosen = index
        self._scroller.reveal(box)

    def _ask_to_delete(self, saved: SavedGame) -> None:
        delete = partial(self._change, partial(self.app.profile.library.delete, saved.path))
        choices = [
            Action(tr("Delete"), delete, "D", id="delete"),
            Action(tr("Keep it"), self.stack.pop, "Esc", primary=True, id="keep-it"),
        ]
        text = joined(
            [tr("“{title}” will be gone for good.", title=title_of(saved)), self._cost_of(saved)]
        )
        self.stack.push(Dialog(self.app, tr("Delete this game?"), text, choices))

    def _cost_of(self, saved: SavedGame) -> str:
        """What deleting an unfinished challenge gives up."""
        if saved.practice or (saved.summary and saved.summary.over):
            return ""
        if self.app.voyages.note_begun(saved.identity):
            return tr("This leg of the Voyage cannot be started again, so you would give it up.")
        if any(saved.identity == it.id for it in self.app.profile.statistics.daily_attempts()):
            return tr("Only the first attempt at a Daily counts, so you would give it up.")
        return ""

    def _ask_for_title(self, saved: SavedGame) -> None:
        def rename(title: str) -> None:
            self._change(partial(self.app.profile.library.rename, saved.path, title))

        self.stack.push(_RenameScene(self.app, title_of(saved), rename))

    def _change(self, change: Callable[[], object]) -> None:
        try:
            change()
        except (BadRecord, StorageError) as problem:
            self.stack.notify(str(problem))
        self._games = self.app.profile.library.listing()
        self._chosen = max(0, min(self._chosen, len(self._games) - 1))
        self.stack.pop()

    def _export(self, saved: SavedGame) -> None:
        try:
            path = export(read_record_bytes(saved.path), self.app.profile.folders.exports)
        except (BadRecord, StorageError) as problem:
            self.stack.notify(str(problem))
            return
        done = Action(tr("OK"), self.stack.pop, "Esc", primary=True, id="ok")
        actions = [open_folder_action(self.stack, path.parent), done]
        self.stack.push(
            Dialog(self.app, tr("Exported"), tr("A copy is in {file}", file=path), actions)
        )


class _RenameScene(Overlay):
    def __init__(self, app: App, title: str, rename: Callable[[str], object]) -> None:
        super().__init__(app)
        self._entry, self._rename = Entry("title", tr("Title"), title, TITLE_LENGTH), rename
        self.focus.focused_id = self._entry.id

    def announcement(self) -> Text:
        return tr("Rename this game")

    def draw(self, c: Canvas) -> None:
        rename = Action(
            tr("Rename"), lambda: self._rename(self._entry.text), primary=True, id="rename"
        )
        room = card(c, tr("Rename this game"), 68, [self.back(tr("Cancel")), rename])
        self._entry.draw(
            c, room, spell=lambda: self.stack.push(SpellingScene(self.app, self._entry))
        )


def _delete_key() -> str:
    """The key marked "delete" on a Mac is Backspace, and its laptops have no other."""
    return "Backspace" if sys.platform == "darwin" else "Del"


def _when(updated: str) -> str:
    try:
        moment = datetime.fromisoformat(updated).astimezone()
    except (OverflowError, OSError, ValueError):
        return ""
    return date_and_time(moment)
