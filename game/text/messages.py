"""Looks sentences up with gettext, and fills their named fields in.

Only a template is translated or parsed, never what fills it, so a player's name stays text.
Babel finds templates by the names of these functions: each has to be given a string literal.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from gettext import NullTranslations
from typing import Any, TypeVar, cast

from game.text.direction import isolated
from game.text.elision import elided
from game.text.rich import Rich, Span

_F = TypeVar("_F", bound=Callable[..., Any])

_translations = NullTranslations()
_locale = "en_GB"
_cache_clearers: list[Callable[[], None]] = []


def install(translations: NullTranslations, locale: str) -> None:
    """Use this catalogue, and this one of Babel's locales, from now on."""
    global _translations, _locale
    _translations, _locale = translations, locale
    for clear in _cache_clearers:
        clear()


def current_locale() -> str:
    return _locale


def cached_per_language(function: _F) -> _F:
    """`lru_cache` for a text that every frame needs. A change of language empties it."""
    cached = lru_cache(function)
    _cache_clearers.append(cached.cache_clear)
    return cast(_F, cached)


def number(value: int) -> str:
    return str(value) if -1000 < value < 1000 else _grouped(value)


@cached_per_language
def _grouped(value: int) -> str:
    from babel.numbers import format_decimal  # On first use, to keep it out of the app's start.

    return format_decimal(value, locale=_locale)


def tr(template: str, /, **fields: object) -> str:
    """`tr("Round {number}", number=7)`."""
    return _filled(_translations.gettext(template), fields)


def tr_n(one: str, many: str, count: int, /, **fields: object) -> str:
    """The form that suits `count`, which is also the field `{count}`."""
    return _filled(_translations.ngettext(one, many, count), {"count": count, **fields})


def tr_in(context: str, template: str, /, **fields: object) -> str:
    """For a word with several meanings, such as "Hold": `context` tells a translator which."""
    return _filled(_translations.pgettext(context, template), fields)


def say(template: str, /, **fields: object) -> Rich:
    """Like `tr`, and what stands between `**` in the template is stressed."""
    return _with_stress(_translations.gettext(template), fields)


def say_n(one: str, many: str, count: int, /, **fields: object) -> Rich:
    """Like `tr_n`, with stress."""
    return _with_stress(_translations.ngettext(one, many, count), {"count": count, **fields})


def translate(text: str, context: str = "") -> str:
    """A text from a data file, such as a card's name. It has no fields."""
    if context:
        return _translations.pgettext(context, text)
    return _translations.gettext(text) if text else ""


@dataclass(frozen=True, slots=True)
class Message:
    """A template to keep in a constant. It is translated each time that it is used."""

    template: str

    def __str__(self) -> str:
        return translate(self.template)

    def tr(self, /, **fields: object) -> str:
        return _filled(str(self), fields)

    def say(self, /, **fields: object) -> Rich:
        return _with_stress(str(self), fields)


@dataclass(frozen=True, slots=True)
class Plural:
    """A `Message` whose form depends on `{count}`."""

    one: str
    many: str

    def tr(self, count: int, /, **fields: object) -> str:
        return tr_n(self.one, self.many, count, **fields)

    def say(self, count: int, /, **fields: object) -> Rich:
        return say_n(self.one, self.many, count, **fields)


def _filled(template: str, fields: Mapping[str, object]) -> str:
    return _suited(template, fields).format_map(_prepared(fields))


def _with_stress(template: str, fields: Mapping[str, object]) -> Rich:
    values, pieces = _prepared(fields), enumerate(_suited(template, fields).split("**"))
    return Rich(tuple(Span(each.format_map(values), at % 2 == 1) for at, each in pieces if each))


def _suited(template: str, fields: Mapping[str, object]) -> str:
    return elided(template, fields) if fields and _locale == "fr" else template


def _prepared(fields: Mapping[str, object]) -> dict[str, object]:
    return {name: _as_shown(field) for name, field in fields.items()}


def _as_shown(field: object) -> object:
    """A whole number gets its thousands grouped, and a right-to-left name is isolated."""
    if isinstance(field, str | Rich):
        return isolated(str(field))
    return number(field) if type(field) is int else field
