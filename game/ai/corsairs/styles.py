"""The levels: how far each looks ahead, and what it overlooks."""

from random import Random
from typing import Final, NamedTuple

from game.ai.corsairs import standings
from game.ai.corsairs.beliefs import Beliefs
from game.ai.corsairs.outlook import Claims, Outlook
from game.ai.corsairs.planner import Plan, Planner, Reach
from game.ai.corsairs.weights import WEIGHTS, Weights
from game.rules.corsairs.moves import DeclareAttack, Dig, parse_move
from game.rules.corsairs.view import CorsairsView

_TIE: Final = 1e-6


class Style(NamedTuple):
    reach: Reach
    weights: Weights
    forecast: Reach | None = None
    """The search with which it works out where each rival will dig."""

    def __call__(self, view: CorsairsView, rng: Random) -> list[str]:
        plans = self.planner(Beliefs(view)).plans()
        best = [plan for plan in plans if plan.value >= plans[0].value - _TIE]
        return first_step(rng.choice(best))

    def planner(self, beliefs: Beliefs) -> Planner:
        outlook = Outlook(beliefs, beliefs.view.mover, self.weights, self._claims(beliefs))
        return Planner(outlook, self.reach)

    def scaled(self, effort: float) -> "Style":
        width = max(1, round(self.reach.width * effort))
        return self._replace(reach=self.reach._replace(width=width))

    def _claims(self, beliefs: Beliefs) -> Claims:
        if self.forecast is None:
            return {}
        view, claims = beliefs.view, dict[int, int]()
        for rival in set(range(view.players)) - {view.mover}:
            plan = Planner(Outlook(beliefs, rival, self.weights, {}), self.forecast).plans()[0]
            for spot, turns in plan.haul.digs:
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


STYLES: Final = {
    "easy": Style(
        Reach(horizon=5, width=1, breadth=1),
        WEIGHTS._replace(hoarding=0, caution=0, contest=0, point=0.1, theft=0.4),
    ),
    "normal": Style(Reach(horizon=6, width=1, breadth=3), WEIGHTS._replace(caution=0, contest=0)),
    "hard": Style(Reach(horizon=9, width=2, breadth=4), WEIGHTS),
    "expert": Style(
        Reach(horizon=18, width=12, breadth=6), WEIGHTS, Reach(horizon=12, width=2, breadth=4)
    ),
}
