"""The moves of a race. Only this module reads or writes their strings.

`parse_move("pick 4")` is `Pick(4)`, and `str(Pick(4))` is `"pick 4"`.
"""

from dataclasses import dataclass
from functools import cache

from game.rules.die_race.pieces import Die


@dataclass(frozen=True, slots=True)
class Draw:
    """Reach into the bag. Chance answers with a `DrawnDie`."""

    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True, slots=True)
class DrawnDie:
    kind: Die

    def __str__(self) -> str:
        return f"die {self.kind}"


@dataclass(frozen=True, slots=True)
class Blast:
    """Throw Dynamite at a rival's tank."""

    victim: int

    def __str__(self) -> str:
        return f"blast {self.victim}"


@dataclass(frozen=True, slots=True)
class Hold:
    def __str__(self) -> str:
        return "hold"


@dataclass(frozen=True, slots=True)
class StartSprint:
    """Throw the whole tank. Chance answers with a `Roll` for each die that is not Nitrous."""

    def __str__(self) -> str:
        return "sprint"


@dataclass(frozen=True, slots=True)
class Roll:
    value: int

    def __str__(self) -> str:
        return f"roll {self.value}"


@dataclass(frozen=True, slots=True)
class Pick:
    """Move by the dice that show this value."""

    value: int

    def __str__(self) -> str:
        return f"pick {self.value}"


Move = Draw | DrawnDie | Blast | Hold | StartSprint | Roll | Pick


@cache
def parse_move(text: str) -> Move:
    """Raises `ValueError` if no race has such a move. Whether it is legal is the state's matter."""
    match text.split():
        case ["draw"]:
            return Draw()
        case ["die", kind]:
            return DrawnDie(Die(kind))
        case ["blast", victim]:
            return Blast(int(victim))
        case ["hold"]:
            return Hold()
        case ["sprint"]:
            return StartSprint()
        case ["roll", value]:
            return Roll(int(value))
        case ["pick", value]:
            return Pick(int(value))
    raise ValueError(f"{text!r} is not a move of Die Race")
