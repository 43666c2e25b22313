"""A keyboard on the screen, for writing a name with a mouse or a gamepad."""

from functools import partial
from typing import TYPE_CHECKING, Final

from game.scenes.common.dialog import card
from game.scenes.common.screen import Overlay
from game.text import Text
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.forms import Entry
from game.ui.typeset import NAME
from game.ui.widgets import Action

if TYPE_CHECKING:
    from game.scenes.app import App

_ROWS: Final = ("abcdefghijklm", "nopqrstuvwxyz", "0123456789-’!", "àáäçèéíñóöøúü")


class SpellingScene(Overlay):
    def __init__(self, app: "App", entry: Entry) -> None:
        super().__init__(app)
        self._entry = entry
        self._is_shifted = False

    def announcement(self) -> Text:
        return f"{self._entry.label}: {self._entry.text}"

    def draw(self, c: Canvas) -> None:
        entry = self._entry
        actions = [
            Action("Clear", partial(setattr, entry, "text", "")),
            Action("Shift", partial(setattr, self, "_is_shifted", not self._is_shifted)),
            Action("Space", partial(self._write, " ")),
            Action("Delete", partial(setattr, entry, "text", entry.text[:-1]), "Backspace"),
            Action("Done", self.stack.pop, "Esc", primary=True),
        ]
        room = card(c, entry.label, 420, actions, 1160)
        widgets.well(c, room._replace(h=72))
        c.text(entry.text, room.part(20, 8, room.w - 40, 56), NAME.but(36), may_cut=True)
        is_capital = self._is_shifted != (entry.text[-1:] in ("", " "))
        for letters, row in zip(
            _ROWS, room.part(0, 96, room.w, 320).rows(len(_ROWS), 10), strict=True
        ):
            for letter, box in zip(letters, row.columns(len(letters), 10), strict=True):
                shown = letter.upper() if is_capital else letter
                widgets.button(
                    c, Action(shown, partial(self._write, shown), id=f"key:{letter}"), box
                )

    def _write(self, letter: str) -> None:
        self._entry.text = (self._entry.text + letter)[: self._entry.limit]
        self._is_shifted = False
