"""The opponent for Quarreling Corsairs: it plans errands for several turns, on average luck.

A decision goes from `beliefs` (what is unseen) through `outlook` (the turns ahead) to `planner`,
which values errands by `payoffs`; `levels` and `styles` set the search's size and its `weights`.
`standings` and `foresight` give chances to win, and `endgame` and `race` are the Admiral's.
"""

import math
from random import Random

from game.ai.core import Verdict
from game.ai.corsairs import endgame, foresight, standings
from game.ai.corsairs.beliefs import Beliefs
from game.ai.corsairs.levels import first_step, strategy_for
from game.ai.corsairs.styles import styled
from game.ai.corsairs.weights import REGRET, tuning_for
from game.ai.rogues import PLAIN, Style
from game.rules.core import State
from game.rules.corsairs.state import Corsairs
from game.rules.corsairs.view import CorsairsView


def choose(
    view: CorsairsView, level: str, rng: Random, effort: float = 1.0, style: Style = PLAIN
) -> list[str]:
    searches = style.thinks_deeply and level == "expert" and endgame.is_race(view)
    if searches and (step := endgame.best_step(view, rng, round(endgame.NODES * effort))):
        return step
    strategy = strategy_for(level, view.rules).scaled(effort)
    return styled(strategy, style, view.rules)(view, rng)


def win_chances(state: State) -> list[float]:
    assert isinstance(state, Corsairs)
    return foresight.chances(state)


def judge(view: CorsairsView, moves: list[str], rng: Random) -> Verdict:
    """A step costs the gold by which the best plan that begins with it falls short."""
    beliefs, seat, model = Beliefs(view), view.mover, tuning_for(view.rules).coach_model
    planner = strategy_for("expert", view.rules).planner(beliefs)
    best, after_best = planner.plans()[0], Corsairs.sampled_from(view, rng)
    for move in first_step(best):
        after_best.apply(move)
    best_chance = min(1.0, foresight.standing_chances(after_best, seat)[seat])
    is_on_course = best.moves[: len(moves)] == tuple(moves)
    loss = 0.0 if is_on_course else best.value - planner.plans(moves)[0].value
    if loss <= 0:
        return Verdict(best_chance, tuple(moves), best_chance)
    if after_best.actor is None or best_chance == 1:
        # No odds are left to shorten, so the loss is taken from the standings as they are.
        chance = standings.chances(beliefs, model, mover_loses=REGRET * loss)[seat]
    else:
        spread = model.uncertainty.spread(standings.standings_of(beliefs).rounds_left)
        odds = best_chance * math.exp(-REGRET * loss / spread)
        chance = odds / (odds + 1 - best_chance)
    return Verdict(min(chance, best_chance), tuple(first_step(best)), best_chance)
