"""Review's slider through a game: the chances to win, with its mistakes and turning points."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from game.match.record import Seat
from game.scenes.results.turning_points import TurningPoint
from game.text import Text, joined, tr
from game.thinking.analysis import Analysis
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, Point, clamp
from game.ui.typeset import LABEL

_HANDLE: Final = 26
_SNAP: Final = 7
"""How near the pointer has to come to a mistake or a turning point to land on it."""
_KEY_PRESSES: Final = 20
"""From one end to the other."""
_GRAVE_LOSS: Final = 0.15
"""The loss whose mistake gets the largest dot."""


class ReviewTimeline:
    def __init__(
        self,
        seats: Sequence[Seat],
        analysis: Analysis,
        turns: Sequence[TurningPoint],
        go_to: Callable[[int], object],
    ) -> None:
        """It shows what the analysis has found so far. `go_to` takes a mark."""
        self._seats, self._turns, self._go_to = seats, turns, go_to
        self._last = max(1, len(analysis.marks) - 1)
        self._chances = [analysis.chances[at] for at in analysis.marks if analysis.has_chances]
        self._losses = {
            analysis.mark_at(choice.at): verdict.loss for choice, verdict in analysis.mistakes()
        }
        self.highlights = sorted({*self._losses, *(turn.mark for turn in turns)})
        """The marks of the mistakes and the turning points."""

    def draw(self, c: Canvas, box: Box, mark: int, progress: Text) -> None:
        track = box.inset(_HANDLE / 2, 0)
        label = tr("Step {step} of {steps}", step=mark, steps=self._last)
        tip = tr("Drag through the game. Red dots are mistakes, and numbers are turning points.")
        control = Control(
            "progress",
            box,
            joined([label, progress], " · "),
            slide=lambda pointer: self._move(mark, self._mark_under(track, pointer)),
            adjust=partial(self._nudge, mark),
            tip="" if c.focus.is_held("progress") else tip,
            radius=10,
        )
        is_active = c.control(control).active
        c.cached_layer(("timeline", self), box, self._paint)
        c.new_layer()
        for number, turn in enumerate(self._turns, 1):
            centre = self._x(track, turn.mark), box.y + 17
            c.circle(centre, 14, palette.PARCHMENT, edge=palette.INK)
            c.new_layer()
            c.text(number, Box.around(centre, 26, 26), LABEL.but(22, palette.INK), "centre")
        x = self._x(track, mark)
        c.box(Box(x - 2, box.y - 4, 4, box.h + 8), palette.HOT, 2)
        handle = Box.around((x, box.cy), _HANDLE, 38)
        if is_active:
            widgets.halo(c, handle, 9)
        c.box(handle, palette.BRASS_FILL, 9, edge=palette.INK)
        for groove in (-5, 0, 5):
            c.box(Box.around((x + groove, box.cy), 2, 18), palette.INK, alpha=0.6)

    def _paint(self, c: Canvas) -> None:
        plot = c.bounds.inset(_HANDLE / 2, 8)
        c.box(c.bounds, palette.WELL, 10, edge=palette.BRONZE)
        c.box(Box(plot.x, plot.cy - 1, plot.w, 2), palette.EDGE, alpha=0.4)
        for index, seat in enumerate(self._seats if len(self._chances) > 1 else ()):
            points = [
                (self._x(plot, mark), plot.bottom - plot.h * row[index])
                for mark, row in enumerate(self._chances)
            ]
            c.line(points, palette.lighter(palette.SEAT_COLOURS[seat.colour], 0.12), 3)
        for mark, loss in self._losses.items():
            centre, radius = (
                (self._x(plot, mark), plot.bottom - 5),
                5 + 5 * clamp(loss / _GRAVE_LOSS),
            )
            c.circle(centre, radius, palette.DANGER, edge=palette.PARCHMENT)

    def _x(self, track: Box, mark: int) -> float:
        return track.x + track.w * mark / self._last

    def _mark_under(self, track: Box, pointer: Point) -> int:
        place = self._last * clamp((pointer[0] - track.x) / track.w)
        near = [m for m in self.highlights if abs(self._x(track, m) - pointer[0]) <= _SNAP]
        return min(near, key=lambda mark: abs(mark - place), default=round(place))

    def _nudge(self, mark: int, direction: int) -> None:
        """It stops short at a mistake or a turning point, so that the keys can reach each."""
        stride = max(1, self._last // _KEY_PRESSES)
        ahead = [abs(each - mark) for each in self.highlights if (each - mark) * direction > 0]
        self._move(mark, mark + direction * min([stride, *ahead]))

    def _move(self, mark: int, to: int) -> None:
        if to != mark:
            self._go_to(to)
