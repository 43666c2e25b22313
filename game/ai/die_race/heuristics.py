"""Rules of thumb, which look at the tanks and the bag but never at the score."""

from random import Random
from typing import Final

from game.rules.die_race.moves import Blast, Draw, Hold, Move, Pick, StartSprint
from game.rules.die_race.pieces import longest
from game.rules.die_race.view import Phase, RaceView

_EASY_SPRINT_CHANCES: Final = {1: 0.45, 2: 0.65, 3: 0.15, 4: 0.15, 5: 0.15, 6: 0.3}
"""By the dice in the tank. Like a beginner, Easy is at first too timid and then too greedy."""

_EASY_PANIC_RISK: Final = 0.5

_BEARABLE_LOSS: Final = 0.55
"""In dice: it makes a tank of three enough for two players with a full bag."""


def easy_move(view: RaceView, rng: Random) -> Move:
    if view.phase is Phase.BLAST:
        return Blast(rng.choice(view.targets()))
    if view.phase is Phase.DECIDE:
        is_sprinting = rng.random() < easy_sprint_chance(view.tank.size, view.holding_risk())
        return StartSprint() if is_sprinting else Hold()
    return normal_move(view)


def normal_move(view: RaceView) -> Move:
    match view.phase:
        case Phase.DECIDE:
            return StartSprint() if normal_sprints(view.tank.size, view.holding_risk()) else Hold()
        case Phase.PICK:
            return Pick(longest(view.sprints()).value)
        case Phase.BLAST:
            return Blast(view.fullest_target())
        case _:
            return Draw()


def easy_sprint_chance(dice: int, holding_risk: float) -> float:
    return 1.0 if holding_risk >= _EASY_PANIC_RISK else _EASY_SPRINT_CHANCES.get(dice, 1.0)


def normal_sprints(dice: int, holding_risk: float) -> bool:
    """Whether one more round's wait can be expected to lose too many dice."""
    return dice * holding_risk >= _BEARABLE_LOSS
