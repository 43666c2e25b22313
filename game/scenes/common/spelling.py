"""A keyboard on the screen, for writing a name with a mouse or a gamepad."""

from functools import partial
from typing import Final

from game.scenes.common.app import App
from game.scenes.common.dialog import card
from game.scenes.common.screen import Overlay
from game.text import Message, Text, tr
from game.ui import buttons, widgets
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.forms import Entry
from game.ui.typeset import NAME

# Translators: the rows of the on-screen keyboard, of 13 letters each.
_KEYS: Final = Message("abcdefghijklm nopqrstuvwxyz 0123456789-’! àáäçèéíñóöøúü")


class SpellingScene(Overlay):
    def __init__(self, app: App, entry: Entry) -> None:
        super().__init__(app)
        self._entry = entry
        self._is_shifted = False

    def announcement(self) -> Text:
        return tr("{name}: {value}", name=self._entry.label, value=self._entry.text)

    def draw(self, c: Canvas) -> None:
        entry = self._entry
        actions = [
            Action(tr("Clear"), partial(setattr, entry, "text", ""), id="clear"),
            Action(
                tr("Shift"), partial(setattr, self, "_is_shifted", not self._is_shifted), id="shift"
            ),
            Action(tr("Space"), partial(self._write, " "), id="space"),
            Action(
                tr("Delete"),
                partial(setattr, entry, "text", entry.text[:-1]),
                "Backspace",
                id="delete",
            ),
            self.done(tr("Done")),
        ]
        room = card(c, entry.label, 420, actions, 1160)
        widgets.well(c, room._replace(h=72))
        c.text(entry.text, room.part(20, 8, room.w - 40, 56), NAME.but(36), may_cut=True)
        is_capital = self._is_shifted != (entry.text[-1:] in ("", " "))
        rows = str(_KEYS).split()
        for letters, row in zip(
            rows, room.part(0, 96, room.w, 320).rows(len(rows), 10), strict=True
        ):
            for letter, box in zip(letters, row.columns(len(letters), 10), strict=True):
                shown = letter.upper() if is_capital else letter
                buttons.button(
                    c, Action(shown, partial(self._write, shown), id=f"key:{letter}"), box
                )

    def _write(self, letter: str) -> None:
        self._entry.text = (self._entry.text + letter)[: self._entry.limit]
        self._is_shifted = False
