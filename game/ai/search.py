"""An opponent for any game: random playouts over states sampled from the view."""

import math
from random import Random
from typing import Final

from game.ai.core import Verdict
from game.ai.rogues import PLAIN, Style
from game.rules.core import State, View, win_shares

WORK: Final = {"easy": 600, "normal": 4_000, "hard": 16_000, "expert": 48_000}
"""The playout moves that each level may spend on a decision."""

_ESTIMATE_PLAYOUTS: Final = 60


def choose(
    view: View, level: str, rng: Random, effort: float = 1.0, style: Style = PLAIN
) -> list[str]:
    """Sequential halving: each round drops the worse half of the moves. It has no styles."""
    candidates = view.moves()
    rng.shuffle(candidates)
    wins = dict.fromkeys(candidates, 0.0)
    work_per_round = WORK[level] * effort / max(1, math.ceil(math.log2(len(candidates))))
    while len(candidates) > 1:
        work = 0
        while work < work_per_round:
            world, luck = view.sample(rng), rng.getrandbits(32)
            for move in candidates:
                share, length = _try_moves(world, [move], luck)
                wins[move] += share
                work += length
        candidates.sort(key=lambda move: -wins[move])
        del candidates[(len(candidates) + 1) // 2 :]
    return candidates


def win_chances(state: State) -> list[float]:
    totals = [0.0] * state.players
    for luck in range(_ESTIMATE_PLAYOUTS):
        playout = state.copy()
        _play_out(playout, Random(luck))
        totals = [total + share for total, share in zip(totals, win_shares(playout), strict=True)]
    return [total / _ESTIMATE_PLAYOUTS for total in totals]


def judge(view: View, moves: list[str], rng: Random) -> Verdict:
    best = choose(view, "normal", rng)
    trials = [(view.sample(rng), rng.getrandbits(32)) for _ in range(_ESTIMATE_PLAYOUTS)]
    chance, best_chance = (
        sum(_try_moves(world, step, luck)[0] for world, luck in trials) / len(trials)
        for step in (moves, best)
    )
    if best_chance <= chance:
        return Verdict(chance, tuple(moves), chance)
    return Verdict(chance, tuple(best), best_chance)


def _try_moves(world: State, moves: list[str], luck: int) -> tuple[float, int]:
    """The mover's share of the win in one playout, and the playout's length.

    Rival moves get the same `luck`, so that the difference between them is mostly their own.
    """
    state, seat = world.copy(), world.actor
    assert seat is not None
    for move in moves:
        state.apply(move)
    length = _play_out(state, Random(luck))
    return win_shares(state)[seat], length + 1


def _play_out(state: State, rng: Random) -> int:
    length = 0
    while state.actor is not None:
        state.apply(state.random_move(rng))
        length += 1
    return length
