"""Comparing moves by batches of playouts, in which every move meets the same luck."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Final

import numpy as np

from game.ai.core import SMALLEST_MISTAKE, Verdict
from game.ai.numeric import Floats

Trial = Callable[[Sequence[str], int], Floats]
"""Plays moves on in worlds drawn from a seed. By [move, world], the mover's chance to win."""

_CLEAR_MARGIN: Final = 2.0
"""In standard errors."""

_HEAD_START: Final = 0.001
"""For the first move, so that noise does not choose in a game that is as good as decided."""

_VERDICT_BATCHES: Final = 6


def best_by_trials(
    moves: Sequence[str], trial: Trial, batches: int, rng: Random, negligible: float = 0.0
) -> str:
    """The move with the best mean; the first is the favourite.

    A move drops out as soon as it is clear that it cannot gain more than is `negligible`.
    """
    left, results, leader = list(moves), np.empty((len(moves), 0)), moves[0]
    for _ in range(batches):
        if len(left) == 1:
            break
        head_starts = [[_HEAD_START * (move == moves[0])] for move in left]
        results = np.hstack([results, trial(left, rng.getrandbits(64)) + head_starts])
        best = int(results.mean(axis=1).argmax())
        deficits = results[best] - results
        errors = deficits.std(axis=1) / np.sqrt(results.shape[1])
        stays = deficits.mean(axis=1) + negligible < _CLEAR_MARGIN * errors
        stays[best], leader = True, left[best]
        left, results = [left[index] for index in np.flatnonzero(stays)], results[stays]
    return leader


def verdict_by_trial(move: str, best: str, trial: Trial, rng: Random) -> Verdict:
    """Compare the two on fresh luck: the luck that picked `best` would flatter it.

    More worlds are tried while it is unclear whether the move was a mistake.
    """
    moves = list(dict.fromkeys([move, best]))
    results = np.empty((len(moves), 0))
    for _ in range(_VERDICT_BATCHES):
        results = np.hstack([results, trial(moves, rng.getrandbits(64))])
        chance, best_chance = float(results[0].mean()), float(results[-1].mean())
        if best_chance <= chance:
            return Verdict(chance, (move,), chance)
        doubt = float((results[-1] - results[0]).std() / np.sqrt(results.shape[1]))
        verdict = Verdict(chance, (best,), best_chance, doubt)
        if verdict.is_mistake or verdict.loss + doubt < SMALLEST_MISTAKE:
            break
    return verdict
