"""Rules of thumb, which look at the tanks and the bag but not, in plain play, at the score."""

import math
from random import Random
from typing import Final

from game.ai.die_race.styles import favourite_victim, urge_to_hold
from game.ai.rogues import PLAIN, Style
from game.rules.die_race.moves import Blast, Draw, Hold, Move, Pick, StartSprint
from game.rules.die_race.pieces import longest
from game.rules.die_race.view import Phase, RaceView

_EASY_SPRINT_CHANCES: Final = {1: 0.45, 2: 0.65, 3: 0.15, 4: 0.15, 5: 0.15, 6: 0.3}
"""By the dice in the tank. Like a beginner, Easy is at first too timid and then too greedy."""

_EASY_PANIC_RISK: Final = 0.5

_BEARABLE_LOSS: Final = 0.55
"""In dice: it makes a tank of three enough for two players with a full bag."""

_STYLE_FACTOR: Final = 2.0
"""The strongest urge to hold multiplies the bearable loss by this, and divides Easy's impulse."""


def easy_move(view: RaceView, rng: Random, style: Style = PLAIN) -> Move:
    if view.phase is Phase.BLAST:
        victim = favourite_victim(view, style)
        return Blast(rng.choice(view.targets()) if victim is None else victim)
    if view.phase is Phase.DECIDE:
        chance = easy_sprint_chance(view.tank.size, view.holding_risk(), urge_to_hold(view, style))
        return StartSprint() if rng.random() < chance else Hold()
    return normal_move(view)


def normal_move(view: RaceView, style: Style = PLAIN) -> Move:
    match view.phase:
        case Phase.DECIDE:
            sprints = normal_sprints(view.tank.size, view.holding_risk(), urge_to_hold(view, style))
            return StartSprint() if sprints else Hold()
        case Phase.PICK:
            return Pick(longest(view.sprints()).value)
        case Phase.BLAST:
            victim = favourite_victim(view, style)
            return Blast(view.fullest_target() if victim is None else victim)
        case _:
            return Draw()


def easy_sprint_chance(dice: int, holding_risk: float, urge: float = 0.0) -> float:
    if holding_risk >= _EASY_PANIC_RISK or dice not in _EASY_SPRINT_CHANCES:
        return 1.0
    return min(1.0, _EASY_SPRINT_CHANCES[dice] / math.pow(_STYLE_FACTOR, urge))


def normal_sprints(dice: int, holding_risk: float, urge: float = 0.0) -> bool:
    """Whether one more round's wait can be expected to lose too many dice."""
    return dice * holding_risk >= _BEARABLE_LOSS * math.pow(_STYLE_FACTOR, urge)
