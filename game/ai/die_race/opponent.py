"""How each level chooses a move, and what the coach is told. See `game.ai.core.Opponent`."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Final, NamedTuple

import numpy as np

from game.ai.core import Verdict
from game.ai.die_race.heuristics import easy_move, normal_move
from game.ai.die_race.playouts import playout_chances, playout_wins
from game.ai.die_race.solution import exact_chances
from game.ai.die_race.styles import liking
from game.ai.numeric import Floats
from game.ai.rogues import PLAIN, Style
from game.ai.trials import best_by_trials, verdict_by_trial
from game.rules.core import win_shares
from game.rules.die_race.state import DieRace
from game.rules.die_race.view import Phase, RaceView


class _Budget(NamedTuple):
    """The most playouts that a level spends on each move."""

    batches: int
    races_per_batch: int


_BUDGETS: Final = {"hard": _Budget(1, 150), "expert": _Budget(8, 1_000)}
_ESTIMATE_RACES: Final = 4_000
_VERDICT_RACES: Final = 6_000

_HARD_ERROR: Final = 0.02
"""The standard deviation of Hard's error in an even chance to win, in the last heat."""

_STYLE_PRICE: Final = 0.03
"""The most of an even chance to win that a rogue gives up for a move, in the last heat."""

NEGLIGIBLE: Final = 1e-5
"""A difference in chance that is just above the solution's rounding error."""


def choose(
    view: RaceView, level: str, rng: Random, effort: float = 1.0, style: Style = PLAIN
) -> list[str]:
    usual = str(easy_move(view, rng, style) if level == "easy" else normal_move(view, style))
    if level not in _BUDGETS or view.phase in (Phase.DRAW, Phase.PICK):
        return [usual]
    # The rule of thumb's move comes first, and wins ties.
    moves = sorted(view.moves(), key=lambda move: move != usual)
    state = DieRace.sampled_from(view, rng)
    price = _in_this_heat(_STYLE_PRICE, state.heats_to_come)
    bonuses = {move: price * liking(view, style, move) for move in moves}
    if view.rules.is_plain_duel:
        error = rng.gauss(0, hard_error(state.heats_to_come)) if level == "hard" else 0.0
        chance, other_chance = (_exact_chance(state, move) for move in moves)
        bias = error + bonuses[moves[1]] - bonuses[usual]
        gain = other_chance - chance + _openness(chance) * bias
        return [moves[1] if gain > NEGLIGIBLE else usual]
    batches, races = _BUDGETS[level]

    def trial(tried: Sequence[str], seed: int) -> Floats:
        chances = _trial(state, max(1, round(races * effort)), tried, seed)
        chances += _openness(chances.mean()) * np.array([[bonuses[it]] for it in tried])
        return chances

    return [best_by_trials(moves, trial, batches, rng)]


def win_chances(state: DieRace) -> list[float]:
    if state.actor is None:
        return win_shares(state)
    if state.rules.is_plain_duel:
        return exact_chances(state)
    return [float(wins.mean()) for wins in playout_wins(state, _ESTIMATE_RACES, seed=0)]


def judge(view: RaceView, moves: list[str], rng: Random) -> Verdict:
    state, best = DieRace.sampled_from(view, rng), choose(view, "expert", rng)[0]
    if not view.rules.is_plain_duel:
        return verdict_by_trial(moves[0], best, partial(_trial, state, _VERDICT_RACES), rng)
    chance, best_chance = _exact_chance(state, moves[0]), _exact_chance(state, best)
    if best_chance - chance <= NEGLIGIBLE:
        return Verdict(chance, (moves[0],), chance)
    return Verdict(chance, (best,), best_chance)


def hard_error(heats_to_come: int) -> float:
    return _in_this_heat(_HARD_ERROR, heats_to_come)


def _in_this_heat(chance: float, heats_to_come: int) -> float:
    """A space is worth less in an early heat, so a chance shrinks to stay as many spaces."""
    return chance / float(np.sqrt(1 + heats_to_come))


def _openness(chance: float) -> float:
    """1 in an even race. Errors and habits fade with it, so that no sure win is thrown away."""
    return 4 * chance * (1 - chance)


def _exact_chance(state: DieRace, move: str) -> float:
    return exact_chances(_after(state, move))[state.driver]


def _trial(state: DieRace, races: int, moves: Sequence[str], seed: int) -> Floats:
    """By [move, race], the driver's chance to win."""
    return np.array(
        [playout_chances(_after(state, move), races, seed)[state.driver] for move in moves]
    )


def _after(state: DieRace, move: str) -> DieRace:
    after = state.copy()
    after.apply(move)
    return after
