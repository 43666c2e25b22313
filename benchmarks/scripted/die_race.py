"""Die Race by a fixed threshold: sprint at so many dice, and take the longest sprint."""

from random import Random
from typing import Final

from game.rules.die_race.pieces import longest
from game.rules.die_race.state import Phase, RaceView

BEST_THRESHOLD: Final = 3


def choose(view: RaceView, rng: Random, threshold: int = BEST_THRESHOLD) -> list[str]:
    if view.phase is Phase.DECIDE:
        return ["sprint" if view.tanks[view.driver].size >= threshold else "hold"]
    if view.phase is Phase.PICK:
        return [f"pick {longest(view.sprints()).value}"]
    if view.phase is Phase.BLAST:
        return [max(view.moves(), key=lambda move: view.tanks[int(move.split()[1])].size)]
    return view.moves()
