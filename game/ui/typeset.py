"""Fitting text into a space, and turning it into a picture. All measures here are pixels."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import islice
from typing import Final, Literal, NamedTuple

import pygame
from pygame import Surface

from game.text import Span, Text, spans_of
from game.text.direction import ISOLATE, has_right_to_left, isolated
from game.ui import fonts, palette, segments
from game.ui.art import blank
from game.ui.cache import PICTURES
from game.ui.fonts import Face
from game.ui.geometry import polar

Align = Literal["left", "centre", "right"]

SMALLEST: Final = 12
LEADING: Final = 1.26
_CAP_HEIGHT: Final = 0.7
_SMALLEST_SHARE: Final = 0.62
_WORDS: Final = re.compile(rf"\n| +|(?:{ISOLATE.pattern}|[^ \n])+")
"""A right-to-left name stays on one line, where its order is plain to see."""
_UNSPACED_SCRIPT: Final = re.compile("[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef]")
"""Chinese and Japanese, whose lines end between letters."""
_TALL_SCRIPT: Final = re.compile("[\u0600-\u17ff]")
"""From Arabic to Khmer, letters are stacked far above and below the line."""


class Style(NamedTuple):
    size: float = 26
    colour: str = palette.PARCHMENT
    face: Face = Face.MEDIUM
    accent: str = palette.GOLD
    """The colour of stressed words."""
    outline: str | None = None
    gilt: bool = False
    """Raised gold lettering."""

    def but(self, size: float | None = None, colour: str | None = None) -> "Style":
        return Style(size or self.size, colour or self.colour, *self[2:])

    def face_of(self, span: Span) -> Face:
        return Face.BOLD if span.strong and self.face is not Face.DISPLAY else self.face


BODY: Final = Style()
LABEL: Final = Style(24, face=Face.SEMIBOLD)
NOTE: Final = Style(22, palette.MUTED)
NAME: Final = Style(28, face=Face.DISPLAY)
HEADING: Final = Style(30, palette.GOLD, Face.DISPLAY)
GILT: Final = Style(64, palette.WHITE, Face.DISPLAY, gilt=True)
INKED: Final = Style(26, palette.INK, Face.REGULAR, accent=palette.RED_INK)

Line = tuple[Span, ...]


class TextLayout(NamedTuple):
    """Text broken into lines at a size."""

    lines: tuple[Line, ...]
    size: int
    width: int
    is_cut: bool = False

    @property
    def height(self) -> int:
        return round(self.size * (1 + LEADING * (len(self.lines) - 1)))

    @property
    def margin(self) -> int:
        """The room around the picture for accents, tails and outlines."""
        is_tall = any(_TALL_SCRIPT.search(span.text) for line in self.lines for span in line)
        return self.size * (2 if is_tall else 1) // 3 + 1


@lru_cache(2048)
def fit(
    text: Text, style: Style, sizes: tuple[int, int], width: int, height: int | None
) -> TextLayout:
    """The largest layout that fits, or else one that ends in an ellipsis.

    `sizes` are the style's own and the one that is wished for. With no `height`, it is one line.
    """
    smallest = max(SMALLEST, round(sizes[0] * _SMALLEST_SHARE))
    spans = spans_of(text)
    if len(spans) > 1:
        spans = tuple(Span(isolated(span.text), span.strong) for span in spans)
    size = max(sizes[1], smallest)
    while True:
        lines = (spans,) if height is None else _wrap(spans, style, size, width)
        layout = TextLayout(lines, size, max(_width(line, style, size) for line in lines))
        if layout.width <= width and (height is None or layout.height <= max(height, size)):
            return layout
        if size == smallest:
            break
        # Each size tried is a font to open, so a wide line skips to about the right one.
        size = max(smallest, min(size - 1, size * width // max(1, layout.width) + 1))
    room = 1 if height is None else max(1, int((height / size - 1) / LEADING) + 1)
    kept = tuple(
        _with_ellipsis(line, style, size, width, is_last=number == room < len(lines))
        for number, line in enumerate(lines[:room], 1)
    )
    return TextLayout(kept, size, max(_width(line, style, size) for line in kept), is_cut=True)


def picture(layout: TextLayout, style: Style, align: Align) -> Surface:
    return PICTURES.get((layout, style, align), lambda: _paint(layout, style, align))


def offset(room: float, used: float, align: Align) -> float:
    return {"left": 0, "centre": (room - used) / 2, "right": room - used}[align]


def _width(line: Line, style: Style, size: int) -> int:
    return sum(fonts.width(span.text, style.face_of(span), size) for span in line)


def _wrap(spans: Line, style: Style, size: int, width: int) -> tuple[Line, ...]:
    # Measuring after every word is slow, and most texts need no break but their own.
    lines = _break(spans, lambda _line: False)
    if all(_width(line, style, size) <= width for line in lines):
        return lines
    return _break(spans, lambda line: _width(line, style, size) > width)


def _break(spans: Line, is_too_wide: Callable[[Line], bool]) -> tuple[Line, ...]:
    lines: list[Line] = [()]
    for gap, word in _words(spans):
        longer = _merged((*lines[-1], Span(gap), *word)) if lines[-1] else word
        if gap == "\n" or (lines[-1] and is_too_wide(longer)):
            lines.append(word)
        else:
            lines[-1] = longer
    return tuple(lines)


def _words(spans: Line) -> list[tuple[str, Line]]:
    """Each word with the gap before it. A word can change its stress midway, as "**5**." does."""
    words: list[tuple[str, Line]] = [("", ())]
    for span in spans:
        for piece in _WORDS.findall(span.text):
            if piece.isspace():
                words.append((piece, ()))
            else:
                words[-1] = (words[-1][0], (*words[-1][1], Span(piece, span.strong)))
    return [
        ("" if number else gap, part)
        for gap, word in words
        for number, part in enumerate(_unbreakable_parts(word))
    ]


def _unbreakable_parts(word: Line) -> list[Line]:
    text = "".join(span.text for span in word)
    if not _UNSPACED_SCRIPT.search(text) or has_right_to_left(text):
        return [word]
    characters = (Span(character, span.strong) for span in word for character in span.text)
    return [tuple(islice(characters, len(piece))) for piece in segments.unbreakable_pieces(text)]


def _merged(line: Line) -> Line:
    merged: list[Span] = []
    for span in line:
        if merged and (merged[-1].strong == span.strong or not span.text.strip()):
            merged[-1] = Span(merged[-1].text + span.text, merged[-1].strong)
        else:
            merged.append(span)
    return tuple(merged)


def _with_ellipsis(line: Line, style: Style, size: int, width: int, is_last: bool) -> Line:
    if not is_last and _width(line, style, size) <= width:
        return line
    while line and _width((*line, Span("…")), style, size) > width:
        rest = "".join(segments.letters(line[-1].text)[:-1]).rstrip()
        line = (*line[:-1], Span(rest, line[-1].strong)) if rest else line[:-1]
    if line and has_right_to_left(line[-1].text):
        # As part of the name, it is drawn where the name ends: on the left.
        return (*line[:-1], Span(line[-1].text + "…", line[-1].strong))
    return (*line, Span("…"))


def _paint(layout: TextLayout, style: Style, align: Align) -> Surface:
    size, margin = layout.size, layout.margin
    letters = blank((layout.width + 2 * margin, layout.height + 2 * margin))
    for number, line in enumerate(layout.lines):
        x = margin + round(offset(layout.width, _width(line, style, size), align))
        y = margin + round(size * ((1 + _CAP_HEIGHT) / 2 + LEADING * number))
        for span in line:
            face, colour = style.face_of(span), style.accent if span.strong else style.colour
            fonts.write(letters, span.text, face, size, colour, x, y)
            x += fonts.width(span.text, face, size)
    if style.gilt:
        return _in_gold(letters, size, margin)
    if style.outline:
        outlined = _outline(letters, style.outline, max(1.0, size * 0.055), size * 0.05)
        outlined.blit(letters)
        return outlined
    return letters


def _in_gold(letters: Surface, size: int, margin: int) -> Surface:
    raised = _outline(letters, "#1A0E08", size * 0.052, size * 0.078)
    raised.blit(_recoloured(letters, palette.BRONZE), (0, round(size * 0.043)))
    tones = blank((1, 3))
    for row, colour in enumerate(("#FFF3CC", palette.GOLD, palette.BRASS)):
        tones.set_at((0, row), colour)
    sheen = pygame.transform.smoothscale(tones, (letters.width, letters.height - 2 * margin))
    letters.blit(sheen, (0, margin), special_flags=pygame.BLEND_RGB_MULT)
    tails = (0, letters.height - margin, letters.width, margin)
    letters.fill(palette.BRASS, tails, pygame.BLEND_RGB_MULT)
    raised.blit(letters)
    return raised


def _outline(letters: Surface, colour: str, radius: float, drop: float) -> Surface:
    outline, recoloured = blank(letters.size), _recoloured(letters, colour)
    for degrees in range(0, 360, 30):
        x, y = polar((0, drop), radius, degrees)
        outline.blit(recoloured, (round(x), round(y)))
    return outline


def _recoloured(letters: Surface, colour: str) -> Surface:
    recoloured = letters.copy()
    recoloured.fill("#000000", special_flags=pygame.BLEND_RGB_MULT)
    recoloured.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return recoloured
