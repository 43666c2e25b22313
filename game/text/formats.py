"""Numbers and lists, as they are written in a sentence.

Babel is imported on first use, which keeps it out of the app's start.
"""

from collections.abc import Iterable
from typing import Final, Literal

from game.text.conjunctions import with_spanish_conjunction
from game.text.direction import isolated
from game.text.messages import cached_per_language, current_locale, number, tr

_COUNTING_IN_TEN_THOUSANDS: Final = ("zh", "ja", "ko")


def prepare_formats() -> None:
    """Load Babel and the locale now, rather than in the middle of an animation."""
    listed([percent(0.5), number(1000)])


def signed(value: int) -> str:
    return ("+" if value > 0 else "−") + number(abs(value)) if value else "0"


@cached_per_language
def decimal(value: float) -> str:
    """With one place after the point."""
    from babel.numbers import format_decimal

    return format_decimal(value, "#,##0.0", current_locale())


@cached_per_language
def abbreviated(value: int, in_millions: bool = False) -> str:
    """Such as "60k", or "1.5M". Chinese has no such units, and writes 6 and 150 ten-thousands."""
    if current_locale() in _COUNTING_IN_TEN_THOUSANDS:
        from babel.numbers import format_compact_decimal

        figure = format_compact_decimal(abs(value), locale=current_locale(), fraction_digits=1)
        return "-" + figure if value < 0 else figure
    if in_millions:
        from babel.numbers import format_decimal

        return tr("{millions}M", millions=format_decimal(value / 1e6, locale=current_locale()))
    return tr("{thousands}k", thousands=value // 1000)


def percent(chance: float) -> str:
    """A chance in whole points, never rounded to a certainty that it is not."""
    points = round(chance * 100)
    if points == 0 and chance > 0:
        return "<" + _percent(1)
    return ">" + _percent(99) if points == 100 and chance < 1 else _percent(points)


def listed(items: Iterable[object]) -> str:
    """Such as "Anne, Max and Kit"."""
    return _series(tuple(map(str, items)), "standard")


def listed_or(items: Iterable[object]) -> str:
    """Such as "Anne, Max or Kit"."""
    return _series(tuple(map(str, items)), "or")


@cached_per_language
def _percent(points: int) -> str:
    from babel.numbers import format_percent

    return format_percent(points / 100, locale=current_locale())


@cached_per_language
def _series(words: tuple[str, ...], style: Literal["standard", "or"]) -> str:
    from babel.lists import format_list

    series = format_list([isolated(word) for word in words], style, current_locale())
    if words and current_locale() == "es":
        return with_spanish_conjunction(series, words[-1])
    return series
