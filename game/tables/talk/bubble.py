"""A rogue's speech bubble, in the nearest place to their plate where it hides nothing."""

import math
from collections.abc import Mapping
from typing import Final

from pygame import FRect

from game.match.record import Seat
from game.tables.portrait import portrait
from game.tables.talk.script import Remark
from game.text import Text, tr, translate
from game.ui import palette
from game.ui.canvas import Canvas, cached_draw
from game.ui.geometry import PLAY_AREA, Box, Point, clamp
from game.ui.typeset import LABEL

_STYLE: Final = LABEL.but(24, palette.INK)
_PAPER: Final = "#FFF9E8"
_WRAP_WIDTHS: Final = (760, 380, 250, 170)
_FACE_ROOM: Final = 56
_TAIL: Final = 16
_STEP: Final = 24
_GROUP_WIDTH: Final = 6 * _STEP
_REACH: Final = 420
_COST_OF_HIDING: Final = 0.25
"""For each square unit that is hidden, in units of distance from the plate."""
_COST_OF_SHRINKING: Final = 250
_WEIGHT_OF_WORDS: Final = 4
"""Hiding them is so many times worse than hiding the edge of a piece."""


class Bubble:
    """It offers no control, so presses go through it."""

    def __init__(self, speaker: Seat, remark: Remark) -> None:
        self.speaker, self.remark = speaker, remark
        self.box: Box | None = None
        self._placed_for: object = None
        self._hidden_controls = 0.0

    @property
    def spoken(self) -> Text:
        return tr("{who} says: {line}", who=self.speaker.name, line=translate(self.remark.line))

    def draw(self, c: Canvas, control_id: str) -> None:
        """Beside that control, if it is on show. All that matters has to be drawn already."""
        plate = next((each.box for each in c.controls if each.id == control_id), None)
        if plate is None:
            return
        text = translate(self.remark.line)
        controls = [FRect(each.box) for each in c.controls if each.is_tab_stop]
        with c.enlarged():
            setting = text, plate, c.scale, c.text_size
            # It stays put, unless a piece or a choice has turned up beneath it.
            is_in_the_way = self.box and _hidden(self.box, controls) > self._hidden_controls + 600
            if self.box is None or is_in_the_way or setting != self._placed_for:
                words = [FRect(each.box) for each in c.written]
                kept_clear = [*controls, *words * _WEIGHT_OF_WORDS, *map(FRect, c.clear_of_tips)]
                self.box = _best_place(_sizes(c, text), plate, kept_clear)
                self._placed_for, self._hidden_controls = setting, _hidden(self.box, controls)
            c.new_layer()
            _draw(c, self.box, plate, self.speaker, self.remark.occasion.mood, text)


def _sizes(c: Canvas, text: str) -> dict[Point, float]:
    """Each with its cost. A flat one reads best, and enlarged text gives way only if it must."""
    costs = {}
    for is_enlarged in (False, True) if c.text_size > 1 else (True,):
        with c.enlarged(is_enlarged):
            for width in _WRAP_WIDTHS:
                w, h = c.measure(text, _STYLE, width * (c.text_size if is_enlarged else 1))
                size = w + _FACE_ROOM + 22, max(46, h + 16)
                costs[size] = 0.3 * h + (0 if is_enlarged else _COST_OF_SHRINKING)
    return costs


def _best_place(sizes: Mapping[Point, float], plate: Box, kept_clear: list[FRect]) -> Box:
    room = PLAY_AREA.inset(6)
    best, least = room, math.inf
    for (w, h), own_cost in sorted(sizes.items(), key=lambda each: each[1]):
        rows = _offsets(plate.y, plate.bottom, h, room.y, room.bottom)
        columns = _offsets(plate.x, plate.right, w, room.x, room.right)
        # Neighbouring columns all hide what they have in common, which rules most of them out.
        in_common: dict[tuple[float, float], float] = {}
        for dx, x in columns:
            shared_left = (x // _GROUP_WIDTH + 1) * _GROUP_WIDTH
            column_cost = own_cost + 0.3 * abs(x - plate.x)  # The face is at the plate's left end.
            for dy, y in rows:
                cost = column_cost + math.hypot(dx, dy)
                if cost >= least:
                    break
                if dx < _TAIL - 1 and dy < _TAIL - 1:
                    continue
                if (shared_left, y) not in in_common:
                    shared = shared_left, y, max(0, w - _GROUP_WIDTH), h
                    in_common[shared_left, y] = _COST_OF_HIDING * _hidden(shared, kept_clear)
                if cost + in_common[shared_left, y] < least:
                    cost += _COST_OF_HIDING * _hidden((x, y, w, h), kept_clear)
                    if cost < least:
                        best, least = Box(x, y, w, h), cost
    return best


def _offsets(
    start: float, end: float, size: float, low: float, high: float
) -> list[tuple[float, float]]:
    """Along one axis: each gap to the plate with the position that leaves it, nearest first."""
    before, after = start - _TAIL - size, end + _TAIL
    steps = range(0, _REACH, _STEP)
    places = [*(before - it for it in steps), *(after + it for it in steps)]
    places += range(round(before) + _STEP, round(after), _STEP)
    inside = {clamp(it, low, high - size) for it in places}
    return sorted((max(0, start - size - it, it - end), it) for it in inside)


def _hidden(box: tuple[float, float, float, float], others: list[FRect]) -> float:
    rect = FRect(box)
    parts = (rect.clip(others[index]) for index in rect.collidelistall(others))
    return sum(part.w * part.h for part in parts)


@cached_draw
def _draw(c: Canvas, box: Box, plate: Box, seat: Seat, mood: str, text: str) -> None:
    c.shadow(box.moved(0, 4), 22, 6, alpha=0.6)
    c.box(box, _PAPER, 22)
    if tail := _tail(box, plate):
        c.polygon(tail, _PAPER)
    portrait(c, seat, (box.x + 25, box.cy), 24, mood=mood, has_badge=False)
    room = box.part(_FACE_ROOM, 6, box.w - _FACE_ROOM - 18, box.h - 12)
    c.paragraph(text, room, _STYLE, middle=True)


def _tail(box: Box, plate: Box) -> list[Point]:
    """None where it would point at somebody else's plate."""
    if plate.bottom <= box.y or plate.y >= box.bottom:
        face = plate.x + min(plate.h, plate.w) / 2
        x, way = clamp(face, box.x + 66, box.right - 36), 1 if plate.cy > box.cy else -1
        if not plate.x <= x <= plate.right:
            return []
        y = box.cy + way * (box.h / 2 - 2)
        return [(x - 13, y), (x + clamp(face - x, -20, 20), y + way * (_TAIL + 2)), (x + 13, y)]
    y, way = clamp(plate.cy, box.y + 23, box.bottom - 23), 1 if plate.cx > box.cx else -1
    x = box.cx + way * (box.w / 2 - 8)
    return [(x, y - 13), (x + way * (_TAIL + 8), y), (x, y + 13)]
