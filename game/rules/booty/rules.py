"""The rules in force in one battle."""

from dataclasses import dataclass
from typing import Final

from game.rules.booty.options import (
    DUEL_HULL,
    DUEL_MATE,
    DUEL_STORM,
    FLEET_HULL,
    FLEET_MATE,
    FLEET_STORM,
    HULL_TIEBREAK,
    NEIGHBOURS,
    PAIRED_ENDS,
)
from game.rules.booty.pieces import SECTIONS, Ship
from game.rules.core import Rules
from game.rules.options import Options

_ROUNDS_OF_WARNING: Final = 5


@dataclass(frozen=True, slots=True)
class BootyRules(Rules):
    hull: int
    """What each section begins with, and the most to which it can be repaired."""
    storm_round: int
    """The first round in which the storm strikes."""
    has_paired_ends: bool
    """Bow and stern give +1 defence while both stand, and not +1 each."""
    mate_guards_neighbours: bool
    has_hull_tiebreak: bool
    """Of ships that sink in the same round, the one with the most hull left goes down last."""

    @property
    def new_ship(self) -> Ship:
        return Ship((self.hull,) * len(SECTIONS))

    @property
    def storm_warning_round(self) -> int:
        return self.storm_round - _ROUNDS_OF_WARNING

    def storm_damage(self, round_number: int) -> int:
        return max(0, round_number - self.storm_round + 1)

    def tiebreak(self, ship: Ship) -> int:
        """Orders the ships that sink in one round: the highest goes down last."""
        return sum(ship.hull) if self.has_hull_tiebreak else 0


def make_rules(players: int, options: Options, _edition: int) -> BootyRules:
    is_duel = players == 2
    return BootyRules(
        players,
        hull=options[(DUEL_HULL if is_duel else FLEET_HULL).name],
        storm_round=options[(DUEL_STORM if is_duel else FLEET_STORM).name],
        has_paired_ends=is_duel or options[PAIRED_ENDS.name],
        mate_guards_neighbours=options[(DUEL_MATE if is_duel else FLEET_MATE).name] == NEIGHBOURS,
        has_hull_tiebreak=not is_duel and options[HULL_TIEBREAK.name],
    )
