"""The opponent for Quarreling Corsairs: it plans errands for several turns, on average luck."""

from random import Random
from typing import Final

from game.ai.core import Verdict
from game.ai.corsairs import standings
from game.ai.corsairs.beliefs import Beliefs
from game.ai.corsairs.levels import first_step, strategy_for
from game.ai.corsairs.weights import REGRET, tuning_for
from game.rules.core import ALL, CHANCE, State, win_shares
from game.rules.corsairs.components import Phase
from game.rules.corsairs.view import CorsairsView

_UNDER_WAY: Final = (Phase.STEAL, Phase.MARK)
"""Half done: the fight is won but the tile is not taken, or the X is due but not placed."""


def choose(view: CorsairsView, level: str, rng: Random, effort: float = 1.0) -> list[str]:
    return strategy_for(level, view.rules).scaled(effort)(view, rng)


def win_chances(state: State) -> list[float]:
    if state.actor is None:
        return win_shares(state)
    view = state.view(ALL)
    assert isinstance(view, CorsairsView)
    if state.actor == CHANCE and view.phase in _UNDER_WAY:
        return _mean_over_chance(state)
    return standings.chances(Beliefs(view), tuning_for(view.rules).coach_model)


def judge(view: CorsairsView, moves: list[str], rng: Random) -> Verdict:
    """A step costs the gold by which the best plan that begins with it falls short."""
    beliefs, seat, model = Beliefs(view), view.mover, tuning_for(view.rules).coach_model
    planner = strategy_for("expert", view.rules).planner(beliefs)
    best, best_chance = planner.plans()[0], standings.chances(beliefs, model)[seat]
    is_on_course = best.moves[: len(moves)] == tuple(moves)
    loss = 0.0 if is_on_course else best.value - planner.plans(moves)[0].value
    if loss <= 0:
        return Verdict(best_chance, tuple(moves), best_chance)
    chance = standings.chances(beliefs, model, mover_loses=REGRET * loss)[seat]
    return Verdict(min(chance, best_chance), tuple(first_step(best)), best_chance)


def _mean_over_chance(state: State) -> list[float]:
    totals = [0.0] * state.players
    for move, odds in state.odds().items():
        after = state.copy()
        after.apply(move)
        totals = [sum_ + odds * each for sum_, each in zip(totals, win_chances(after), strict=True)]
    return totals
