"""The text, caret and selection of a one-line field, and what the editing keys do to them."""

import re
import sys
import unicodedata
from itertools import accumulate
from typing import Final

import pygame

from game.ui import segments
from game.ui.keys import is_command

_WORD: Final = re.compile(r"\S+")
_DIRECTION_CONTROLS: Final = re.compile("[\u202a-\u202e\u2066-\u2069]")


class LineEditor:
    """Positions are indices into `text`, and never fall inside a letter such as "प्रि"."""

    def __init__(self, text: str, limit: int) -> None:
        self.text, self.limit = text, limit
        self.anchor, self.caret = 0, len(text)
        """The selection lies between these. At first it is everything."""
        self._history: list[str] = []

    @property
    def selection(self) -> slice:
        return slice(*sorted((self.anchor, self.caret)))

    def move_to(self, position: int, *, selecting: bool = False) -> None:
        self.caret = position
        if not selecting:
            self.anchor = position

    def select_word(self) -> None:
        for word in _WORD.finditer(self.text):
            if word.start() <= self.caret <= word.end():
                self.anchor, self.caret = word.span()

    def insert(self, typed: str) -> None:
        """Put it in place of the selection: as many whole letters as there is room for."""
        before, after = self.text[: self.selection.start], self.text[self.selection.stop :]
        for letter in segments.letters(on_one_line(typed)):
            if len(before + letter + after) > self.limit:
                break
            before += letter
        if before + after != self.text:
            self._history.append(self.text)
        self.text = before + after
        self.move_to(next(stop for stop in self._stops() if stop >= len(before)))

    def key_down(self, key: int, mod: int) -> None:
        is_shifted = bool(mod & pygame.KMOD_SHIFT)
        match key:
            case pygame.K_a if is_command(mod):
                self.anchor, self.caret = 0, len(self.text)
            case pygame.K_c | pygame.K_INSERT if is_command(mod):
                self._copy()
            case pygame.K_x if is_command(mod):
                self._cut()
            case pygame.K_DELETE if is_shifted:
                self._cut()
            case pygame.K_v if is_command(mod):
                self._paste()
            case pygame.K_INSERT if is_shifted:
                self._paste()
            case pygame.K_z if is_command(mod) and self._history:
                self.text = self._history.pop()
                self.move_to(len(self.text))
            case pygame.K_HOME | pygame.K_END:
                self.move_to(0 if key == pygame.K_HOME else len(self.text), selecting=is_shifted)
            case pygame.K_LEFT | pygame.K_RIGHT:
                is_forward = (key == pygame.K_RIGHT) != segments.runs_right_to_left(self.text)
                self._step(is_forward, mod)
            case pygame.K_BACKSPACE | pygame.K_DELETE:
                self._delete(key == pygame.K_DELETE, mod)

    def _step(self, is_forward: bool, mod: int) -> None:
        is_shifted = bool(mod & pygame.KMOD_SHIFT)
        if self.anchor != self.caret and not is_shifted:
            self.move_to(self.selection.stop if is_forward else self.selection.start)
        else:
            self.move_to(self._next_stop(is_forward, mod), selecting=is_shifted)

    def _delete(self, is_forward: bool, mod: int) -> None:
        if self.anchor == self.caret:
            self.anchor = self._next_stop(is_forward, mod)
            doomed = self.text[self.selection]
            if not is_forward and doomed[:1].isalpha() and not _is_by_words(mod) | _is_to_end(mod):
                # A vowel sign or an accent was typed on its own, so it is taken back on its own.
                self.anchor = self.caret - 1
        self.insert("")

    def _next_stop(self, is_forward: bool, mod: int) -> int:
        if _is_to_end(mod):
            stops = []
        elif _is_by_words(mod):
            stops = [word.span()[is_forward] for word in _WORD.finditer(self.text)]
        else:
            stops = self._stops()
        if is_forward:
            return min((stop for stop in stops if stop > self.caret), default=len(self.text))
        return max((stop for stop in stops if stop < self.caret), default=0)

    def _stops(self) -> list[int]:
        return list(accumulate(map(len, segments.letters(self.text)), initial=0))

    def _copy(self) -> None:
        if selected := self.text[self.selection]:
            pygame.scrap.put_text(selected)

    def _cut(self) -> None:
        self._copy()
        self.insert("")

    def _paste(self) -> None:
        if pasted := pygame.scrap.get_text():
            self.insert(pasted[: 10 * self.limit])


def on_one_line(text: str) -> str:
    """Without line ends and controls, also those that would turn a sentence round."""
    kept = (c for c in text if unicodedata.category(c) not in ("Cc", "Cs", "Zl", "Zp"))
    return _DIRECTION_CONTROLS.sub("", "".join(kept))


def _is_by_words(mod: int) -> bool:
    return bool(mod & (pygame.KMOD_ALT if sys.platform == "darwin" else pygame.KMOD_CTRL))


def _is_to_end(mod: int) -> bool:
    return bool(mod & pygame.KMOD_GUI)
