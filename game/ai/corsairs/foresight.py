"""The coach's chances, which already count the next dig or fight at its odds."""

from collections.abc import Callable
from functools import partial
from typing import Final

from game.ai.corsairs import standings
from game.ai.corsairs.beliefs import Beliefs
from game.ai.corsairs.levels import first_step, strategy_for
from game.ai.corsairs.weights import tuning_for
from game.ai.estimates import mean_after
from game.rules.core import ALL, CHANCE, win_shares
from game.rules.corsairs.components import Phase
from game.rules.corsairs.moves import Roll
from game.rules.corsairs.state import Corsairs
from game.rules.corsairs.view import CorsairsView

_FORESEEN_LEVEL: Final = "hard"


def chances(state: Corsairs) -> list[float]:
    """Before a roll or a tile, this is exactly the mean of what it will be afterwards."""
    return _over_chance(state, lambda settled: standing_chances(_at_next_gamble(settled), ALL))


def standing_chances(state: Corsairs, viewer: int) -> list[float]:
    """From the standings as `viewer` knows them, once any dig or fight under way is over."""
    return _over_chance(state, partial(_from_standings, viewer))


def _from_standings(viewer: int, state: Corsairs) -> list[float]:
    return standings.chances(Beliefs(_view(state, viewer)), tuning_for(state.rules).coach_model)


def _at_next_gamble(state: Corsairs) -> Corsairs:
    """Played on until somebody digs or attacks, for a round at the most."""
    ahead, strategy = state.copy(), strategy_for(_FORESEEN_LEVEL, state.rules)
    for _ in range(state.players):
        if ahead.actor is None or ahead.actor == CHANCE:
            break
        for move in first_step(strategy.planner(Beliefs(_view(ahead, ahead.actor))).plans()[0]):
            ahead.apply(move)
    return ahead


def _over_chance(state: Corsairs, estimate: Callable[[Corsairs], list[float]]) -> list[float]:
    if state.actor is None:
        return win_shares(state)
    if state.actor != CHANCE or state.phase is Phase.DEAL:
        return estimate(state)
    return mean_after(state, _distinct_odds(state), partial(_over_chance, estimate=estimate))


def _distinct_odds(state: Corsairs) -> dict[tuple[str, ...], float]:
    """Chance's next moves. However many dice a fight has, it is only won or lost."""
    if state.phase is not Phase.ROLL:
        return {(move,): odds for move, odds in state.odds().items()}
    attack = state.attack
    assert attack is not None
    dice = attack.dice - len(state.rolls)
    has_won = max(state.rolls, default=0) >= attack.target
    wins = 1.0 if has_won else attack._replace(dice=dice).chance
    outcomes = {(str(Roll(6)),) * dice: wins, (str(Roll(1)),) * dice: 1 - wins}
    return {rolls: odds for rolls, odds in outcomes.items() if odds}


def _view(state: Corsairs, viewer: int) -> CorsairsView:
    view = state.view(viewer)
    assert isinstance(view, CorsairsView)
    return view
