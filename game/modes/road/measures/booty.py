"""What the Road's goals count in Hands Off Me Booty!"""

from collections.abc import Mapping
from typing import Final

from game.modes.road.measures import Measure, Run
from game.rules.booty.events import Died, Finished, Hit, RoundBegan, Sank, Wrecked
from game.rules.booty.view import BootyView


def _rounds_fought(run: Run[BootyView]) -> int:
    return len(run.every(RoundBegan)) + len(run.every(Finished))


def _damages(run: Run[BootyView]) -> list[int]:
    """Of each of the player's shots."""
    return [hit.damage for hit in run.every(Hit) if hit.shot.seat == run.seat]


def _rivals_sunk(run: Run[BootyView]) -> list[Sank]:
    return [sank for sank in run.every(Sank) if sank.seat != run.seat]


def _crew_lost(run: Run[BootyView]) -> int:
    return sum(len(died.crew) for died in run.every(Died) if died.seat == run.seat)


MEASURES: Final[Mapping[str, Measure]] = {
    "rounds": _rounds_fought,
    "last-round": lambda run: len(run.view.history),
    "damage": lambda run: sum(_damages(run)),
    "biggest-shot": lambda run: max(_damages(run), default=0),
    "harmless-shots": lambda run: _damages(run).count(0),
    "rival-wrecks": lambda run: sum(wreck.seat != run.seat for wreck in run.every(Wrecked)),
    "own-wrecks": lambda run: sum(wreck.seat == run.seat for wreck in run.every(Wrecked)),
    "rivals-sunk": lambda run: len(_rivals_sunk(run)),
    "captains-killed": lambda run: sum(sank.lost_captain for sank in _rivals_sunk(run)),
    "crew-lost": _crew_lost,
}
