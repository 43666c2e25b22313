"""The final order, with each score counted up from its parts."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Final

from game.match.match import Match
from game.tables.plaque import role
from game.tables.portrait import mood_after, portrait
from game.tables.presentation import Presentation
from game.tables.story import Part, Story, finish_of
from game.text import Text, abbreviated, joined, number, say, stressed, tr
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.motion import LINEAR, Animation, Motion
from game.ui.sound import Speaker
from game.ui.typeset import HEADING, LABEL, NAME, NOTE

_PLUS: Final = 20
_NAME_LEFT: Final = 116
_NAME_WIDTH: Final = 160
_LABELLED_HEIGHT: Final = 56
_STACKED_HEIGHT: Final = 100
_COUNT_SECONDS: Final = 2.4
_MOST_LINES: Final = 12


class Standings:
    def __init__(self, match: Match, story: Story[Any], game: Presentation) -> None:
        self._finish = finish = finish_of(match)
        self._seats, self._game = [match.own_seat(seat) for seat in range(len(match.seats))], game
        self._parts = [story.tally(finish, seat) for seat in range(len(match.seats))]
        self._places, self._fates = match.places(), story.fates(match)
        self._is_long = max(map(abs, finish.scores)) >= 10_000
        self._counted = 0.0
        """How many parts of each score have been added so far."""

    def count_up(self, speaker: Speaker) -> Animation:
        most = max(map(len, self._parts))

        def count(done: int, t: float) -> None:
            self._counted = done + t

        for done in range(most):
            speaker.play("tick")
            yield Motion(min(0.5, _COUNT_SECONDS / most), update=partial(count, done), ease=LINEAR)

    def draw(self, c: Canvas, box: Box) -> None:
        room = widgets.titled_panel(c, box, tr("Standings"), str(self._game.tally_note))
        order = sorted(range(len(self._seats)), key=lambda seat: self._places[seat])
        rows = room._replace(h=min(room.h, 160 * len(order))).rows(
            len(order), 8 if len(order) < 5 else 4
        )
        first = rows[0]
        is_stacked = first.h >= _STACKED_HEIGHT and not self._fit_labels(c, self._beside(first))
        for seat, row in zip(order, rows, strict=True):
            self._draw_row(c, seat, row, is_stacked)

    def _fit_labels(self, c: Canvas, room: Box) -> bool:
        """Whether every seat's parts fit with their labels. All have them, or none."""
        return room.h >= _LABELLED_HEIGHT and all(
            sum(_width(c, part, True) + _PLUS for part in parts) - _PLUS <= room.w
            for parts in self._parts
        )

    def _beside(self, row: Box) -> Box:
        """The room for the parts between the name and the score."""
        height, left = min(68, row.h - 10), row.x + _NAME_LEFT + _NAME_WIDTH + 8
        return Box(left, row.cy - height / 2, self._score_box(row).x - left - 8, height)

    def _score_box(self, row: Box) -> Box:
        width = 180 if self._is_long else 100
        return Box(row.right - 16 - width, row.y, width, row.h)

    def _draw_row(self, c: Canvas, index: int, row: Box, is_stacked: bool) -> None:
        """A stacked row has its parts under the name, where there is more room for them."""
        seat, parts, place = self._seats[index], self._parts[index], self._places[index]
        has_won, fate = index in self._finish.winners, self._fates[index]
        whole = int(self._counted)
        total = sum(part.value for part in parts[:whole])
        total += round(parts[whole].value * (self._counted - whole)) if whole < len(parts) else 0
        note = fate or self._game.score_label.tr(self._finish.scores[index])
        label = tr("{place}. {who}, {note}", place=place, who=seat.name, note=note)
        c.control(Control(f"standing:{index}", row, label, tip=sum_of(parts), radius=16))
        widgets.row(c, row, palette.SEAT_COLOURS[seat.colour], lit=has_won)
        if is_stacked:
            chips = Box(row.x + 16, row.bottom - 66, row.w - 32, 58)
            row = row._replace(h=row.h - 66)
        else:
            chips = self._beside(row)
        is_tall = row.h >= 68
        c.text(
            place,
            row.part(8, 0, 40, row.h),
            HEADING.but(34, None if has_won else palette.MUTED),
            "centre",
        )
        portrait(
            c, seat, (row.x + 78, row.cy), min(29, row.h / 2 - 4), mood=mood_after(has_won=has_won)
        )
        name = Box(row.x + _NAME_LEFT, row.cy - (30 if is_tall else 16), _NAME_WIDTH, 32)
        c.text(seat.name, name, NAME, may_cut=True)
        if is_tall:
            c.text(fate or role(seat), name.moved(0, 32), NOTE, may_cut=bool(fate))
        style = HEADING.but(34 if self._is_long or not is_tall else 46)
        c.text(number(total), self._score_box(row), style, "right")
        self._draw_parts(c, index, chips)

    def _draw_parts(self, c: Canvas, index: int, room: Box) -> None:
        parts = self._parts[index]
        has_labels = self._fit_labels(c, room)
        widths = [_width(c, part, has_labels) for part in parts]
        x = room.x
        for position, (part, width) in enumerate(zip(parts, widths, strict=True)):
            if position >= self._counted:
                return
            is_last = position == len(parts) - 1
            if x + width + (0 if is_last else _PLUS + 28) > room.right:
                c.text("…", Box(x, room.y, 28, room.h), LABEL)
                return
            chip = Box(x, room.y, width, room.h)
            tip = joined([stressed(part.label), part.tip], "\n")
            c.control(Control(f"part:{index}:{position}", chip, _figure(part), tip=tip, radius=10))
            c.box(chip, palette.WELL, 10)
            c.text(
                _figure(part), chip._replace(h=chip.h - (24 if has_labels else 0)), NAME, "centre"
            )
            if has_labels:
                c.text(part.label, Box(chip.x, chip.bottom - 28, width, 24), NOTE, "centre")
            if not is_last:
                c.text(
                    "+",
                    Box(chip.right, room.y, _PLUS, room.h),
                    LABEL.but(colour=palette.MUTED),
                    "centre",
                )
            x += width + _PLUS


def sum_of(parts: Sequence[Part]) -> Text:
    """A line for each part, or only their values if there are many."""
    if len(parts) > _MOST_LINES:
        return joined([number(part.value) for part in parts], " + ")
    lines = [say("{label}: **{value}**", label=part.label, value=part.value) for part in parts]
    return joined(lines, "\n")


def _figure(part: Part) -> str:
    is_thousands = abs(part.value) >= 10_000 and part.value % 1000 == 0
    figure = abbreviated(part.value) if is_thousands else number(part.value)
    return figure.replace("-", "−")


def _width(c: Canvas, part: Part, has_label: bool) -> float:
    label = c.measure(part.label, NOTE)[0] if has_label else 0
    return max(c.measure(_figure(part), NAME)[0], label, 24) + 14
