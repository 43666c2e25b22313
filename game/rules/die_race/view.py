"""What a player sees of a race, which is all of it."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import ClassVar

from game.rules.core import View
from game.rules.die_race.pieces import Bag, Sprint, Tank, rivals_with_dice, sprints
from game.rules.die_race.rules import RaceRules


class Phase(Enum):
    DRAW = auto()
    """The driver has to draw."""
    IN_BAG = auto()
    """Chance decides which die comes out."""
    BLAST = auto()
    """The driver aims Dynamite."""
    DECIDE = auto()
    """The driver holds or sprints."""
    ROLL = auto()
    """Chance rolls the driver's tank, a die at a time."""
    PICK = auto()
    """The driver picks a value to move by."""
    OVER = auto()


@dataclass(frozen=True, slots=True)
class RaceView(View):
    game: ClassVar[str] = "die-race"

    rules: RaceRules = field(kw_only=True)
    phase: Phase
    heat: int
    turn: int
    """Counted from 1 in each heat."""
    driver: int
    """Whose turn it is, also while chance acts. At the end, who drew the last bomb."""
    bag: Bag
    tanks: tuple[Tank, ...]
    distances: tuple[int, ...]
    rolls: tuple[int, ...]

    @property
    def tank(self) -> Tank:
        """The driver's."""
        return self.tanks[self.driver]

    @property
    def bombs_drawn(self) -> int:
        """In this heat."""
        return self.rules.bombs_drawn(self.bag)

    @property
    def is_last_heat(self) -> bool:
        return self.heat == self.rules.heats

    def holding_risk(self) -> float:
        """The chance of a bomb before the driver can sprint again: everyone draws once."""
        return self.bag.bomb_risk(draws=self.rules.players)

    def targets(self) -> list[int]:
        """The seats at which the driver could throw Dynamite."""
        return rivals_with_dice(self.tanks, self.driver)

    def fullest_target(self) -> int:
        return max(self.targets(), key=lambda seat: self.tanks[seat].size)

    def sprints(self) -> list[Sprint]:
        """What the driver may pick from; empty until the dice have been rolled."""
        return sprints(self.tank, self.rolls) if self.phase is Phase.PICK else []
