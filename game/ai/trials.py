"""Comparing moves by batches of playouts, in which every move meets the same luck."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Final

import numpy as np
from numpy.typing import NDArray

from game.ai.core import Verdict

Trial = Callable[[str, int], NDArray[np.float64]]
"""Plays a move on in a batch of worlds drawn from a seed, and gives the mover's result in each."""

_CLEAR_MARGIN: Final = 2.0
"""In standard errors."""


def best_by_trials(moves: Sequence[str], trial: Trial, batches: int, rng: Random) -> str:
    """The move with the best mean, or the earliest of equals. Clear losers drop out early."""
    results = {move: np.empty(0) for move in moves}
    leader = moves[0]
    for _ in range(batches):
        if len(results) == 1:
            break
        luck = rng.getrandbits(64)
        results = {move: np.append(old, trial(move, luck)) for move, old in results.items()}
        leader = max(results, key=lambda move: float(results[move].mean()))
        results = {
            move: result
            for move, result in results.items()
            if move == leader or _is_in_reach(results[leader] - result)
        }
    return leader


def verdict_by_trial(move: str, best: str, trial: Trial, rng: Random) -> Verdict:
    """Compare the two on fresh luck: the luck that picked `best` would flatter it."""
    luck = rng.getrandbits(64)
    chance = float(trial(move, luck).mean())
    best_chance = chance if best == move else float(trial(best, luck).mean())
    if best_chance <= chance:
        return Verdict(chance, (move,), chance)
    return Verdict(chance, (best,), best_chance)


def _is_in_reach(deficits: NDArray[np.float64]) -> bool:
    return bool(deficits.mean() < _CLEAR_MARGIN * deficits.std() / np.sqrt(len(deficits)))
