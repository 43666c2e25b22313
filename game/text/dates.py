"""Dates, as they are written on screen."""

from datetime import date, datetime

from game.text.messages import current_locale, tr


def long_date(day: date) -> str:
    return _formatted(day, "full")


def short_date(day: date) -> str:
    return _formatted(day, "medium")


def weekday(day: date) -> str:
    return _formatted(day, "cccc")


def short_weekday(day: date) -> str:
    return _formatted(day, "ccc")


def date_and_time(moment: datetime) -> str:
    from babel.dates import format_time

    time = format_time(moment.time(), "short", locale=current_locale())
    return tr("{date}, {time}", date=short_date(moment.date()), time=time)


def _formatted(day: date, pattern: str) -> str:
    from babel.dates import format_date  # On first use, to keep it out of the app's start.

    return format_date(day, pattern, current_locale())
