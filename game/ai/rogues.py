"""The rogues, and the habits that each brings to every game. A level is a separate choice."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Final

from game.text import Message


@dataclass(frozen=True, slots=True, kw_only=True)
class Style:
    """Traits from -1 to 1, all 0 in plain play. Each game's opponent maps them to its weights."""

    daring: float = 0.0
    """Takes long odds. Below 0, banks early and guards."""
    aggression: float = 0.0
    """Attacks. Below 0, avoids fights."""
    patience: float = 0.0
    """Hoards, and builds for the end. Below 0, wants it now."""
    flair: float = 0.0
    """Wants the biggest single move, and the camera."""
    spite: float = 0.0
    """Blocks, denies and bluffs."""
    grudge: float = 0.0
    """Goes for whoever has done them harm."""
    whim: float = 0.0
    """How far the first three traits swing from one decision to the next."""
    thinks_deeply: bool = False
    """At Expert, spends all the work that a decision may take."""

    def for_one_decision(self, rng: Random) -> "Style":
        if not self.whim:
            return self

        def swung(trait: float) -> float:
            return max(-1.0, min(1.0, trait + rng.uniform(-self.whim, self.whim)))

        return replace(
            self,
            daring=swung(self.daring),
            aggression=swung(self.aggression),
            patience=swung(self.patience),
        )


PLAIN: Final = Style()


@dataclass(frozen=True, slots=True)
class Rogue:
    id: str
    """Public, and kept in saves."""
    name: Message
    blurb: Message
    style: Style


ROGUES: Final[Mapping[str, Rogue]] = {
    rogue.id: rogue
    for rogue in (
        Rogue(
            "barnacle",
            Message("Barnacle"),
            Message("Banks early, and guards what he has."),
            Style(daring=-1.0, aggression=-0.3),
        ),
        Rogue(
            "pip",
            Message("Pip"),
            Message("Reckless, and never has the same plan twice."),
            Style(daring=0.4, aggression=0.3, patience=-0.5, whim=1.0),
        ),
        Rogue(
            "rusty",
            Message("Rusty"),
            Message("A gambler who loves long odds."),
            Style(daring=1.0),
        ),
        Rogue(
            "mad-meg",
            Message("Mad Meg"),
            Message("Attacks first, and never forgets a slight."),
            Style(aggression=1.0, grudge=1.0),
        ),
        Rogue(
            "dame-ledger",
            Message("Dame Ledger"),
            Message("Hoards, avoids fights, and builds for the end."),
            Style(aggression=-1.0, patience=1.0),
        ),
        Rogue(
            "flash",
            Message("Flash"),
            Message("Wants the camera and the biggest move of the night."),
            Style(flair=1.0),
        ),
        Rogue(
            "vesper",
            Message("Vesper"),
            Message("Blocks, bluffs, and takes what you needed."),
            Style(spite=1.0),
        ),
        Rogue(
            "the-admiral",
            Message("The Admiral"),
            Message("Has no habits. She simply plays well."),
            Style(thinks_deeply=True),
        ),
    )
}


def style_of(rogue: str | None) -> Style:
    if rogue is None:
        return PLAIN
    if rogue not in ROGUES:
        raise ValueError(f"unknown rogue {rogue!r}; the rogues are {', '.join(ROGUES)}")
    return ROGUES[rogue].style


def split_player(text: str) -> tuple[str, str | None]:
    """The level and the rogue of `hard:mad-meg`. A level alone has no rogue."""
    level, colon, rogue = text.partition(":")
    return level.strip(), rogue.strip() if colon else None
