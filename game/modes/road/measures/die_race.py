"""What the Road's goals count in Die Race 2000."""

from collections.abc import Mapping
from typing import Final

from game.modes.road.measures import Measure, Run
from game.rules.die_race.events import Exploded, Sprinted
from game.rules.die_race.view import RaceView


def _longest_sprint(run: Run[RaceView]) -> int:
    return max((it.sprint.spaces for it in run.every(Sprinted) if it.seat == run.seat), default=0)


def _dice_bombed(run: Run[RaceView]) -> int:
    return sum(bomb.losses[run.seat] for bomb in run.every(Exploded))


MEASURES: Final[Mapping[str, Measure]] = {
    "longest-sprint": _longest_sprint,
    "dice-bombed": _dice_bombed,
}
