"""Die Race opponents: the exact solution for two players, and playouts of it for the rest."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Final

import numpy as np

from game.ai.core import Verdict
from game.ai.die_race import habits, solution
from game.ai.die_race.playouts import playout_winners
from game.ai.numeric import Floats
from game.ai.trials import best_by_trials, verdict_by_trial
from game.rules.core import win_shares
from game.rules.die_race.pieces import longest
from game.rules.die_race.state import DieRace, Phase, RaceView

_HARD_MISJUDGEMENT: Final = 0.02
"""The standard deviation of Hard's error in an exact chance to win."""

_WORK: Final = {"hard": (1, 150), "expert": (8, 1_000)}
"""The most batches that a level plays for each move, and the races in a batch."""

_ESTIMATE_RACES: Final = 4_000
_VERDICT_RACES: Final = 6_000
_NEGLIGIBLE: Final = 1e-5
"""Above the solution's rounding error."""


def choose(view: RaceView, level: str, rng: Random, effort: float = 1.0) -> list[str]:
    moves = _by_habit(view, level, rng)
    if level not in _WORK or view.phase in (Phase.DRAW, Phase.PICK):
        return moves[:1]
    state = view.sample(rng)
    if solution.covers(state):
        error = rng.gauss(0, _HARD_MISJUDGEMENT) if level == "hard" else 0.0
        habit, other = (_exact_chance(state, move) for move in moves)
        # The error fades as the race is decided, so that Hard never throws a sure win away.
        is_habit_worse = other - habit + 4 * habit * (1 - habit) * error > _NEGLIGIBLE
        return [moves[is_habit_worse]]
    batches, races = _WORK[level]
    trial = partial(_wins, state, max(1, round(races * effort)))
    return [best_by_trials(moves, trial, batches, rng)]


def win_chances(state: DieRace) -> list[float]:
    if state.actor is None:
        return win_shares(state)
    if solution.covers(state):
        return solution.win_chances(state)
    wins = np.bincount(playout_winners(state, _ESTIMATE_RACES, 0), minlength=state.players)
    return [int(count) / _ESTIMATE_RACES for count in wins]


def judge(view: RaceView, moves: list[str], rng: Random) -> Verdict:
    state, best = view.sample(rng), choose(view, "expert", rng)[0]
    if not solution.covers(state):
        return verdict_by_trial(moves[0], best, partial(_wins, state, _VERDICT_RACES), rng)
    chance, best_chance = _exact_chance(state, moves[0]), _exact_chance(state, best)
    if best_chance - chance <= _NEGLIGIBLE:
        return Verdict(chance, (moves[0],), chance)
    return Verdict(chance, (best,), best_chance)


def _by_habit(view: RaceView, level: str, rng: Random) -> list[str]:
    """The legal moves, with the rule of thumb's first: it also settles ties in the search."""
    if view.phase is Phase.PICK:
        first = f"pick {longest(view.sprints()).value}"
    elif view.phase is Phase.BLAST:
        first = rng.choice(view.moves()) if level == "easy" else habits.biggest_tank(view)
    elif view.phase is Phase.DRAW:
        first = "draw"
    elif level == "easy":
        first = "sprint" if habits.beginner_sprints(view, rng) else "hold"
    else:
        first = "sprint" if habits.is_too_much_at_stake(view) else "hold"
    return sorted(view.moves(), key=lambda move: move != first)


def _exact_chance(state: DieRace, move: str) -> float:
    return solution.win_chances(_after(state, move))[state.driver]


def _wins(state: DieRace, races: int, moves: Sequence[str], seed: int) -> Floats:
    winners = [playout_winners(_after(state, move), races, seed) for move in moves]
    return np.equal(winners, state.driver).astype(float)


def _after(state: DieRace, move: str) -> DieRace:
    after = state.copy()
    after.apply(move)
    return after
