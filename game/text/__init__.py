"""Everything that a player reads goes through here, so that it can be translated."""

from game.text.formats import abbreviated, decimal, listed, listed_or, percent, signed
from game.text.messages import (
    Message,
    Plural,
    cached_per_language,
    number,
    say,
    say_n,
    tr,
    tr_in,
    tr_n,
    translate,
)
from game.text.rich import Rich, Span, Text, joined, spans_of, stressed

__all__ = [
    "Message",
    "Plural",
    "Rich",
    "Span",
    "Text",
    "abbreviated",
    "cached_per_language",
    "decimal",
    "joined",
    "listed",
    "listed_or",
    "number",
    "percent",
    "say",
    "say_n",
    "signed",
    "spans_of",
    "stressed",
    "tr",
    "tr_in",
    "tr_n",
    "translate",
]
