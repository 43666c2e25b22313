"""Sentences with stressed words. Only our own templates are parsed, never what fills them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple


class Span(NamedTuple):
    text: str
    strong: bool = False


@dataclass(frozen=True, slots=True)
class Rich:
    spans: tuple[Span, ...]

    def __str__(self) -> str:
        return "".join(span.text for span in self.spans)

    def __bool__(self) -> bool:
        return any(span.text for span in self.spans)


Text = str | Rich
"""A plain string is shown exactly as it is."""


def say(template: str, **values: object) -> Rich:
    """Fill `{fields}` in, and stress what stands between `**` in the template."""
    pieces = template.split("**")
    return Rich(
        tuple(
            Span(piece.format(**values), index % 2 == 1)
            for index, piece in enumerate(pieces)
            if piece
        )
    )


def spans_of(text: Text) -> tuple[Span, ...]:
    return text.spans if isinstance(text, Rich) else (Span(text),)


def joined(texts: Iterable[Text], separator: str = " ") -> Rich:
    spans = [span for text in texts if text for span in (Span(separator), *spans_of(text))]
    return Rich(tuple(spans[1:]))


def counted(number: int, one: str, many: str = "") -> str:
    """`counted(2, "die", "dice")` is "2 dice"."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def dice(count: int) -> str:
    return counted(count, "die", "dice")


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(items: Iterable[object], last: str = "and") -> str:
    *others, final = [str(item) for item in items] or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def percent(chance: float) -> str:
    """A chance in whole points, never rounded to a certainty that it is not."""
    points = round(chance * 100)
    if points == 0 and chance > 0:
        return "<1%"
    return ">99%" if points == 100 and chance < 1 else f"{points}%"


def signed(number: int) -> str:
    return f"{number:+,}".replace("-", "−") if number else "0"
