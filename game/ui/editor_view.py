"""A field that is being typed in: its text, selection, caret and unfinished composition."""

from typing import Final

import pygame
from pygame import Rect

from game.ui import fonts, palette
from game.ui.art import blank
from game.ui.canvas import Canvas
from game.ui.fonts import Face, LetterSpan
from game.ui.geometry import Box, Point, clamp
from game.ui.line_editor import LineEditor

_FACE: Final = Face.DISPLAY
_BASELINE: Final = 0.35
"""How far below the middle of the field, as a share of the text's size."""


class EditorView:
    """It measures in pixels, and remembers its last frame in order to place a click."""

    def __init__(self, editor: LineEditor) -> None:
        self.editor = editor
        self.composition = ""
        """What an input method is still putting together. It is not part of the text yet."""
        self.composition_caret = 0
        self.is_selecting = False
        """A press began in the text, so a drag extends the selection."""
        self._rect = Rect()
        self._size = 0
        self._scrolled = 0

    def draw(self, c: Canvas, box: Box, size: int) -> None:
        self._rect, self._size = c.to_rect(box), size
        text, caret, marked = self._shown()
        spans, pen = fonts.letter_spans(text, _FACE, size), max(1, round(size / 15))
        caret_x, room = _caret_x(spans, caret), self._rect.w - pen
        furthest = max(0, fonts.width(text, _FACE, size) - room)
        self._scrolled = min(furthest, round(clamp(self._scrolled, caret_x - room, caret_x)))

        picture = blank(self._rect.size)
        line = Rect(0, 0, 0, round(size * 1.3)).move_to(centery=self._rect.h // 2)
        for offset, start, end in spans:
            if marked.start <= offset < marked.stop:
                letter = line.move_to(x=min(start, end) - self._scrolled, w=abs(end - start))
                if self.composition:
                    picture.fill(palette.GOLD, letter.move_to(y=line.bottom - pen, h=pen))
                else:
                    picture.fill(palette.SEA, letter)
        baseline = round(line.centery + size * _BASELINE)
        fonts.write(picture, text, _FACE, size, palette.PARCHMENT, -self._scrolled, baseline)
        bar = line.move_to(x=caret_x - self._scrolled, w=pen)
        pygame.draw.rect(picture, palette.HOT, bar)
        c.stamp(picture, self._rect.topleft)
        c.text_input = self._rect.move_to(x=self._rect.x + bar.x, w=pen)

    def click(self, pixel: Point, clicks: int) -> None:
        self.is_selecting = self._rect.collidepoint(pixel)
        if self.is_selecting:
            is_shifted = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
            self.editor.move_to(self._position_at(pixel), selecting=is_shifted)
            if clicks > 1:
                self.editor.select_word()
                self.is_selecting = False

    def drag_to(self, pixel: Point) -> None:
        self.editor.move_to(self._position_at(pixel), selecting=True)

    def _shown(self) -> tuple[str, int, slice]:
        """The text with any composition in it, the caret, and the part to mark."""
        text, selection = self.editor.text, self.editor.selection
        if not self.composition:
            return text, self.editor.caret, selection
        head = text[: selection.start] + self.composition
        caret = selection.start + round(clamp(self.composition_caret, 0, len(self.composition)))
        return head + text[selection.stop :], caret, slice(selection.start, len(head))

    def _position_at(self, pixel: Point) -> int:
        text, x = self.editor.text, pixel[0] - self._rect.x + self._scrolled
        spans = fonts.letter_spans(text, _FACE, self._size)
        stops = [*(span.offset for span in spans), len(text)]
        return min(stops, key=lambda stop: abs(_caret_x(spans, stop) - x))


def _caret_x(spans: tuple[LetterSpan, ...], position: int) -> int:
    """At the end of the letter before `position`, or else at the start of the first."""
    if before := [span for span in spans if span.offset < position]:
        return before[-1].end
    return spans[0].start if spans else 0
