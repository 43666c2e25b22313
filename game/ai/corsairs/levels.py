"""The levels: how far each looks ahead, and what it overlooks."""

from collections.abc import Mapping
from random import Random
from typing import Final, NamedTuple

from game.ai.corsairs import standings
from game.ai.corsairs.beliefs import Beliefs
from game.ai.corsairs.outlook import Claims, Outlook
from game.ai.corsairs.planner import Plan, Planner, SearchSize
from game.ai.corsairs.weights import NO_LEANINGS, Leanings, Weights, tuning_for
from game.rules.corsairs.atoll import ISLANDS
from game.rules.corsairs.moves import DeclareAttack, Dig, parse_move
from game.rules.corsairs.rules import CorsairsRules
from game.rules.corsairs.view import CorsairsView


class Strategy(NamedTuple):
    size: SearchSize
    overrides: Mapping[str, float]
    """The weights in which it departs from the tuned ones, by name."""
    forecast: SearchSize | None = None
    """The search with which it works out where each rival will dig."""
    slack: float = 1e-6
    """It picks at random among the plans that are within this much gold of the best."""
    whim: float = 0.0
    """The most gold by which it over- or underrates an island's digs in the first round."""
    leanings: Leanings = NO_LEANINGS

    def __call__(self, view: CorsairsView, rng: Random) -> list[str]:
        plans = self._with_whims(view, rng).planner(Beliefs(view)).plans()
        best = [plan for plan in plans if plan.value >= plans[0].value - self.slack]
        return first_step(rng.choice(best))

    def planner(self, beliefs: Beliefs) -> Planner:
        view, claims = beliefs.view, self._claims(beliefs)
        outlook = Outlook(beliefs, view.mover, self.weights(view.rules), claims, self.leanings)
        return Planner(outlook, self.size)

    def weights(self, rules: CorsairsRules) -> Weights:
        return tuning_for(rules).weights._replace(**self.overrides)

    def scaled(self, effort: float) -> "Strategy":
        width = max(1, round(self.size.width * effort))
        return self._replace(size=self.size._replace(width=width))

    def _with_whims(self, view: CorsairsView, rng: Random) -> "Strategy":
        """Without them, a crowd that starts together would open every game with the same brawl."""
        is_crowded_start = view.players > 2 and len(set(view.rules.start_spaces)) == 1
        if not (self.whim and is_crowded_start and view.round == 1):
            return self
        whims = dict[int, float]()
        for spots in ISLANDS.values():
            whims |= dict.fromkeys(spots, rng.uniform(-self.whim, self.whim))
        size = self.size._replace(breadth=len(whims))
        return self._replace(size=size, leanings=self.leanings._replace(whims=whims))

    def _claims(self, beliefs: Beliefs) -> Claims:
        if self.forecast is None:
            return {}
        view, claims = beliefs.view, dict[int, int]()
        weights = tuning_for(view.rules).weights
        for rival in set(range(view.players)) - {view.mover}:
            plan = Planner(Outlook(beliefs, rival, weights, {}), self.forecast).plans()[0]
            for spot, turns in plan.state.digs:
                turn = standings.next_turn(view, rival) + turns * view.players
                claims[spot] = min(turn, claims.get(spot, turn))
        return claims


def first_step(plan: Plan) -> list[str]:
    """A plan's moves up to the first that chance answers, after which it is made anew."""
    step = []
    for move in plan.moves:
        step.append(move)
        if isinstance(parse_move(move), Dig | DeclareAttack):
            break
    return step


_WHIM: Final = 4.0
"""About half a tile. Expert has none, since it gives the hints and the coach's verdicts."""
_STRATEGIES: Final = {
    "easy": Strategy(
        SearchSize(horizon=5, width=1, breadth=1),
        {"hoarding": 0, "caution": 0, "contest": 0, "point": 0.1, "theft": 0.4},
        whim=_WHIM,
    ),
    "normal": Strategy(
        SearchSize(horizon=6, width=1, breadth=3), {"caution": 0, "contest": 0}, whim=_WHIM
    ),
    "hard": Strategy(SearchSize(horizon=9, width=2, breadth=4), {}, whim=_WHIM),
    "expert": Strategy(
        SearchSize(horizon=18, width=12, breadth=6), {}, SearchSize(horizon=12, width=2, breadth=4)
    ),
}
_SHORT_GUARD_STRATEGIES: Final = _STRATEGIES | {
    "easy": _STRATEGIES["easy"]._replace(
        overrides={"hoarding": 0, "contest": 0, "point": 0.1, "theft": 0.4}, slack=2.0
    ),
    "normal": _STRATEGIES["normal"]._replace(overrides={"contest": 0, "theft": 0.7}, slack=2.0),
}
"""A guard of one turn is over by the thief's next turn, so two pirates who never kept away from
robbers would take one tile back and forth until the last round. Here the lower levels do keep
away, and are less exact instead.
"""


def strategy_for(level: str, rules: CorsairsRules) -> Strategy:
    return (_SHORT_GUARD_STRATEGIES if rules.guard_turns == 1 else _STRATEGIES)[level]
