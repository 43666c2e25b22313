"""What the Road's goals count in Quarreling Corsairs."""

from collections.abc import Mapping
from typing import Final

from game.modes.road.measures import Measure, Run
from game.rules.corsairs.components import PIECES
from game.rules.corsairs.events import Dug, Fought, Plundered, Repaired, Sold, Stole
from game.rules.corsairs.view import CorsairsView

_Run = Run[CorsairsView]


def _wishes_sold(run: _Run) -> int:
    return sum(it.sale.tiles for it in run.every(Sold) if it.seat == run.seat and it.sale.bonus)


def _pieces_stolen(run: _Run) -> int:
    return sum(it.seat == run.seat and it.item in PIECES for it in run.every(Stole))


MEASURES: Final[Mapping[str, Measure]] = {
    "turns": lambda run: run.first.turns_before(run.view.turn, run.seat),
    "gold": lambda run: run.view.pirates[run.seat].gold,
    "tiles-dug": lambda run: sum(it.seat == run.seat for it in run.every(Dug)),
    "wishes-sold": _wishes_sold,
    "attacks": lambda run: sum(it.seat == run.seat for it in run.every(Fought)),
    "chests": lambda run: sum(it.seat == run.seat for it in run.every(Plundered)),
    "failed-raids": lambda run: sum(it.seat == run.seat for it in run.every(Repaired)),
    "pieces-stolen": _pieces_stolen,
    "times-robbed": lambda run: sum(it.victim == run.seat for it in run.every(Stole)),
}
