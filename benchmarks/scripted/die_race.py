"""Die Race by a fixed threshold: sprint at so many dice, and take the longest sprint."""

from random import Random
from typing import Final

from game.rules.die_race.moves import Blast, Hold, Pick, StartSprint
from game.rules.die_race.pieces import longest
from game.rules.die_race.view import Phase, RaceView

BEST_THRESHOLD: Final = 3


def choose(view: RaceView, rng: Random, threshold: int = BEST_THRESHOLD) -> list[str]:
    if view.phase is Phase.DECIDE:
        return [str(StartSprint() if view.tank.size >= threshold else Hold())]
    if view.phase is Phase.PICK:
        return [str(Pick(longest(view.sprints()).value))]
    if view.phase is Phase.BLAST:
        return [str(Blast(view.fullest_target()))]
    return view.moves()
