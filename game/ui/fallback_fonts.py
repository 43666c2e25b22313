"""The Noto fonts that draw what our own typefaces cannot, and which of them has a letter."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Final, NamedTuple

import pygame.freetype

from game.ui.assets import package_folder


class FontFile(NamedTuple):
    path: Path
    script: str = ""
    """The ISO 15924 code that SDL_ttf needs in order to join and stack its letters."""
    is_light: bool = False
    """It has no bold form that SDL_ttf can open."""


_BOLD_BY_SCRIPT: Final = {"ARABIC": "Arab", "GEORGIAN": "Geor", "HEBREW": "Hebr"}
_LIGHT_BY_SCRIPT: Final = {
    "ARMENIAN": "Armn",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "ETHIOPIC": "Ethi",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "ORIYA": "Orya",
    "SINHALA": "Sinh",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAI": "Thai",
}
"""Both are keyed by the first word of a character's Unicode name, which also names the font."""
_GENERAL: Final = (
    "NotoSans-Bold.ttf",
    "NotoSansSC-Bold.otf",
    "NotoSansKR-Bold.ttf",
    "NotoSansJP-Bold.otf",
)
_COMMON_HAN: Final = re.compile("[\u4e00-\u9fa5]")
_CHINESE_REGULAR: Final = "NotoSansSC-Regular.otf"
"""Other scripts appear only in names, which are bold. Chinese has running text too."""


def all_fallbacks() -> list[FontFile]:
    """In the order in which they are tried."""
    return [*map(_bundled, _GENERAL), *_by_script().values(), _bundled(_CHINESE_REGULAR)]


def fallbacks_for(letter: str, *, is_bold: bool = True) -> Iterator[FontFile]:
    """The font of the letter's own script comes first, since only that one shapes it."""
    if own := _by_script().get(unicodedata.name(letter[0], "").partition(" ")[0]):
        yield own
    if not is_bold and unicodedata.east_asian_width(letter[0]) in "WF":
        yield _bundled(_CHINESE_REGULAR)
    yield from all_fallbacks()


def is_invisible(character: str) -> bool:
    """Whether it is a control, a joiner or a variation selector, which needs no glyph."""
    is_selector = "\ufe00" <= character <= "\ufe0f" or "\U000e0100" <= character <= "\U000e01ef"
    return is_selector or unicodedata.category(character) in ("Cc", "Cf", "Cs")


@lru_cache(8192)
def has_glyphs(font: Path, text: str) -> bool:
    if _COMMON_HAN.fullmatch(text):
        # Asking a font this large takes milliseconds a letter, and a screen has hundreds.
        return font.name.startswith("NotoSansSC")
    visible = "".join(character for character in text if not is_invisible(character))
    return None not in _glyph_table(font).get_metrics(visible)


def _bundled(name: str) -> FontFile:
    return FontFile(package_folder("pygame_gui") / "data" / name)


@cache
def _by_script() -> dict[str, FontFile]:
    bold, light = package_folder("pygame_gui") / "data", package_folder("manimgx_fonts")
    return {
        name: FontFile(bold / f"NotoSans{name.title()}-Bold.ttf", script)
        for name, script in _BOLD_BY_SCRIPT.items()
    } | {
        name: FontFile(light / f"NotoSans{name.title()}[wght].ttf", script, is_light=True)
        for name, script in _LIGHT_BY_SCRIPT.items()
    }


@cache
def _glyph_table(path: Path) -> pygame.freetype.Font:
    # Only the freetype module tells a missing glyph from a present one.
    pygame.freetype.init()
    return pygame.freetype.Font(path, 12)
