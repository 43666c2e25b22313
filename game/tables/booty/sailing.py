"""Ships that change berths, since one of them has been spared or has sunk."""

from typing import Final

from game.tables.booty.berth import Berth
from game.tables.booty.display import Display
from game.ui.geometry import Point, between, clamp
from game.ui.motion import SMOOTH

SAILING_SECONDS: Final = 0.45


class Sailing:
    def __init__(self, display: Display) -> None:
        self._display = display
        self._starts: dict[int, Point] = {}
        """By seat, how far from its new berth a ship set out."""
        self._progress = 0.0

    def set_out_for(self, berths: list[Berth]) -> None:
        vessels = self._display.vessels
        if berths == [vessel.berth for vessel in vessels]:
            return
        for vessel, berth in zip(vessels, berths, strict=True):
            (x, y), (dx, dy) = vessel.berth.stern, vessel.adrift
            vessel.berth, vessel.adrift = berth, (x + dx - berth.stern[0], y + dy - berth.stern[1])
        self._starts = {vessel.seat: vessel.adrift for vessel in vessels}
        self._progress = 0.0

    def update(self, seconds: float) -> bool:
        """True if a ship has moved."""
        if not self._starts:
            return False
        self.advance_to(clamp(self._progress + seconds / SAILING_SECONDS))
        return True

    def advance_to(self, progress: float) -> None:
        self._progress = progress
        for seat, start in self._starts.items():
            self._display.vessels[seat].adrift = between(start, (0, 0), SMOOTH(self._progress))
        if self._progress >= 1:
            self._starts = {}

    def finish(self) -> None:
        self.advance_to(1)
