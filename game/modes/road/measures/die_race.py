"""What the Road's goals count in Die Race 2000."""

from collections.abc import Mapping
from typing import Final

from game.modes.road.measures import Measure, Run
from game.rules.die_race.events import Exploded, Sprinted
from game.rules.die_race.view import RaceView


def _sprint_lengths(run: Run[RaceView]) -> list[int]:
    return [it.sprint.spaces for it in run.every(Sprinted) if it.seat == run.seat]


def _dice_bombed(run: Run[RaceView]) -> int:
    return sum(bomb.losses[run.seat] for bomb in run.every(Exploded))


MEASURES: Final[Mapping[str, Measure]] = {
    "longest-sprint": lambda run: max(_sprint_lengths(run), default=0),
    "sprints": lambda run: len(_sprint_lengths(run)),
    "dice-bombed": _dice_bombed,
}
