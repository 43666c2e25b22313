"""The one place where move strings are parsed and spelled. `str(move)` spells one."""

from dataclasses import dataclass
from functools import cache
from typing import Final

from game.rules.corsairs.atoll import NAMES, SPACE_NAMED, SPACES

DIG: Final = "dig"
RUM: Final = "rum"
END: Final = "end"
_GALLEON: Final = "galleon"


@dataclass(frozen=True, slots=True)
class Sail:
    space: int

    def __str__(self) -> str:
        return f"sail {NAMES[self.space]}"


@dataclass(frozen=True, slots=True)
class Walk:
    space: int

    def __str__(self) -> str:
        return f"walk {NAMES[self.space]}"


@dataclass(frozen=True, slots=True)
class Dig:
    def __str__(self) -> str:
        return DIG


@dataclass(frozen=True, slots=True)
class Drink:
    def __str__(self) -> str:
        return RUM


@dataclass(frozen=True, slots=True)
class Sell:
    item: str

    def __str__(self) -> str:
        return f"sell {self.item}"


@dataclass(frozen=True, slots=True)
class DeclareAttack:
    victim: int | None
    """A seat, or None for a galleon."""
    dice: int

    def __str__(self) -> str:
        return f"attack {_GALLEON if self.victim is None else self.victim} {self.dice}"


@dataclass(frozen=True, slots=True)
class EndTurn:
    def __str__(self) -> str:
        return END


@dataclass(frozen=True, slots=True)
class DealCard:
    card: int

    def __str__(self) -> str:
        return f"card {self.card}"


@dataclass(frozen=True, slots=True)
class FindTile:
    item: str

    def __str__(self) -> str:
        return f"tile {self.item}"


@dataclass(frozen=True, slots=True)
class MarkSpot:
    spot: int

    def __str__(self) -> str:
        return f"mark {NAMES[self.spot]}"


@dataclass(frozen=True, slots=True)
class Roll:
    face: int

    def __str__(self) -> str:
        return f"roll {self.face}"


@dataclass(frozen=True, slots=True)
class Steal:
    item: str

    def __str__(self) -> str:
        return f"steal {self.item}"


SeatMove = Sail | Walk | Dig | Drink | Sell | DeclareAttack | EndTurn
ChanceMove = DealCard | FindTile | MarkSpot | Roll | Steal
Move = SeatMove | ChanceMove

SAIL: Final = tuple(str(Sail(space)) for space in SPACES)
"""The move to each space, spelled once because search lists these at every step."""
WALK: Final = tuple(str(Walk(space)) for space in SPACES)


@cache
def attack_move(victim: int | None, dice: int) -> str:
    """`DeclareAttack`, spelled once for the same reason."""
    return str(DeclareAttack(victim, dice))


@cache
def parse_move(text: str) -> Move:
    """The meaning of a move. Whether it is legal is for the state to say."""
    match text.split():
        case ["sail", name] if name in SPACE_NAMED:
            return Sail(SPACE_NAMED[name])
        case ["walk", name] if name in SPACE_NAMED:
            return Walk(SPACE_NAMED[name])
        case ["dig"]:
            return Dig()
        case ["rum"]:
            return Drink()
        case ["sell", item]:
            return Sell(item)
        case ["attack", victim, dice]:
            return DeclareAttack(None if victim == _GALLEON else int(victim), int(dice))
        case ["end"]:
            return EndTurn()
        case ["card", card]:
            return DealCard(int(card))
        case ["tile", item]:
            return FindTile(item)
        case ["mark", name] if name in SPACE_NAMED:
            return MarkSpot(SPACE_NAMED[name])
        case ["roll", face]:
            return Roll(int(face))
        case ["steal", item]:
            return Steal(item)
    raise ValueError(f"{text!r} is not a move in Quarreling Corsairs")
