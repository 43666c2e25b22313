"""The dice, the bag and the tanks, and the arithmetic of a sprint."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple


class Die(StrEnum):
    """The kinds of die. Their values are the fields of `Bag` and `Tank`."""

    FUEL = auto()
    BOMB = auto()
    NITROUS = auto()
    SOLAR = auto()
    DYNAMITE = auto()


class Bag(NamedTuple):
    """How many dice of each kind are left to draw."""

    fuel: int
    bomb: int
    nitrous: int = 0
    solar: int = 0
    dynamite: int = 0

    @property
    def size(self) -> int:
        return sum(self)

    @property
    def special(self) -> int:
        return self.nitrous + self.solar + self.dynamite

    def without(self, kind: Die) -> "Bag":
        return self._replace(**{kind: getattr(self, kind) - 1})

    def bomb_risk(self, draws: int = 1) -> float:
        """The chance that at least one of the next `draws` dice is a bomb."""
        safe = 1.0
        for drawn in range(min(draws, self.size)):
            safe *= max(0, self.size - self.bomb - drawn) / (self.size - drawn)
        return 1 - safe


class Tank(NamedTuple):
    """A player's dice, in the order in which dynamite takes them."""

    fuel: int = 0
    solar: int = 0
    nitrous: int = 0

    @property
    def size(self) -> int:
        return sum(self)

    @property
    def rolled(self) -> int:
        """How many of the dice are really thrown: Nitrous is not."""
        return self.fuel + self.solar

    def plus(self, kind: Die) -> "Tank":
        return self._replace(**{kind: getattr(self, kind) + 1})

    def bombed(self) -> "Tank":
        """What is left after a bomb."""
        return Tank(solar=self.solar)

    def blasted(self) -> "Tank":
        """What is left after dynamite takes half, rounded up."""
        to_lose = (self.size + 1) // 2
        kept = []
        for count in self:
            lost = min(count, to_lose)
            to_lose -= lost
            kept.append(count - lost)
        return Tank(*kept)


class Sprint(NamedTuple):
    """One way to read a roll: the value picked, the dice showing it, and the dice rolled."""

    value: int
    showing: int
    dice: int

    @property
    def spaces(self) -> int:
        return self.value * self.showing * self.dice


def rivals_with_dice(tanks: Sequence[Tank], driver: int) -> list[int]:
    return [seat for seat, tank in enumerate(tanks) if tank.size and seat != driver]


def sprint_for(value: int, tank: Tank, rolls: Sequence[int]) -> Sprint:
    return Sprint(value, rolls.count(value) + tank.nitrous, tank.size)


def sprints(tank: Tank, rolls: Sequence[int]) -> list[Sprint]:
    """Every sprint that may be picked from a rolled tank, by rising value."""
    options = (sprint_for(value, tank, rolls) for value in range(1, 7))
    return [sprint for sprint in options if sprint.showing]


def longest(options: Sequence[Sprint]) -> Sprint:
    return max(options, key=lambda sprint: (sprint.spaces, sprint.value))
