"""Numbers and lists, as they are written in a sentence."""

from collections.abc import Iterable

from game.text.messages import Message, tr


def number(value: int) -> str:
    return f"{value:,}"


def signed(value: int) -> str:
    return f"{value:+,}".replace("-", "−") if value else "0"


def percent(chance: float) -> str:
    """A chance in whole points, never rounded to a certainty that it is not."""
    points = round(chance * 100)
    if points == 0 and chance > 0:
        return "<1%"
    return ">99%" if points == 100 and chance < 1 else f"{points}%"


def listed(items: Iterable[object]) -> str:
    """Such as "Anne, Max and Kit"."""
    return _series(items, Message("{others} and {last}"))


def listed_or(items: Iterable[object]) -> str:
    """Such as "Anne, Max or Kit"."""
    return _series(items, Message("{others} or {last}"))


def _series(items: Iterable[object], ending: Message) -> str:
    *words, last = [str(item) for item in items] or [""]
    if not words:
        return last
    others = words[0]
    for word in words[1:]:
        others = tr("{others}, {next}", others=others, next=word)
    return ending.tr(others=others, last=last)
