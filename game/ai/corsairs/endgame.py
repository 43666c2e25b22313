"""The Admiral's search of the race for the X: expectiminimax, one more turn at a time."""

from collections.abc import Iterator
from random import Random
from typing import Final

from game.ai.corsairs import routes
from game.ai.corsairs.race import Errand, Race, RaceRules
from game.rules.corsairs.moves import DIG, END
from game.rules.corsairs.view import CorsairsView

NODES: Final = 12_000
"""The most races that one decision looks at, which keeps it under half a second."""

_GROWTH: Final = 5
"""A search of one more turn takes at least about so many times the work."""
_MOST_TURNS: Final = 6
_SURE: Final = 0.99
"""A chance to win that is not worth trying to better."""
_HOPELESS: Final = 0.02


class _OutOfWork(Exception):
    pass


def is_race(view: CorsairsView) -> bool:
    return view.cross is not None and view.players == 2


def best_step(view: CorsairsView, rng: Random, nodes: int = NODES) -> list[str] | None:
    """None if every line loses to the best reply, when the planner's play is as good as any."""
    search, step = _Search(RaceRules(view, rng), nodes), None
    for turns in range(1, _MOST_TURNS + 1):
        try:
            chance = search.value(search.rules.start, turns, 0.0, 1.0)
        except _OutOfWork:
            break
        step = search.step() if chance > _HOPELESS else None
        if chance > _SURE or search.nodes * _GROWTH > nodes or (step is None and turns > 1):
            break
    return step


class _Search:
    """Alpha-beta over errands. A value is the mover's chance to win."""

    def __init__(self, rules: RaceRules, most_nodes: int) -> None:
        self.rules, self.nodes, self._most_nodes = rules, 0, most_nodes
        self._bounds: dict[tuple[Race, int], tuple[float, float]] = {}
        self._best: dict[Race, Errand] = {}

    def step(self) -> list[str]:
        """The best errands, up to the first dig or fight, or to the end of the turn."""
        race, moves = self.rules.start, list[str]()
        while race.actions:
            position, move, outcomes = self._best[race]
            trip = routes.path(race.mover.position, position)
            moves += trip if len(trip) == race.actions else (*trip, move)
            if move in (DIG, END) or len(outcomes) > 1:
                break
            race = outcomes[0][1]
        return moves

    def value(self, race: Race, turns: int, alpha: float, beta: float) -> float:
        self.nodes += 1
        if self.nodes > self._most_nodes:
            raise _OutOfWork
        if race.actions:
            return self._best_value(race, turns, alpha, beta)
        race = race.passed()
        if self.rules.is_over(race):
            return 1 - self.rules.final_chance(race)
        if turns == 1:
            return 1 - self.rules.estimate(race)
        return 1 - self._best_value(race, turns - 1, 1 - beta, 1 - alpha)

    def _best_value(self, race: Race, turns: int, alpha: float, beta: float) -> float:
        low, high = self._bounds.get((race, turns), (0.0, 1.0))
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        best = -1.0
        for errand in self._errands(race, turns):
            value = self._mean(race, errand, turns, max(alpha, best), beta)
            if value > best:
                best = value
                if value > alpha or race not in self._best:
                    self._best[race] = errand
                if best >= beta or best > _SURE:
                    break
        self._bounds[race, turns] = best if best > alpha else low, best if best < beta else high
        return best

    def _errands(self, race: Race, turns: int) -> Iterator[Errand]:
        """What was best in a shallower search comes first, as it is the likeliest to cut off."""
        if favourite := self._best.get(race):
            yield favourite
        yield from (it for it in self.rules.errands(race, turns == 1) if it != favourite)

    def _mean(self, race: Race, errand: Errand, turns: int, alpha: float, beta: float) -> float:
        """Luck is cut short once no rest of it could bring the mean between the bounds."""
        if not errand.outcomes:
            return self.rules.chance_at_cross(race)
        if len(errand.outcomes) == 1:
            return self.value(errand.outcomes[0][1], turns, alpha, beta)
        total, rest = 0.0, 1.0
        for odds, after in errand.outcomes:
            rest -= odds
            low, high = (alpha - total - rest) / odds, (beta - total) / odds
            value = self.value(after, turns, max(0.0, low), min(1.0, high))
            total += odds * value
            if value <= low:
                return min(alpha, total + rest)
            if value >= high:
                return max(beta, total)
        return total
