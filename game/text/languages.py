"""The languages on offer, and the one in use."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import Final, NamedTuple

from game.text import messages

ENGLISH: Final = "en"
CATALOGUES: Final = Path(__file__).parent / "catalogues"
"""Compiled from `translations/*.po`."""


class Language(NamedTuple):
    name: str
    """In the language itself."""
    locale: str
    """Babel's, for numbers, dates and lists."""


LANGUAGES: Final[Mapping[str, Language]] = {
    ENGLISH: Language("English", "en_GB"),
    "de": Language("Deutsch", "de"),
    "es": Language("Español", "es"),
    "fr": Language("Français", "fr"),
    "zh": Language("简体中文", "zh"),
}

_current = ENGLISH


def current_language() -> str:
    return _current


def use_language(code: str) -> None:
    """Only this one's catalogue is read. A text that it lacks stays English."""
    global _current
    translations = NullTranslations()
    if code != ENGLISH:
        with (CATALOGUES / f"{code}.mo").open("rb") as file:
            translations = GNUTranslations(file)
    messages.install(translations, LANGUAGES[code].locale)
    _current = code


def first_known(codes: Iterable[str]) -> str:
    return next((code for code in codes if code in LANGUAGES), ENGLISH)


@dataclass(slots=True)
class LanguageWishes:
    """What has a say in the language, besides the setting."""

    system: str = ENGLISH
    argument: str = ""
    """From `--language`. It holds for one run, or until the setting is changed."""

    def choice(self, setting: str) -> str:
        return first_known([self.argument, setting, self.system])
