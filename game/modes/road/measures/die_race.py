"""What the Road's goals count in Die Race 2000."""

from collections.abc import Mapping
from typing import Final

from game.modes.road.measures import Measure, Run
from game.rules.die_race.events import Drew, Exploded, Sprinted
from game.rules.die_race.view import RaceView


def _sprint_lengths(run: Run[RaceView]) -> list[int]:
    return [it.sprint.spaces for it in run.every(Sprinted) if it.seat == run.seat]


def _dice_bombed(run: Run[RaceView]) -> int:
    return sum(bomb.losses[run.seat] for bomb in run.every(Exploded))


def _overtaken_at_once(run: Run[RaceView]) -> int:
    """1 if a rival passed the player's starting place before the player drew again."""
    for event in run.events:
        match event:
            case Drew(seat=run.seat):
                break
            case Sprinted() if event.seat != run.seat:
                if event.start + event.sprint.spaces > run.first.distances[run.seat]:
                    return 1
    return 0


MEASURES: Final[Mapping[str, Measure]] = {
    "draws": lambda run: sum(it.seat == run.seat for it in run.every(Drew)),
    "overtaken-at-once": _overtaken_at_once,
    "longest-sprint": lambda run: max(_sprint_lengths(run), default=0),
    "sprints": lambda run: len(_sprint_lengths(run)),
    "dice-bombed": _dice_bombed,
}
