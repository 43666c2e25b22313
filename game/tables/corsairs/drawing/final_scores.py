"""The end of the game: every hold is turned over, and each score is counted up."""

from collections.abc import Sequence
from typing import Final

from game.match.record import Seat
from game.rules.corsairs.components import CARDS, score_of, stacks_in
from game.rules.corsairs.view import CorsairsView, Pirate
from game.tables.corsairs import layout, tips
from game.tables.corsairs.drawing import tiles
from game.tables.portrait import portrait
from game.text import Message, joined, tr
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, clamp
from game.ui.typeset import HEADING, NAME, NOTE

_TERMS: Final = (Message("gold"), Message("goods"), Message("pieces"))
TURNING_OVER: Final = 0.4
"""The share of a pirate's count that goes to showing the hold."""


def draw_final_scores(c: Canvas, view: CorsairsView, seats: Sequence[Seat], counted: float) -> None:
    """`counted` runs from 0 to the number of pirates."""
    box = layout.final_scores(view.players)
    room = widgets.titled_panel(c, box, tr("The reckoning"), tr("Unsold goods count half"))
    for seat, row in enumerate(room.rows(view.players, 8)):
        pirate, player, progress = view.pirates[seat], seats[seat], clamp(counted - seat)
        wishes = () if pirate.card is None else CARDS[pirate.card]
        label = tr(
            "{who} held {contents}.", who=player.name, contents=tips.hold_contents(view, seat)
        )
        tip = joined(
            [label, "" if pirate.card is None else tips.about_wish_list(pirate.card)], "\n"
        )
        c.control(Control(f"final-score:{seat}", row, label, tip=tip, radius=16))
        widgets.row(c, row, palette.SEAT_COLOURS[player.colour], lit=0 < progress < 1)
        portrait(c, player, (row.x + 48, row.cy), 36)
        c.text(player.name, row.part(*layout.SCORE_NAME_PART), NAME, may_cut=True)
        for index, good in enumerate(wishes if progress else ()):
            c.sprite(tiles.sprite_of(good), (row.x + 112 + index * 48, row.y + 88), 0.7)
        _draw_hold(c, pirate, row.part(*layout.SCORE_HOLD_PART), clamp(progress / TURNING_OVER))
        sum_progress = clamp((progress - TURNING_OVER) / (1 - TURNING_OVER))
        _draw_sum(c, pirate, row.part(870, 0, row.w - 890, row.h), sum_progress)


def _draw_hold(c: Canvas, pirate: Pirate, box: Box, shown: float) -> None:
    stacks = stacks_in(pirate.hold or ())
    if not stacks:
        c.text(tr("An empty hold"), box, NOTE)
    for index, ((item, count), slot) in enumerate(
        zip(stacks.items(), box.columns(7, 8), strict=False)
    ):
        turned = shown * len(stacks) - index
        if turned < 1:
            tiles.draw_loose(c, None, slot.centre, 0.6, 1 - clamp(turned))
        else:
            tiles.draw_stack(c, item, slot, count, score_of(0, (item,)).total)


def _draw_sum(c: Canvas, pirate: Pirate, box: Box, progress: float) -> None:
    score = score_of(pirate.gold, pirate.hold or ())
    values = [round(part * clamp(progress * 3 - index)) for index, part in enumerate(score)]
    *cells, total = box.columns(4)
    for cell, value, term, sign in zip(cells, values, _TERMS, "++=", strict=True):
        c.text(value, cell.part(0, 26, cell.w - 20, 44), NAME.but(36), "centre")
        c.text(str(term), cell.part(0, 74, cell.w - 20, 28), NOTE, "centre")
        c.text(sign, cell.part(cell.w - 20, 26, 20, 44), NOTE.but(28), "centre")
    c.text(sum(values), total.part(8, 0, total.w - 8, total.h), HEADING.but(54), "right")
