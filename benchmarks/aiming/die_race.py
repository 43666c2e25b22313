"""Who aims at the goals of Die Race's island, and how its puzzle is kept small enough to search."""

from collections import Counter
from functools import cache, partial
from itertools import product
from random import Random
from typing import Any, Final

from game.ai.die_race.heuristics import normal_move
from game.ai.die_race.odds import sprint_odds
from game.rules.die_race.moves import Hold, Roll, StartSprint
from game.rules.die_race.pieces import Tank, longest, sprints
from game.rules.die_race.state import DieRace
from game.rules.die_race.view import Phase, RaceView

_SURE_ENOUGH: Final = 0.7


def _sprints_for(spaces: int, view: RaceView, _rng: Random) -> list[str]:
    """Holds until the tank will probably go so far."""
    if view.phase is not Phase.DECIDE:
        return [str(normal_move(view))]
    lengths, chances = sprint_odds(view.tank)
    return [str(StartSprint() if chances[lengths >= spaces].sum() >= _SURE_ENOUGH else Hold())]


_AT_ONCE: Final = partial(_sprints_for, 0)

PLAYERS: Final[dict[str, tuple[Any, ...]]] = {
    "harbour-run": (partial(_sprints_for, 15), "normal", partial(_sprints_for, 40)),
    "minefield": ("expert", _AT_ONCE, "normal"),
    "one-stick": ("expert",) * 3,
    "one-take": tuple(partial(_sprints_for, spaces) for spaces in (50, 75, 100)),
}

PUZZLE_LIMITS: Final = {"one-stick": {"draws": 1}}


def puzzle_odds(state: DieRace, _seat: int) -> dict[str, float]:
    """One throw of a tank stands for all that go as far."""
    if state.phase is not Phase.ROLL:
        return state.odds()
    weights, rolled = Counter[str](), len(state.rolls)
    for throw, count in _distinct_throws(state.tanks[state.driver]).items():
        if throw[:rolled] == state.rolls:
            weights[str(Roll(throw[rolled]))] += count
    return {move: weight / weights.total() for move, weight in weights.items()}


@cache
def _distinct_throws(tank: Tank) -> Counter[tuple[int, ...]]:
    """The first throw that gives each distance, and how many do."""
    firsts: dict[int, tuple[int, ...]] = {}
    throws = product(range(1, 7), repeat=tank.rolled)
    return Counter(firsts.setdefault(longest(sprints(tank, it)).spaces, it) for it in throws)
