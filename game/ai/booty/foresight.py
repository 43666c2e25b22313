"""The coach's chances, which count the shots that have been revealed at their odds."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import product
from random import Random
from typing import Final

import numpy as np

from game.ai.booty.worth import tuned_worth
from game.ai.estimates import mean_after
from game.ai.numeric import softmax
from game.rules.booty.moves import ROLL_MOVES
from game.rules.booty.pieces import Phase
from game.rules.booty.state import Booty
from game.rules.core import win_shares

_THROWS: Final = 240
"""A multiple of every die's faces, so that each face comes up equally often."""


def chances(state: Booty) -> list[float]:
    """From the ships alone until the plans are revealed."""
    if state.actor is None:
        return win_shares(state)
    if state.phase is Phase.FIRE:
        dice = [shot.cannon.die for shot in state.history[-1].shots[len(state.rolls) :]]
        return mean_after(state, _throws(dice), chances)
    worth = tuned_worth(state.rules)
    return [float(share) for share in softmax(np.array([worth.of(ship) for ship in state.ships]))]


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
