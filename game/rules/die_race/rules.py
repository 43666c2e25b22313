"""The numbers that one race is played by, worked out from its options."""

from dataclasses import dataclass
from typing import Final

from game.rules.core import Rules
from game.rules.die_race.options import HEATS, SPECIAL_DICE
from game.rules.die_race.pieces import Bag
from game.rules.options import Options

PLAIN_BAG: Final = Bag(fuel=36, bomb=4)
SPECIAL_BAG: Final = Bag(fuel=30, bomb=4, nitrous=2, solar=2, dynamite=2)
LAST_BOMB: Final = 3


@dataclass(frozen=True, slots=True)
class RaceRules(Rules):
    full_bag: Bag
    """What the bag holds at the start of each heat."""
    last_bomb: int
    """The bomb that ends a heat, counting from 1."""
    heats: int

    @property
    def has_special_dice(self) -> bool:
        return self.full_bag.special > 0

    @property
    def is_plain_duel(self) -> bool:
        """Two players and no special dice: the race that is small enough to solve exactly."""
        return (self.players, self.full_bag, self.last_bomb) == (2, PLAIN_BAG, LAST_BOMB)

    def bombs_drawn(self, bag: Bag) -> int:
        """In this heat, when `bag` is what is left."""
        return self.full_bag.bomb - bag.bomb


def make_rules(players: int, options: Options, _edition: int) -> RaceRules:
    return RaceRules(
        players=players,
        full_bag=SPECIAL_BAG if options[SPECIAL_DICE.name] else PLAIN_BAG,
        last_bomb=LAST_BOMB,
        heats=options[HEATS.name],
    )
