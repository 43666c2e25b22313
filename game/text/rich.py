"""Text with stressed words."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final, NamedTuple

_WIDE_STOPS: Final = tuple("\u3002\uff01\uff1f\uff1a")
"""Chinese punctuation brings its own space."""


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


def spans_of(text: Text) -> tuple[Span, ...]:
    return text.spans if isinstance(text, Rich) else (Span(text),)


def stressed(text: Text) -> Rich:
    """All of `text` in bold."""
    return Rich((Span(str(text), strong=True),))


def joined(texts: Iterable[Text], separator: str = " ") -> Rich:
    """Whole sentences or labels, one after another. Empty ones are left out."""
    spans: list[Span] = []
    for text in filter(None, texts):
        if spans and not (separator == " " and spans[-1].text.endswith(_WIDE_STOPS)):
            spans.append(Span(separator))
        spans += spans_of(text)
    return Rich(tuple(spans))
