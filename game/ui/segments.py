"""Unicode's rules for dividing text: into letters, into lines, and by direction."""

import re
from collections.abc import Sequence
from typing import Final, TypeVar

import unicode_segmentation_rs as segmentation

from game.text.direction import has_right_to_left

_Item = TypeVar("_Item")

_SURROGATE: Final = re.compile("[\ud800-\udfff]")
_LEVEL: Final = re.compile(r"Level\(\s*(\d+)")


def letters(text: str) -> list[str]:
    """What a reader takes for single letters (grapheme clusters), such as "प्रि" or a flag."""
    return segmentation.graphemes(_encodable(text), True)


def unbreakable_pieces(text: str) -> list[str]:
    """`text` divided at every place where a line may end."""
    return segmentation.line_break_units(_encodable(text))


def direction_levels(clusters: Sequence[str]) -> list[int]:
    """Each letter's level in the bidirectional algorithm. An odd level runs right to left."""
    text = "".join(clusters)
    if not has_right_to_left(text):
        return [0] * len(clusters)
    import bidi  # Only here, to keep it out of the app's start.

    # Its only way to give levels is this report, which has one for each byte of UTF-8.
    report = bidi.get_display(text, debug=True).rpartition("levels: [")[2]
    by_byte, levels, offset = _LEVEL.findall(report), [], 0
    for cluster in clusters:
        levels.append(int(by_byte[offset]))
        offset += len(cluster.encode())
    return levels


def runs_right_to_left(text: str) -> bool:
    """Whether the text as a whole does, which its first letter decides."""
    return min(direction_levels(letters(text)), default=0) % 2 == 1


def left_to_right(items: Sequence[_Item], levels: Sequence[int]) -> list[_Item]:
    """Items in reading order, with their levels, put in the order in which they are drawn."""
    order = list(range(len(items)))
    for level in range(max(levels, default=0), 0, -1):
        flags = "".join("1" if levels[index] >= level else "0" for index in order)
        for stretch in re.finditer("1+", flags):
            start, end = stretch.span()
            order[start:end] = reversed(order[start:end])
    return [items[index] for index in order]


def _encodable(text: str) -> str:
    """A file's name can hold half a character, which the libraries refuse."""
    return _SURROGATE.sub("\N{ZERO WIDTH SPACE}", text)
