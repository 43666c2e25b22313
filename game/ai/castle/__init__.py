"""The Last Castle's opponents: a tuned policy, and for Expert short playouts of it.

`policy` plays a turn in a whole `batch` of games at once, and `heuristic` asks it about one view.
Expert guesses the hidden cards (`deals`), plays each guess on (`playouts`), and values where that
leads (`network`).
"""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Final, NamedTuple, cast

import numpy as np

from game.ai.castle.building_bias import building_bias
from game.ai.castle.deals import Deals, deal
from game.ai.castle.hand_reading import read_hands
from game.ai.castle.heuristic import HeuristicPlayer, flaws_of
from game.ai.castle.leanings import leaning
from game.ai.castle.network import chances_after
from game.ai.castle.playouts import Playouts
from game.ai.castle.policy import tuned_policy
from game.ai.core import Verdict
from game.ai.numeric import Floats
from game.ai.rogues import PLAIN, Style
from game.ai.trials import best_by_trials, verdict_by_trial
from game.rules.castle.moves import Move, parse_move
from game.rules.castle.view import CastleView
from game.rules.core import ALL, State, win_shares


class _Search(NamedTuple):
    batches: int
    deals_per_batch: int
    turns: int
    """How far each deal is played on before the network values it."""
    negligible: float = 0.0
    """A gain in winning chance that is not worth another batch."""


_ROUNDS_AHEAD: Final = 3

_ADMIRALS_SEARCH: Final = _Search(batches=16, deals_per_batch=400, turns=16, negligible=0.0008)
"""After three rounds the network's error outweighs the luck of the deals, so she plays on."""

_ADMIRALS_BUILDING_BIAS: Final = 0.25
"""As a share of Expert's: enough to settle ties, since she plays to win."""

_ESTIMATE_DEALS: Final = 200
_VERDICT_DEALS: Final = 1_200

_CHANCE_PER_POINT: Final = 0.003
"""The winning chance that an Expert rogue gives up for each point of a leaning."""


def choose(
    view: CastleView, level: str, rng: Random, effort: float = 1.0, style: Style = PLAIN
) -> list[str]:
    player = HeuristicPlayer(view, style)
    if flaws := flaws_of(level, view.rules):
        return [str(player.move(flaws, rng))]
    candidates = [str(move) for move in player.candidates(rng)]
    search = _ADMIRALS_SEARCH if style.thinks_deeply else _experts_search(view)
    reading = read_hands(view) if style.thinks_deeply else None
    deals = max(1, round(search.deals_per_batch * effort))

    def trial(moves: Sequence[str], seed: int) -> Floats:
        chances = _try_moves(view, deals, search.turns, reading, moves, seed)
        best = chances.mean(axis=1).max()
        biases: Floats = np.array([[_bias(view, style, parse_move(move), best)] for move in moves])
        return chances + biases

    return [best_by_trials(candidates, trial, search.batches, rng, search.negligible)]


def win_chances(state: State) -> list[float]:
    if state.actor is None:
        return win_shares(state)
    view = cast(CastleView, state.view(ALL))
    playouts = _playouts(view, deal(view, _ESTIMATE_DEALS, 0))
    chances = chances_after(playouts, state.players).mean(axis=1)
    return [float(chance) for chance in chances / chances.sum()]


def judge(view: CastleView, moves: list[str], rng: Random) -> Verdict:
    """Judges the step's first move: after getting a card, the play is a decision of its own."""
    best = choose(view, "expert", rng)[0]
    trial = partial(_try_moves, view, _VERDICT_DEALS, _experts_search(view).turns, None)
    return verdict_by_trial(moves[0], best, trial, rng)


def _experts_search(view: CastleView) -> _Search:
    return _Search(batches=3, deals_per_batch=300, turns=_ROUNDS_AHEAD * view.players)


def _bias(view: CastleView, style: Style, move: Move, chance: float) -> float:
    for_building = building_bias(view, move, chance)
    if style.thinks_deeply:
        for_building *= _ADMIRALS_BUILDING_BIAS
    return _CHANCE_PER_POINT * leaning(view, style, move) + for_building


def _try_moves(
    view: CastleView,
    deals: int,
    turns: int,
    reading: Floats | None,
    moves: Sequence[str],
    seed: int,
) -> Floats:
    """By [move, deal], the mover's chance to win."""
    chances = chances_after(_playouts(view, deal(view, deals, seed, reading), moves), turns)
    by_move: Floats = chances[view.current].reshape(len(moves), deals)
    return by_move


def _playouts(view: CastleView, deals: Deals, openings: Sequence[str] = ()) -> Playouts:
    return Playouts(view, deals, [tuned_policy(view.rules)] * view.players, openings)
