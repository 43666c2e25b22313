"""Who starts: the pirate with the most R's in their name."""

from collections.abc import Sequence


def count_rs(name: str) -> int:
    return name.lower().count("r")


def seating(names: Sequence[str]) -> list[int]:
    """The indices of `names` in seat order: most R's first, then round the table."""
    counts = [count_rs(name) for name in names]
    first = counts.index(max(counts))
    return [(first + offset) % len(names) for offset in range(len(names))]
