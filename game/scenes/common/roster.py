"""The rows in which a group gives its names and says who is a computer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.match.names import ROGUE_NAMES, name_key, repeated_names
from game.match.record import NAME_LENGTH, Seat, clean_name, nameless
from game.scenes.common.app import App
from game.scenes.common.seat_widgets import player_picker
from game.scenes.common.spelling import SpellingScene
from game.text import tr, tr_n
from game.ui import fonts, palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.forms import Entry
from game.ui.geometry import Box
from game.ui.layout import Column, Fixed, Item, Paragraph
from game.ui.typeset import HEADING, LABEL, NOTE
from game.ui.widgets import Action


@dataclass(slots=True)
class _Row:
    colour: int
    player: str
    name: Entry
    face: int | None

    @classmethod
    def of(cls, seat: Seat) -> "_Row":
        entry = Entry(f"name:{seat.colour}", tr("Name"), seat.name, NAME_LENGTH)
        return cls(seat.colour, seat.player, entry, seat.face)

    @property
    def seat(self) -> Seat:
        name = clean_name(self.name.text) or nameless(self.colour + 1)
        return Seat(name, self.player, self.colour, face=self.face)


def _draw_headings(c: Canvas, box: Box) -> None:
    c.text(tr("Players"), box.part(0, -4, 220, 44), HEADING)
    c.text(tr("Name"), box.part(226, 2, 200, 34), NOTE)
    c.text(tr("Played by a person or the AI"), box.part(514, 2, 500, 34), NOTE)


class Roster:
    def __init__(
        self,
        app: App,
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

    @property
    def why_not(self) -> str:
        """Why these players cannot start; normally empty."""
        return next(filter(None, map(self._name_clash, self._rows)), "")

    def item(self) -> Item:
        """A row for each player, and one that adds another while there is a seat."""
        most = self._sizes[-1]
        height, gap = (88, 12) if most <= 4 else (68, 7)
        rows = [self._row_item(row, height) for row in self._rows]
        if len(rows) < most:
            rows.append(Fixed(height, self._draw_free_seat))
        return Column([Fixed(36, _draw_headings), *rows], gap)

    def _row_item(self, row: _Row, height: float) -> Item:
        item = Fixed(height, partial(self._draw_row, row))
        warning = self._name_clash(row)
        if not warning and fonts.missing_letters(row.name.text):
            warning = tr(
                "There is no font for some letters of this name, so they are drawn as boxes."
            )
        return Column([item, Paragraph(warning, NOTE.but(colour=palette.BAD))], 4)

    def _name_clash(self, row: _Row) -> str:
        """The statistics and the log know people only by name."""
        if self._rows.index(row) not in repeated_names(seat.name for seat in self.seats):
            return ""
        return tr("Two players are called {who}. Give one of them another name.", who=row.seat.name)

    def _draw_row(self, row: _Row, c: Canvas, box: Box) -> None:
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
        player_picker(c, line.part(510, 0, line.w - 592, line.h), row.seat, row.player, choose)
        fewest = self._sizes[0]
        too_few = tr_n(
            "It takes at least {count} player.", "It takes at least {count} players.", fewest
        )
        remove = Action(
            tr("Remove {who}", who=row.seat.name),
            partial(self._rows.remove, row),
            why_not=too_few if len(self._rows) <= fewest else "",
            icon="common/icon-cross",
            id=f"remove:{row.colour}",
        )
        widgets.round_button(c, remove, (box.right - 42, box.cy))

    def _draw_free_seat(self, c: Canvas, box: Box) -> None:
        control = Control(
            "add", box, tr("Add a player"), self._add, key="A", is_button=True, radius=18
        )
        fill = palette.SLATE if c.control(control).active else None
        c.box(box, fill, 18, edge=palette.BRASS, dash=9, alpha=0.7)
        c.circle((box.x + 46, box.cy), min(29, box.h / 2 - 8), palette.BRASS_FILL)
        for w, h in ((26, 6), (6, 26)):
            c.box(Box.around((box.x + 46, box.cy), w, h), palette.INK, 3)
        line = box.inset(0, 8)
        c.sprite_in(
            self._mascot.format(self._free_colour()), line.part(88, 0, 126, line.h), alpha=0.5
        )
        used = c.text(tr("Add a player"), line.part(238, 0, 400, line.h), HEADING)
        widgets.keycap(c, "A", (used.right + 18, box.cy))
        free = self._sizes[-1] - len(self._rows)
        note = tr_n("{count} seat still free", "{count} seats still free", free)
        c.text(note, line.part(700, 0, line.w - 728, line.h), NOTE.but(24), "right")

    def _spell(self, row: _Row) -> None:
        self._app.stack.push(SpellingScene(self._app, row.name))

    def _free_colour(self) -> int:
        return min(set(range(len(palette.SEAT_COLOURS))) - {row.colour for row in self._rows})

    def _add(self) -> None:
        taken = {name_key(row.seat.name) for row in self._rows}
        name = next(name for name in ROGUE_NAMES if name_key(name) not in taken)
        self._rows.append(_Row.of(Seat(name, "normal", self._free_colour())))
