"""The rows in which a group gives its names and says who is a computer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from game.match.names import ROGUE_NAMES
from game.match.record import NAME_LENGTH, Seat, clean_name, nameless
from game.scenes.common.seat_widgets import player_picker
from game.scenes.common.spelling import SpellingScene
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.forms import Entry
from game.ui.geometry import Box
from game.ui.typeset import HEADING, LABEL, NOTE
from game.ui.widgets import Action
from game.ui.words import counted

if TYPE_CHECKING:
    from game.scenes.app import App


@dataclass(slots=True)
class _Row:
    colour: int
    player: str
    name: Entry

    @classmethod
    def of(cls, seat: Seat) -> "_Row":
        entry = Entry(f"name:{seat.colour}", "Name", seat.name, NAME_LENGTH)
        return cls(seat.colour, seat.player, entry)

    @property
    def seat(self) -> Seat:
        name = clean_name(self.name.text) or nameless(self.colour + 1)
        return Seat(name, self.player, self.colour)


class Roster:
    def __init__(
        self,
        app: "App",
        seats: Sequence[Seat],
        sizes: range,
        mascot: str,
        remark: Callable[[str], str] | None = None,
    ) -> None:
        self._app, self._sizes, self._mascot, self._remark = app, sizes, mascot, remark
        self._rows = [_Row.of(seat) for seat in seats]

    @property
    def seats(self) -> list[Seat]:
        return [row.seat for row in self._rows]

    def draw(self, c: Canvas, box: Box) -> None:
        most = self._sizes[-1]
        c.text("Players", box.part(0, -4, 220, 44), HEADING)
        c.text("Name", box.part(226, 2, 200, 34), NOTE)
        c.text("Played by a person or the AI", box.part(514, 2, 500, 34), NOTE)
        boxes = box.part(0, 46, box.w, box.h - 46).rows(most, 12 if most <= 4 else 7)
        for row, place in zip(self._rows, boxes, strict=False):
            self._draw_row(c, row, place)
        if len(self._rows) < most:
            self._draw_free_seat(c, boxes[len(self._rows)], most - len(self._rows))

    def _draw_row(self, c: Canvas, row: _Row, box: Box) -> None:
        widgets.row(c, box, palette.SEAT_COLOURS[row.colour])
        widgets.medal(c, row.colour, (box.x + 46, box.cy), min(31, box.h / 2 - 8))
        picture = box.part(88, 8, 126, box.h - 16)
        if self._remark:
            picture = picture._replace(w=62)
            c.text(self._remark(row.name.text), box.part(150, 8, 70, box.h - 16), LABEL, "centre")
        c.sprite_in(self._mascot.format(row.colour), picture)
        line = box.inset(0, max(6, (box.h - 60) / 2))
        row.name.draw(c, line.part(222, 0, 274, line.h), row.seat.name, partial(self._spell, row))
        choose = partial(setattr, row, "player")
        player_picker(c, line.part(510, 0, 552, line.h), row.seat, row.player, choose)
        fewest = self._sizes[0]
        remove = Action(
            f"Remove {row.seat.name}",
            partial(self._rows.remove, row),
            why_not=f"It takes at least {fewest} players." if len(self._rows) <= fewest else "",
            icon="common/icon-cross",
            id=f"remove:{row.colour}",
        )
        widgets.round_button(c, remove, (box.right - 42, box.cy))

    def _draw_free_seat(self, c: Canvas, box: Box, free: int) -> None:
        control = Control("add", box, "Add a player", self._add, key="A", is_button=True, radius=18)
        fill = palette.SLATE if c.control(control).active else None
        c.box(box, fill, 18, edge=palette.BRASS, dash=9, alpha=0.7)
        c.circle((box.x + 46, box.cy), min(29, box.h / 2 - 8), palette.BRASS_FILL)
        for w, h in ((26, 6), (6, 26)):
            c.box(Box.around((box.x + 46, box.cy), w, h), palette.INK, 3)
        line = box.inset(0, 8)
        c.sprite_in(
            self._mascot.format(self._free_colour()), line.part(88, 0, 126, line.h), alpha=0.5
        )
        used = c.text("Add a player", line.part(238, 0, 400, line.h), HEADING)
        widgets.keycap(c, "A", (used.right + 18, box.cy))
        note = f"{counted(free, 'seat')} still free"
        c.text(note, line.part(740, 0, 376, line.h), NOTE.but(24), "right")

    def _spell(self, row: _Row) -> None:
        self._app.stack.push(SpellingScene(self._app, row.name))

    def _free_colour(self) -> int:
        return min(set(range(len(palette.SEAT_COLOURS))) - {row.colour for row in self._rows})

    def _add(self) -> None:
        taken = {row.seat.name for row in self._rows}
        name = next(name for name in ROGUE_NAMES if name not in taken)
        self._rows.append(_Row.of(Seat(name, "normal", self._free_colour())))
