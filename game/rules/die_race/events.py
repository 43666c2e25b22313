"""What can happen in a race. Nothing is secret."""

from dataclasses import dataclass

from game.rules.core import PublicEvent
from game.rules.die_race.pieces import Die, Sprint, Tank


@dataclass(frozen=True, slots=True)
class Drew(PublicEvent):
    seat: int
    kind: Die


@dataclass(frozen=True, slots=True)
class Exploded(PublicEvent):
    seat: int
    number: int
    """Which bomb of its heat it was, from 1."""
    losses: tuple[int, ...]
    """The dice that each seat's tank lost."""


@dataclass(frozen=True, slots=True)
class Blasted(PublicEvent):
    seat: int
    victim: int
    lost: int


@dataclass(frozen=True, slots=True)
class Held(PublicEvent):
    seat: int
    dice: int


@dataclass(frozen=True, slots=True)
class Rolled(PublicEvent):
    seat: int
    tank: Tank
    values: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Sprinted(PublicEvent):
    seat: int
    sprint: Sprint
    start: int
    """The distance before it."""


@dataclass(frozen=True, slots=True)
class HeatEnded(PublicEvent):
    """Any heat but the last, which ends with `Finished`."""

    heat: int
    distances: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class HeatBegan(PublicEvent):
    """Any heat but the first: every die is back in the bag."""

    heat: int
    starter: int


@dataclass(frozen=True, slots=True)
class Finished(PublicEvent):
    winner: int
    by_tie_rule: bool
