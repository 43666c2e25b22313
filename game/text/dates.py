"""Dates, as they are written on screen."""

from datetime import date, datetime


def long_date(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B %Y}"


def short_date(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def weekday(day: date) -> str:
    return f"{day:%A}"


def short_weekday(day: date) -> str:
    return f"{day:%a}"


def date_and_time(moment: datetime) -> str:
    return f"{moment.day} {moment:%b %Y, %H:%M}"
