"""Rules of thumb, which look at the tank and the bag but never at the score."""

from random import Random
from typing import Final

from game.rules.die_race.state import RaceView

_BEGINNER_URGE: Final = {1: 0.45, 2: 0.65, 3: 0.15, 4: 0.15, 5: 0.15, 6: 0.3}
"""The chance that a beginner sprints with so many dice: at first too timid, then too greedy."""

_ALARMING_RISK: Final = 0.5

_BEARABLE_LOSS: Final = 0.55
"""In dice: it makes a tank of three enough for two players with a full bag."""


def beginner_sprints(view: RaceView, rng: Random) -> bool:
    is_enough = rng.random() < _BEGINNER_URGE.get(view.tanks[view.driver].size, 1.0)
    return is_enough or _risk_before_next_sprint(view) >= _ALARMING_RISK


def is_too_much_at_stake(view: RaceView) -> bool:
    """Whether one more round's wait can be expected to lose too many dice."""
    return view.tanks[view.driver].size * _risk_before_next_sprint(view) >= _BEARABLE_LOSS


def biggest_tank(view: RaceView) -> str:
    """The `blast` move that destroys the most dice."""
    return max(view.moves(), key=lambda move: view.tanks[int(move.split()[1])].size)


def _risk_before_next_sprint(view: RaceView) -> float:
    return view.bag.bomb_risk(len(view.tanks))
