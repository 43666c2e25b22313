"""The Last Castle's opponents: a tuned policy, and for Expert short playouts of it."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Final, cast

from game.ai.castle.deals import deal
from game.ai.castle.heuristic import HeuristicPlayer, flaws_of, tuned_policy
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

_BATCHES: Final = 3
_DEALS_PER_BATCH: Final = 300
_ROUNDS_AHEAD: Final = 3
_ESTIMATE_DEALS: Final = 200
_VERDICT_DEALS: Final = 1_200
_BLOCKING_MARGIN: Final = 0.01
"""The winning chance that a blocking move has to gain, under House rules, to beat building."""


def choose(
    view: CastleView, level: str, rng: Random, effort: float = 1.0, style: Style = PLAIN
) -> list[str]:
    player = HeuristicPlayer(view)
    if flaws := flaws_of(level, view.rules):
        return [str(player.move(flaws, rng))]
    trial = partial(_try_with_margins, view, max(1, round(_DEALS_PER_BATCH * effort)))
    candidates = [str(move) for move in player.candidates(rng)]
    return [best_by_trials(candidates, trial, _BATCHES, rng)]


def win_chances(state: State) -> list[float]:
    if state.actor is None:
        return win_shares(state)
    playouts = _playouts(cast(CastleView, state.view(ALL)), _ESTIMATE_DEALS, 0)
    chances = chances_after(playouts, state.players).mean(axis=1)
    return [float(chance) for chance in chances / chances.sum()]


def judge(view: CastleView, moves: list[str], rng: Random) -> Verdict:
    """Judges the step's first move: after getting a card, the play is a decision of its own."""
    best = choose(view, "expert", rng)[0]
    return verdict_by_trial(moves[0], best, partial(_try_moves, view, _VERDICT_DEALS), rng)


def _try_with_margins(view: CastleView, deals: int, moves: Sequence[str], seed: int) -> Floats:
    """Without the margin, Expert caps a game that it has already won, and nobody builds again."""
    chances = _try_moves(view, deals, moves, seed)
    if has_high_chapel(view.rules):
        chances -= [[_BLOCKING_MARGIN * _is_blocking(view, move)] for move in moves]
    return chances


def _is_blocking(view: CastleView, move: str) -> bool:
    """A chapel that locks the towers out, or a discard where a card could be built."""
    match parse_move(move):
        case PlaceChapel(level):
            return level < TOP_LEVEL
        case Discard():
            return bool(moves_of(Build, view.legal))
    return False


def _try_moves(view: CastleView, deals: int, moves: Sequence[str], seed: int) -> Floats:
    chances = chances_after(_playouts(view, deals, seed, moves), _ROUNDS_AHEAD * view.players)
    by_move: Floats = chances[view.current].reshape(len(moves), deals)
    return by_move


def _playouts(view: CastleView, deals: int, seed: int, openings: Sequence[str] = ()) -> Playouts:
    policies = [tuned_policy(view.rules)] * view.players
    return Playouts(view, deal(view, deals, seed), policies, openings)
