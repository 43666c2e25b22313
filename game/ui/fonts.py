"""Our typefaces, and the other fonts and pictures that spell what they cannot."""

import unicodedata
from enum import StrEnum
from functools import cache, lru_cache
from pathlib import Path
from typing import Final, NamedTuple

import pygame
import pygame.freetype
from pygame import Surface

from game.ui import art
from game.ui.assets import package_folder

FALLBACK_FONTS: Final = (
    "NotoSans-Bold.ttf",
    "NotoSansArabic-Bold.ttf",
    "NotoSansHebrew-Bold.ttf",
    "NotoSansGeorgian-Bold.ttf",
    "NotoSansSC-Bold.otf",
    "NotoSansKR-Bold.ttf",
)
"""Of those that pygame-gui ships, in the order in which they are tried."""

_RIGHT_TO_LEFT: Final = {"NotoSansArabic-Bold.ttf": "Arab", "NotoSansHebrew-Bold.ttf": "Hebr"}
_LONGEST_EMOJI: Final = 10
_EMOJI_ADVANCE: Final = 1.15


class Face(StrEnum):
    REGULAR = "FiraSans-Regular.ttf"
    ITALIC = "FiraSans-Italic.ttf"
    MEDIUM = "FiraSans-Medium.ttf"
    SEMIBOLD = "FiraSans-SemiBold.ttf"
    BOLD = "FiraSans-Bold.ttf"
    DISPLAY = "Fraunces[SOFT,WONK,opsz,wght].ttf"

    @property
    def path(self) -> Path:
        package = "fontpkg_fraunces" if self is Face.DISPLAY else "fontpkg_fira_sans"
        return package_folder(package) / "files" / self.value


class _Run(NamedTuple):
    text: str
    font: Path | None
    """None for an emoji."""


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
            font = _font(run.font, size)
            target.blit(font.render(run.text, True, colour), (x, y - font.get_ascent()))
        x += advance


def _run_width(run: _Run, size: int) -> int:
    if run.font is None:
        return round(size * _EMOJI_ADVANCE)
    return _font(run.font, size).size(run.text)[0]


@lru_cache(2048)
def _runs(text: str, face: Face) -> tuple[_Run, ...]:
    own = face.path
    if text.isprintable() and all(c.isascii() or (c != "\ufe0f" and _has(own, c)) for c in text):
        return (_Run(text, own),)
    if face is Face.DISPLAY and not all(_has(face.path, c) for c in text if c.isalpha()):
        face = Face.BOLD
    runs: list[_Run] = []
    while text:
        run = _first_run(text, face, runs[-1].font if runs else None)
        text = text[len(run.text) :]
        if run.font and unicodedata.category(run.text) in ("Cc", "Cf", "Cs"):
            continue
        if runs and run.font and runs[-1].font == run.font:
            run = _Run(runs.pop().text + run.text, run.font)
        runs.append(run)
    return tuple(runs)


def _first_run(text: str, face: Face, font_so_far: Path | None) -> _Run:
    """One character with the font that has it, or one whole emoji."""
    first = text[0]
    if first.isspace() and font_so_far:
        # Staying in the font keeps the words of a right-to-left name in their order.
        return _Run(first, font_so_far)
    if not _has(face.path, first) or text[1:2] == "\ufe0f":
        for length in range(min(len(text), _LONGEST_EMOJI), 0, -1):
            if art.emoji_file(text[:length]):
                return _Run(text[:length], None)
    others = (package_folder("pygame_gui") / "data" / name for name in FALLBACK_FONTS)
    fonts = (face.path, Face.BOLD.path, *others)
    return _Run(first, next((font for font in fonts if _has(font, first)), face.path))


@lru_cache(8192)
def _has(font: Path, character: str) -> bool:
    if unicodedata.category(character) in ("Cc", "Cs"):
        return True
    return _glyph_table(font).get_metrics(character)[0] is not None


@cache
def _glyph_table(path: Path) -> pygame.freetype.Font:
    # Only the freetype module tells a missing glyph from a present one.
    pygame.freetype.init()
    return pygame.freetype.Font(path, 12)


@lru_cache(80)
def _font(path: Path, size: int) -> pygame.font.Font:
    pygame.font.init()
    font = pygame.font.Font(path, size)
    if script := _RIGHT_TO_LEFT.get(path.name):
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL)
    return font
