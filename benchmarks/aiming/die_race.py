"""Who aims at the goals of Die Race's island, where that is not simply to win."""

from functools import partial
from random import Random
from typing import Any, Final

from game.ai.die_race.heuristics import normal_move
from game.ai.die_race.odds import sprint_odds
from game.rules.die_race.moves import Hold, StartSprint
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
