"""What a file in `sounds/scores/` holds."""

from pathlib import Path

import msgspec

SCORES = Path(__file__).parent.parent / "scores"


class Player(msgspec.Struct, forbid_unknown_fields=True):
    level: float
    """In decibels."""
    pan: float
    """From -1 on the left to 1 on the right."""
    lets_ring: bool = False
    """The notes of a figure sound on until the chord changes."""


class Section(msgspec.Struct, forbid_unknown_fields=True):
    theme: str
    dynamics: str
    """Marks spread evenly over the section, such as "p mf p"."""
    parts: dict[str, str]
    """By instrument: a line of the theme or a figure, perhaps followed by "8va" or "8vb"."""
    slows: float = 0
    """How much longer the last eighth is, after a ritardando through the last two bars."""


class BedLayer(msgspec.Struct, forbid_unknown_fields=True):
    every: float
    """The mean seconds from one to the next."""
    level: float


class Score(msgspec.Struct, forbid_unknown_fields=True):
    title: str
    key: str
    bar: int
    """Its length in eighths."""
    beat: int
    """Its length in eighths."""
    tempo: float
    """Beats a minute."""
    reverb: float
    """Seconds."""
    opening: dict[str, str]
    """By instrument: the chord that is spread while the last piece fades."""
    bed: dict[str, BedLayer]
    band: dict[str, Player]
    figures: dict[str, str]
    themes: dict[str, dict[str, str]]
    """Each has `chords`, and any number of lines."""
    form: list[Section]
    swing: float = 0
    """How late every second eighth comes, as a share of an eighth."""


def names() -> list[str]:
    return sorted(path.stem for path in SCORES.glob("*.toml"))


def read_score(name: str) -> Score:
    return msgspec.toml.decode((SCORES / f"{name}.toml").read_bytes(), type=Score)
