"""Each seat's chance to win through a finished game, with the turning points."""

from collections.abc import Callable
from functools import partial
from typing import Final

from game.match.match import Match
from game.scenes.results.turning_points import MOST_TURNING_POINTS, TurningPoint, turning_points
from game.tables.registry import TABLES
from game.text import joined, percent, stressed, tr
from game.thinking.analysis import Analysis
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, Point, clamp, lerp
from game.ui.typeset import INKED, LABEL, NOTE

_LABEL_GAP: Final = 26
_AXIS_LABELS: Final = 4


class ChanceChart:
    def __init__(self, match: Match, analysis: Analysis, review: Callable[[int], object]) -> None:
        """The analysis has to have its chances. `review` takes a move count."""
        self._match, self._review = match, review
        self._chances = [analysis.chances[move_count] for move_count in analysis.marks]
        self._turns = turning_points(match, analysis)
        self._last = max(1, len(analysis.marks) - 1)
        labelled = {
            round((len(analysis.marks) - 1) * index / (_AXIS_LABELS - 1))
            for index in range(_AXIS_LABELS)
        }
        story = TABLES[match.game_id].story_for(match.record)
        self._progress = {
            mark: story.progress_label(match.view_at(analysis.marks[mark], None))
            for mark in labelled | {turn.mark for turn in self._turns}
        }
        # A round that is long enough to get two labels keeps the later.
        self._labelled = list({self._progress[mark]: mark for mark in sorted(labelled)}.values())

    def draw(self, c: Canvas, room: Box) -> None:
        plot = room.part(72, 72, room.w - 216, room.h - 102)
        c.cached_layer(("chances", self), plot.inset(-20), self._paint_lines)
        for share in (0, 0.5, 1):
            c.text(
                percent(share), Box(room.x, self._at(plot, 0, share)[1] - 13, 62, 26), NOTE, "right"
            )
        for mark in self._labelled:
            c.text(
                self._progress[mark],
                Box.around((self._at(plot, mark, 0)[0], plot.bottom + 20), 206, 26),
                NOTE,
                "centre",
            )
        self._draw_names(c, plot, room.right)
        chips = room._replace(h=60).columns(MOST_TURNING_POINTS, 10)
        if not self._turns:
            c.text(tr("No single moment turned this game."), room._replace(h=60), NOTE, "centre")
        for number, (turn, chip) in enumerate(zip(self._turns, chips, strict=False), 1):
            self._draw_turn(c, number, turn, chip, plot)

    def _at(self, plot: Box, mark: float, chance: float) -> Point:
        return plot.x + plot.w * mark / self._last, plot.bottom - plot.h * chance

    def _paint_lines(self, c: Canvas) -> None:
        plot, chances = c.bounds.inset(20), self._chances
        c.box(plot, palette.WELL, 6, alpha=0.7)
        for quarter in range(5):
            c.box(Box(plot.x, plot.y + plot.h * quarter / 4, plot.w, 1.5), palette.EDGE, alpha=0.3)
        for index in sorted(range(len(self._match.seats)), key=lambda seat: chances[-1][seat]):
            colour = self._match.seats[index].colour
            points = [self._at(plot, mark, row[index]) for mark, row in enumerate(chances)]
            c.line(points, palette.WELL, 8, alpha=0.8)
            c.line(points, palette.lighter(palette.SEAT_COLOURS[colour], 0.12), 4)
            for fifth in range(1, 5):
                at = points[round((len(points) - 1) * (fifth / 5 + index * 0.022 - 0.04))]
                c.circle(at, 14, palette.WELL)
                widgets.emblem(c, colour, at, 21)

    def _draw_names(self, c: Canvas, plot: Box, right: float) -> None:
        ends = self._chances[-1]
        order = sorted(range(len(ends)), key=lambda seat: ends[seat])
        y = plot.bottom + _LABEL_GAP - 10
        for rank, index in enumerate(order):
            highest = plot.y + _LABEL_GAP * (len(order) - 1 - rank)
            y = clamp(lerp(plot.bottom, plot.y, ends[index]), highest, y - _LABEL_GAP)
            seat = self._match.seats[index]
            widgets.emblem(c, seat.colour, (plot.right + 22, y), 22)
            name = Box(plot.right + 40, y - 12, right - plot.right - 40, 24)
            c.text(seat.name, name, LABEL.but(22), may_cut=True)

    def _draw_turn(self, c: Canvas, number: int, turn: TurningPoint, chip: Box, plot: Box) -> None:
        review = partial(self._review, turn.at)
        tip = joined([stressed(self._progress[turn.mark]), turn.text, turn.change], "\n")
        control = Control(f"turn:{number}", chip, turn.text, review, tip=tip, is_button=True)
        if c.control(control).active:
            widgets.halo(c, chip, 12)
        c.box(chip, palette.PARCHMENT_FILL, 12)
        c.paragraph(
            turn.text, chip.part(42, 3, chip.w - 48, 54), INKED.but(22), middle=True, may_cut=True
        )
        at = self._at(plot, turn.mark + 1, self._chances[turn.mark + 1][turn.seat])
        for centre, fill, ink in (
            ((chip.x + 21, chip.cy), palette.INK, palette.PARCHMENT),
            (at, palette.PARCHMENT, palette.INK),
        ):
            c.new_layer()
            c.circle(centre, 16, fill, edge=palette.INK)
            c.text(number, Box.around(centre, 28, 28), LABEL.but(22, ink), "centre")
