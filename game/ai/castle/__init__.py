"""The Last Castle's opponents: a tuned policy, and for Expert short playouts of it."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Final, NamedTuple, cast

import numpy as np

from game.ai.castle.deals import Deals, deal
from game.ai.castle.hand_reading import read_hands
from game.ai.castle.heuristic import HeuristicPlayer, flaws_of, tuned_policy
from game.ai.castle.leanings import leaning
from game.ai.castle.network import chances_after
from game.ai.castle.playouts import Playouts
from game.ai.castle.weights import has_high_chapel
from game.ai.core import Verdict
from game.ai.numeric import Floats
from game.ai.rogues import PLAIN, Style
from game.ai.trials import best_by_trials, verdict_by_trial
from game.rules.castle.moves import Build, Discard, PlaceChapel, moves_of, parse_move
from game.rules.castle.pieces import TOP_LEVEL
from game.rules.castle.view import CastleView
from game.rules.core import ALL, State, win_shares


class _Search(NamedTuple):
    batches: int
    deals_per_batch: int
    negligible: float
    """A gain in winning chance that is not worth another batch."""


_SEARCH: Final = _Search(3, 300, 0.0)
_ROUNDS_AHEAD: Final = 3

_DEEP_SEARCH: Final = _Search(16, 400, 0.0008)
_DEEP_TURNS_AHEAD: Final = 16
"""After three rounds the network's error outweighs the luck of the deals, so she plays on."""

_ESTIMATE_DEALS: Final = 200
_VERDICT_DEALS: Final = 1_200
_BLOCKING_MARGIN: Final = 0.01
"""The winning chance that a blocking move has to gain, under House rules, to beat building."""

_CHANCE_PER_POINT: Final = 0.003
"""The winning chance that an Expert rogue gives up for each point of a leaning."""


def choose(
    view: CastleView, level: str, rng: Random, effort: float = 1.0, style: Style = PLAIN
) -> list[str]:
    player = HeuristicPlayer(view, style)
    if flaws := flaws_of(level, view.rules):
        return [str(player.move(flaws, rng))]
    candidates = [str(move) for move in player.candidates(rng)]
    if style.thinks_deeply:
        search, turns, reading = _DEEP_SEARCH, _DEEP_TURNS_AHEAD, read_hands(view)
    else:
        search, turns, reading = _SEARCH, _ROUNDS_AHEAD * view.players, None
    deals = max(1, round(search.deals_per_batch * effort))

    def trial(moves: Sequence[str], seed: int) -> Floats:
        biases: Floats = np.array([[_bias(view, style, move)] for move in moves])
        return _try_moves(view, deals, turns, reading, moves, seed) + biases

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
    trial = partial(_try_moves, view, _VERDICT_DEALS, _ROUNDS_AHEAD * view.players, None)
    return verdict_by_trial(moves[0], best, trial, rng)


def _bias(view: CastleView, style: Style, move: str) -> float:
    """Without the margin, Expert caps a game that it has already won, and nobody builds again."""
    margin = _BLOCKING_MARGIN * (has_high_chapel(view.rules) and _is_blocking(view, move))
    return _CHANCE_PER_POINT * leaning(view, style, parse_move(move)) - margin


def _is_blocking(view: CastleView, move: str) -> bool:
    """A chapel that locks the towers out, or a discard where a card could be built."""
    match parse_move(move):
        case PlaceChapel(level):
            return level < TOP_LEVEL
        case Discard():
            return bool(moves_of(Build, view.legal))
    return False


def _try_moves(
    view: CastleView,
    deals: int,
    turns: int,
    reading: Floats | None,
    moves: Sequence[str],
    seed: int,
) -> Floats:
    chances = chances_after(_playouts(view, deal(view, deals, seed, reading), moves), turns)
    by_move: Floats = chances[view.current].reshape(len(moves), deals)
    return by_move


def _playouts(view: CastleView, deals: Deals, openings: Sequence[str] = ()) -> Playouts:
    return Playouts(view, deals, [tuned_policy(view.rules)] * view.players, openings)
