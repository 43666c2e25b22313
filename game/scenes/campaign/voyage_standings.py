"""A voyage's points, as they stand beside its chart."""

from functools import partial

from game.catalogue import CATALOGUE
from game.modes.voyage import Voyage
from game.tables.plaque import role
from game.tables.portrait import portrait
from game.text import Text, joined, listed, number, say, say_n, tr, tr_n
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.layout import Column, Fixed, Item
from game.ui.typeset import HEADING, NAME, NOTE


def points_label(points: int) -> str:
    return tr_n("{count} point", "{count} points", points)


def points_by_game(voyage: Voyage, seat: int) -> Text:
    lines = [
        say("{title}: **{points}**", title=CATALOGUE[leg.game].title, points=leg.points[seat])
        for leg in voyage.legs
        if leg.points is not None
    ]
    return joined(lines, "\n")


def champions_sentence(voyage: Voyage) -> Text:
    names = [voyage.seats[seat].name for seat in voyage.champions()]
    if not names:
        return tr("Nobody scored, so the Voyage has no champion.")
    return say_n(
        "{who} is the **champion** of the Voyage.",
        "{who} are the **champions** of the Voyage.",
        len(names),
        who=listed(names),
    )


def standings_item(voyage: Voyage) -> Item:
    totals = voyage.totals()
    order = sorted(range(len(totals)), key=lambda seat: -totals[seat])
    return Column([Fixed(84, partial(_draw_row, voyage, seat)) for seat in order], 8)


def _draw_row(voyage: Voyage, index: int, c: Canvas, row: Box) -> None:
    seat, totals = voyage.seats[index], voyage.totals()
    label = tr_n("{who}, {count} point", "{who}, {count} points", totals[index], who=seat.name)
    c.control(Control(f"sailor:{index}", row, label, tip=points_by_game(voyage, index), radius=16))
    is_leading = totals[index] == max(totals) > 0
    widgets.row(c, row, palette.SEAT_COLOURS[seat.colour], lit=is_leading)
    portrait(c, seat, (row.x + 44, row.cy), 33)
    earned = [number(leg.points[index]) for leg in voyage.legs if leg.points is not None]
    words = row.part(92, 10, row.w - 168, 36)
    c.text(seat.name, words, NAME, may_cut=True)
    note = joined(earned, " + ") if len(earned) > 1 else role(seat)
    c.text(note, words.moved(0, 38)._replace(h=28), NOTE, may_cut=True)
    c.text(totals[index], Box(row.right - 72, row.y + 16, 58, 52), HEADING.but(44), "right")
