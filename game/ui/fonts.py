"""Our typefaces, and measuring and drawing one line of text in any script."""

from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import accumulate, groupby, pairwise
from pathlib import Path
from typing import Final, NamedTuple

import pygame
from pygame import Surface

from game.ui import art, segments
from game.ui.assets import package_folder
from game.ui.fallback_fonts import FontFile, fallbacks_for, has_glyphs, is_invisible

_EMOJI_ADVANCE: Final = 1.15
_AS_EMOJI: Final = "\N{VARIATION SELECTOR-16}"
_JOINER: Final = "\N{ZERO WIDTH JOINER}"
_NON_JOINER: Final = "\N{ZERO WIDTH NON-JOINER}"
_SIZE_PER_BOLD_PIXEL: Final = 26


class Face(StrEnum):
    REGULAR = "FiraSans-Regular.ttf"
    ITALIC = "FiraSans-Italic.ttf"
    MEDIUM = "FiraSans-Medium.ttf"
    SEMIBOLD = "FiraSans-SemiBold.ttf"
    BOLD = "FiraSans-Bold.ttf"
    DISPLAY = "Fraunces[SOFT,WONK,opsz,wght].ttf"

    @cached_property
    def path(self) -> Path:
        package = "fontpkg_fraunces" if self is Face.DISPLAY else "fontpkg_fira_sans"
        return package_folder(package) / "files" / self.value


class LetterSpan(NamedTuple):
    """Where a letter is drawn. In right-to-left text, its `start` is on the right."""

    offset: int
    """The index of its first character in the text."""
    start: int
    end: int


class _Run(NamedTuple):
    """A stretch of text with one font and one direction, which is shaped as a whole."""

    text: str
    font: FontFile | None
    """None for an emoji."""
    level: int = 0
    """See `segments.direction_levels`."""


@lru_cache(4096)
def width(text: str, face: Face, size: int) -> int:
    return sum(_run_width(run, size) for run in _runs(text, face))


def write(target: Surface, text: str, face: Face, size: int, colour: str, x: int, y: int) -> None:
    """Draw `text` from `x`, standing on the baseline `y`."""
    for run in _runs(text, face):
        advance = _run_width(run, size)
        if run.font is None:
            target.blit(art.emoji(run.text, size), (x + (advance - size) // 2, y - size * 0.86))
        elif advance:
            font = _font(run.font, size, run.level % 2 == 1)
            picture = font.render(run.text, True, colour)
            # SDL_ttf's own emboldening moves marks off their letters, so this strikes again.
            is_thickened = run.font.is_light and face in (Face.BOLD, Face.DISPLAY)
            for shift in range(1 + is_thickened * round(size / _SIZE_PER_BOLD_PIXEL)):
                target.blit(picture, (x + shift, y - font.get_ascent()))
        x += advance


@lru_cache(16)
def letter_spans(text: str, face: Face, size: int) -> tuple[LetterSpan, ...]:
    """Where `write` puts each letter, in reading order: for a caret and a selection."""
    groups = _grouped_letters(text, face)
    spans, x = [], 0
    for group in segments.left_to_right(groups, [group[0][1].level for group in groups]):
        run = _joined(group)
        whole, edges = _run_width(run, size), [0]
        for count in range(1, len(group)):
            head = _joined(group[:count])
            if run.font and run.font.script == "Arab" and group[count][1].text[:1].isalpha():
                # On its own, the last letter would take its wider, final form.
                head = head._replace(text=head.text + _JOINER)
            edges.append(min(whole, max(edges[-1], _run_width(head, size))))
        places = [x + (whole - edge if run.level % 2 else edge) for edge in (*edges, whole)]
        for (index, _), (start, end) in zip(group, pairwise(places), strict=True):
            spans.append(LetterSpan(index, start, end))
        x += whole
    return tuple(sorted(spans))


@lru_cache(64)
def missing_letters(text: str) -> tuple[str, ...]:
    """The letters of `text` that no font has, each once. They are drawn as boxes."""
    runs = [(letter, _run_for(letter, Face.BOLD, None)) for letter in segments.letters(text)]
    missing = [letter for letter, run in runs if run.font and not has_glyphs(run.font.path, letter)]
    return tuple(dict.fromkeys(missing))


def _run_width(run: _Run, size: int) -> int:
    if run.font is None:
        return round(size * _EMOJI_ADVANCE)
    return _font(run.font, size, run.level % 2 == 1).size(run.text)[0]


@lru_cache(2048)
def _runs(text: str, face: Face) -> tuple[_Run, ...]:
    """From left to right."""
    own = face.path
    if text.isprintable() and all(
        c.isascii() or (c != _AS_EMOJI and has_glyphs(own, c)) for c in text
    ):
        return (_Run(text, FontFile(own)),)
    runs = [_joined(group) for group in _grouped_letters(text, face)]
    return tuple(segments.left_to_right(runs, [run.level for run in runs]))


def _grouped_letters(text: str, face: Face) -> list[list[tuple[int, _Run]]]:
    """Each letter with its index in `text`, in reading order, and grouped by run."""
    if face is Face.DISPLAY and not all(has_glyphs(face.path, c) for c in text if c.isalpha()):
        face = Face.BOLD
    letters = segments.letters(text)
    indices = accumulate(map(len, letters), initial=0)
    found: list[tuple[int, _Run]] = []
    for index, letter, level in zip(
        indices, letters, segments.direction_levels(letters), strict=False
    ):
        run = _run_for(letter, face, found[-1][1].font if found else None)
        found.append((index, run._replace(level=level)))
    # An emoji is a picture of its own, so it is grouped by its index.
    groups = groupby(found, lambda each: (each[1].font or each[0], each[1].level))
    return [list(group) for _, group in groups]


def _joined(group: list[tuple[int, _Run]]) -> _Run:
    return group[0][1]._replace(text="".join(run.text for _, run in group))


@lru_cache(8192)
def _run_for(letter: str, face: Face, font_so_far: FontFile | None) -> _Run:
    """One letter, with the font that has it."""
    if _AS_EMOJI in letter or not has_glyphs(face.path, letter):
        for length in range(len(letter), 0, -1):
            if art.emoji_file(letter[:length]):
                return _Run(letter[:length], None)
    visible = "".join(character for character in letter if not is_invisible(character))
    if font_so_far and not visible.strip() and has_glyphs(font_so_far.path, visible):
        return _Run(visible, font_so_far)
    own = FontFile(face.path), FontFile(Face.BOLD.path)
    fallbacks = fallbacks_for(visible, is_bold=face not in (Face.REGULAR, Face.ITALIC, Face.MEDIUM))
    font = next((font for font in own if has_glyphs(font.path, visible)), None) or next(
        (font for font in fallbacks if has_glyphs(font.path, visible)), own[0]
    )
    if font.script:
        # Persian and the scripts of India spell with these two.
        visible = "".join(c for c in letter if c in (_JOINER, _NON_JOINER) or not is_invisible(c))
    return _Run(visible, font)


@lru_cache(80)
def _font(file: FontFile, size: int, is_right_to_left: bool) -> pygame.font.Font:
    pygame.font.init()
    font = pygame.font.Font(file.path, size)
    if file.script:
        font.set_script(file.script)
    if is_right_to_left:
        font.set_direction(pygame.DIRECTION_RTL)
    return font
