"""Rules of thumb, which look at the tank and the bag but never at the score."""

from random import Random
from typing import Final

from game.ai.die_race.odds import mean_sprint
from game.rules.die_race.pieces import Tank
from game.rules.die_race.state import RaceView

_BEGINNER_URGE: Final = {1: 0.45, 2: 0.65, 3: 0.15, 4: 0.15, 5: 0.15, 6: 0.3}
"""The chance that a beginner sprints with so many dice: at first too timid, then too greedy."""

_ALARMING_RISK: Final = 0.5

_FRESH_DIE: Final = mean_sprint(Tank(fuel=2)) / 2
"""What the next die would be worth if it started a new tank."""


def beginner_sprints(view: RaceView, rng: Random) -> bool:
    is_enough = rng.random() < _BEGINNER_URGE.get(view.tanks[view.driver].size, 1.0)
    return is_enough or _risk_before_next_sprint(view) >= _ALARMING_RISK


def sprint_goes_further(view: RaceView) -> bool:
    """Whether sprinting now beats one more round's wait, in mean distance."""
    tank, survival = view.tanks[view.driver], 1 - _risk_before_next_sprint(view)
    if not survival:
        return True
    gain = mean_sprint(tank.plus("fuel")) - mean_sprint(tank) - _FRESH_DIE
    return survival * gain <= (1 - survival) * mean_sprint(tank)


def biggest_tank(view: RaceView) -> str:
    """The `blast` move that destroys the most dice."""
    return max(view.moves(), key=lambda move: view.tanks[int(move.split()[1])].size)


def _risk_before_next_sprint(view: RaceView) -> float:
    return view.bag.bomb_risk(len(view.tanks))
