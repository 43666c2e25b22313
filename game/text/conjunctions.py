"""Spanish changes "y" to "e" before an i sound and "o" to "u" before an o, which Babel does not."""

import re
from typing import Final

_CHANGES: Final = (
    # "Hie" and "hia" begin with a consonant's sound: "agua y hielo".
    ("y", "e", re.compile(r"[ií]|h[ií](?![aeo])", re.IGNORECASE)),
    ("o", "u", re.compile(r"h?[oó]", re.IGNORECASE)),
)


def with_spanish_conjunction(series: str, last: str) -> str:
    """Such as "copas e ídolos", from a series that ends with the word `last`."""
    for plain, changed, sound in _CHANGES:
        if sound.match(last) and series.endswith(ending := f" {plain} {last}"):
            return f"{series.removesuffix(ending)} {changed} {last}"
    return series
