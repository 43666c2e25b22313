"""Each seat's chance to win through a finished game, with the turning points."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from game.match.analysis import Analysis, Swing
from game.match.match import Match
from game.rules.core import ALL
from game.tables.registry import TABLES
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, Point, clamp, lerp
from game.ui.typeset import INKED, LABEL, NOTE
from game.ui.words import Text, joined, percent, say

_LABEL_GAP: Final = 26
_AXIS_LABELS: Final = 4


class _Turn(NamedTuple):
    swing: Swing
    text: Text
    tip: Text


class ChanceChart:
    def __init__(self, match: Match, analysis: Analysis, review: Callable[[int], object]) -> None:
        """The analysis has to have its chances. `review` takes a move count."""
        self._match, self._analysis, self._review = match, analysis, review
        self._story = TABLES[match.game_id].story_for(match.seats)
        self._turns = [self._turn(swing) for swing in analysis.turning_points()]
        last = len(analysis.marks) - 1
        marks = {round(last * index / (_AXIS_LABELS - 1)) for index in range(_AXIS_LABELS)}
        self._stages = {mark: self._stage(mark) for mark in sorted(marks)}

    def draw(self, c: Canvas, room: Box) -> None:
        plot = room.part(72, 72, room.w - 216, room.h - 102)
        c.piece(("chances", self), plot.inset(-20), self._paint_lines)
        for share in (0, 0.5, 1):
            c.text(
                f"{share:.0%}", Box(room.x, self._at(plot, 0, share)[1] - 13, 62, 26), NOTE, "right"
            )
        for mark, stage in self._stages.items():
            c.text(
                stage,
                Box.around((self._at(plot, mark, 0)[0], plot.bottom + 20), 170, 26),
                NOTE,
                "centre",
            )
        self._draw_names(c, plot, room.right)
        chips = room._replace(h=60).columns(3, 10)
        for number, (turn, chip) in enumerate(zip(self._turns, chips, strict=False), 1):
            self._draw_turn(c, number, turn, chip, plot)

    def _at(self, plot: Box, mark: float, chance: float) -> Point:
        return plot.x + plot.w * mark / max(
            1, len(self._analysis.marks) - 1
        ), plot.bottom - plot.h * chance

    def _paint_lines(self, c: Canvas) -> None:
        plot, chances = c.bounds.inset(20), self._analysis.chances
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
        ends = self._analysis.chances[-1]
        order = sorted(range(len(ends)), key=lambda seat: ends[seat])
        y = plot.bottom + _LABEL_GAP - 10
        for rank, index in enumerate(order):
            highest = plot.y + _LABEL_GAP * (len(order) - 1 - rank)
            y = clamp(lerp(plot.bottom, plot.y, ends[index]), highest, y - _LABEL_GAP)
            seat = self._match.seats[index]
            widgets.emblem(c, seat.colour, (plot.right + 22, y), 22)
            name = Box(plot.right + 40, y - 12, right - plot.right - 40, 24)
            c.text(seat.name, name, LABEL.but(22), may_cut=True)

    def _draw_turn(self, c: Canvas, number: int, turn: _Turn, chip: Box, plot: Box) -> None:
        mark, seat, _ = turn.swing
        review = partial(self._review, self._analysis.marks[mark - 1])
        control = Control(f"turn:{number}", chip, turn.text, review, tip=turn.tip, is_button=True)
        if c.control(control).active:
            widgets.halo(c, chip, 12)
        c.box(chip, palette.PARCHMENT_FILL, 12)
        c.paragraph(
            turn.text, chip.part(42, 3, chip.w - 48, 54), INKED.but(22), middle=True, may_cut=True
        )
        at = self._at(plot, mark, self._analysis.chances[mark][seat])
        for centre, fill, ink in (
            ((chip.x + 21, chip.cy), palette.INK, palette.PARCHMENT),
            (at, palette.PARCHMENT, palette.INK),
        ):
            c.new_layer()
            c.circle(centre, 16, fill, edge=palette.INK)
            c.text(number, Box.around(centre, 28, 28), LABEL.but(22, ink), "centre")

    def _turn(self, swing: Swing) -> _Turn:
        marks, chances, match = self._analysis.marks, self._analysis.chances, self._match
        events = [event for _, event in match.events(ALL, marks[swing.mark - 1], marks[swing.mark])]
        told = [(event, line.text) for event in events if (line := self._story.tell(event))]
        if swing.mark == len(marks) - 1 and len(told) > 1:
            told.pop()  # That the game ended says nothing of why.
        # Of events that weigh the same, the rarest kind is most likely the one that mattered.
        rarity = Counter(type(event) for _, event in match.events(ALL))
        stage = self._stage(swing.mark - 1)
        text = (
            max(told, key=lambda pair: (self._story.weight(pair[0]), -rarity[type(pair[0])]))[1]
            if told
            else stage
        )
        change = say(
            "{stage}: {who}’s chance went from **{before}** to **{after}**.",
            stage=stage,
            who=match.seats[swing.seat].name,
            before=percent(chances[swing.mark - 1][swing.seat]),
            after=percent(chances[swing.mark][swing.seat]),
        )
        return _Turn(swing, text, joined([text, change], "\n"))

    def _stage(self, mark: int) -> str:
        return self._story.stage(self._match.view_at(self._analysis.marks[mark], None))
