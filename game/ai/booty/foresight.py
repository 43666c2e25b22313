"""The coach's chances, which count the shots that have been revealed at their odds."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from random import Random
from typing import Final

import numpy as np

from game.ai.booty.deployment_table import Stations
from game.ai.booty.gunnery import Target
from game.ai.booty.outcomes import win_chance
from game.ai.booty.worth import tuned_worth
from game.ai.estimates import mean_after
from game.ai.numeric import Floats, softmax
from game.rules.booty.moves import ROLL_MOVES
from game.rules.booty.pieces import Phase, Ship
from game.rules.booty.rules import BootyRules
from game.rules.booty.state import Booty
from game.rules.core import win_shares

_THROWS: Final = 240
"""A multiple of every die's faces, so that each face comes up equally often."""
_ORDINARY_DAMAGE: Final = np.array([0, 1, 2, 3, 5, 8], np.int8)
"""What a ship loses to a round's fire in the storm, as six equally likely cases from self-play."""


def chances(state: Booty) -> list[float]:
    """From the ships and the storm alone until the plans are revealed."""
    if state.actor is None:
        return win_shares(state)
    if state.phase is Phase.FIRE:
        dice = [shot.cannon.die for shot in state.history[-1].shots[len(state.rolls) :]]
        return mean_after(state, _throws(dice), chances)
    if storm := state.rules.storm_damage(state.round):
        return list(_chances_in_the_storm(state.ships, storm, state.rules))
    worth = tuned_worth(state.rules)
    return [float(share) for share in softmax(np.array([worth.of(ship) for ship in state.ships]))]


@lru_cache(maxsize=1024)
def _chances_in_the_storm(
    ships: tuple[Ship, ...], storm: int, rules: BootyRules
) -> tuple[float, ...]:
    """A ship's worth knows nothing of the storm, which may be sure to sink it this round."""
    outcomes = {
        seat: _ordinary_round(ship, storm, rules)
        for seat, ship in enumerate(ships)
        if ship.is_afloat
    }
    shares = np.zeros(len(ships))
    for seat, outcome in outcomes.items():
        shares[seat] = win_chance(outcome, [outcomes[rival] for rival in outcomes if rival != seat])
    return tuple((shares / shares.sum()).tolist())


def _ordinary_round(ship: Ship, storm: int, rules: BootyRules) -> Floats:
    """The outcome of the storm and some fire at any one section, with the crew left out."""
    sections = np.array(ship.standing)
    unmanned = Stations(sections, *np.zeros((3, len(sections)), int))
    target = Target(ship, storm, rules, tuned_worth(rules))
    outcome: Floats = target.outcomes_by_station(unmanned, _ORDINARY_DAMAGE[:, None]).mean(1)
    return outcome


def _throws(dice: Sequence[int]) -> dict[tuple[str, ...], float]:
    """Every throw of the dice with its probability, or an even sample if there are too many."""
    faces = [ROLL_MOVES[:die] for die in dice]
    if math.prod(dice) <= _THROWS:
        throws = Counter(product(*faces))
    else:
        rng = Random(0)
        columns = [rng.sample(each * (_THROWS // len(each)), _THROWS) for each in faces]
        throws = Counter(zip(*columns, strict=True))
    total = throws.total()
    return {throw: count / total for throw, count in throws.items()}
