"""Keeps a right-to-left name from reordering the sentence around it."""

import re
from typing import Final

_OPEN, _CLOSE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
ISOLATE: Final = re.compile(f"{_OPEN}[^{_OPEN}{_CLOSE}]*{_CLOSE}")
_RIGHT_TO_LEFT: Final = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff"
    "\U0001e800-\U0001efff]"
)
"""The blocks that Unicode keeps for such scripts, and the controls that turn text round."""


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(_RIGHT_TO_LEFT.search(text))


def isolated(text: str) -> str:
    """`text` between two invisible marks, if it needs them to stand in a sentence.

    Without them, the score in "שרה: 12" would be drawn to the left of the name.
    """
    if has_right_to_left(text) and has_right_to_left(ISOLATE.sub("", text)):
        return f"{_OPEN}{without_isolates(text)}{_CLOSE}"
    return text


def without_isolates(text: str) -> str:
    """For text that leaves the window, as for a terminal."""
    return text.replace(_OPEN, "").replace(_CLOSE, "")
