"""The house colours."""

from typing import Final

Fill = str | tuple[str, ...]
"""A colour, or the colours of a gradient from top to bottom."""

NIGHT: Final = "#14202B"
WELL: Final = "#0B131A"
SLATE: Final = "#2A3E50"
EDGE: Final = "#6F8A9C"
SHADE: Final = "#070B10"
BRASS: Final = "#D9A441"
BRONZE: Final = "#8A5C1A"
GOLD: Final = "#F6D27E"
HOT: Final = "#FFD35C"
LIT: Final = "#FFE3A0"
PARCHMENT: Final = "#F3E7CB"
MUTED: Final = "#C9BDA3"
WHITE: Final = "#FFFFFF"
SEA: Final = "#1F7A8C"
DANGER: Final = "#D1495B"
BAD: Final = "#FF9AA0"
GOOD: Final = "#6FCF97"

# For writing on parchment.
INK: Final = "#2A2118"
FADED_INK: Final = "#5E4A30"
RED_INK: Final = "#8E2232"
GREEN_INK: Final = "#17603F"

BRASS_FILL: Final = ("#F6D27E", "#E0AC48", "#C8902F")
PARCHMENT_FILL: Final = ("#FAF1DB", "#E9D8B2")
PANEL_FILL: Final = ("#223444", "#14202B")

SEAT_COLOURS: Final = ("#E69F00", "#56B4E9", "#009E73", "#CC79A7", "#F0E442", "#D55E00")


def mix(first: str, second: str, t: float) -> str:
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * t) for a, b in pairs).hex()


def lighter(colour: str, t: float) -> str:
    return mix(colour, WHITE, t)


def darker(colour: str, t: float) -> str:
    return mix(colour, SHADE, t)
