"""The results' panels on luck and skill, and on how the dice fell."""

import math
from collections.abc import Sequence

from game.match.record import Seat
from game.text import Text, decimal, joined, listed, percent, say, signed, tr, tr_n
from game.thinking.analysis import Account
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.typeset import LABEL, NAME, NOTE


def draw_luck(c: Canvas, box: Box, seats: Sequence[Seat], accounts: Sequence[Account]) -> None:
    widgets.titled_panel(c, box, tr("Luck or skill?"))
    table = box.part(24, 62, box.w - 48, box.h - 76)
    rows = table._replace(h=min(table.h, 50 * len(seats))).rows(len(seats))
    most = max(0.25, *(abs(value) for each in accounts for value in (each.luck, each.skill)))
    columns = table.part(236, 0, table.w - 236, table.h).columns(2, 14)
    for title, column in zip((tr("Luck"), tr("Skill")), columns, strict=True):
        c.text(title, Box(column.x, box.y + 26, column.w, 28), LABEL.but(22), "centre")
    for index, (seat, account, row) in enumerate(zip(seats, accounts, rows, strict=True)):
        label = tr(
            "{who}: luck {luck}, skill {skill}",
            who=seat.name,
            luck=_signed_percent(account.luck),
            skill=_signed_percent(account.skill),
        )
        c.control(
            Control(
                f"luck:{index}", row, label, tip=_explanation(account, 1 / len(seats)), radius=8
            )
        )
        widgets.emblem(c, seat.colour, (row.x + 16, row.cy), 24)
        c.text(seat.name, row.part(40, 0, 186, row.h), NAME.but(min(26, row.h - 5)), may_cut=True)
        for value, column in zip((account.luck, account.skill), columns, strict=True):
            bar = Box.around((column.cx, row.cy), column.w, min(32, row.h - 3))
            _draw_swing(c, bar, value, most)
    below = Box(table.x, rows[-1].bottom, table.w, table.bottom - rows[-1].bottom)
    if below.h >= 24:
        note = tr("How much each changed the chance to win.")
        verdict = _how_it_was_won(seats, accounts) if below.h >= 56 else ""
        c.paragraph(joined([verdict, note], "\n"), below, NOTE, "centre", middle=True, may_cut=True)


def draw_rolls(c: Canvas, box: Box, counts: Sequence[int]) -> None:
    total = sum(counts)
    room = widgets.titled_panel(
        c, box, tr("The dice"), tr_n("{count} roll", "{count} rolls", total)
    )
    expected, spread = total / 6, 2 * math.sqrt(total * 5 / 36)
    tip = say(
        "The line is the **{expected}** expected of each face. Fair dice stay within"
        " {spread} of it about 19 times in 20.",
        expected=round(expected, 1),
        spread=max(1, round(spread)),
    )
    c.control(
        Control(
            "rolls",
            room,
            tr("Ones to sixes came up {counts} times", counts=listed(counts)),
            tip=tip,
        )
    )
    plot = room.part(4, 28, room.w - 8, room.h - 60)
    for face, (count, column) in enumerate(zip(counts, plot.columns(6, 8), strict=True), 1):
        height = max(3, plot.h * count / max(counts))
        c.box(Box(column.x, plot.bottom - height, column.w, height), "#4C9AA8", 5)
        c.text(count, Box(column.x - 4, room.y, column.w + 8, 24), NOTE, "centre")
        c.box(label := Box.around((column.cx, plot.bottom + 18), 28, 28), palette.PARCHMENT, 7)
        c.text(face, label, LABEL.but(22, palette.INK), "centre")
    c.box(
        Box(plot.x - 4, plot.bottom - plot.h * expected / max(counts) - 1.5, plot.w + 8, 3),
        palette.HOT,
        1.5,
    )


def _signed_percent(chance: float) -> str:
    return tr("{change}%", change=signed(round(100 * chance)))


def _how_it_was_won(seats: Sequence[Seat], accounts: Sequence[Account]) -> Text:
    winners = [(seat, each) for seat, each in zip(seats, accounts, strict=True) if each.total > 0]
    if len(winners) != 1:
        return ""
    [(seat, account)] = winners
    if min(account.skill, account.luck) > account.total / 3:
        return say("{who} won by **luck and skill** alike.", who=seat.name)
    if account.skill > account.luck:
        return say("{who} won mostly by **skill**.", who=seat.name)
    return say("{who} won mostly by **luck**.", who=seat.name)


def _explanation(account: Account, even: float) -> Text:
    skill = say(
        "**Skill:** everybody’s choices alone would turn an even {even} into {earned}.",
        even=percent(even),
        earned=percent(even + account.skill),
    )
    own = tr_n(
        "Compared with Expert, this player’s {count} choice cost {lost}% of the chance to win.",
        "Compared with Expert, this player’s {count} choices cost {lost}% each on average.",
        account.choices,
        lost=decimal(100 * account.thrown_away / max(1, account.choices)),
    )
    luck = say("**Luck** is all the rest: the seat, the dice, the cards and the guesses.")
    return joined([joined([skill, own if account.choices else ""]), luck], "\n")


def _draw_swing(c: Canvas, box: Box, value: float, most: float) -> None:
    points, reach = round(100 * value), abs(value) / most * (box.w / 2 - 6)
    c.box(box, palette.WELL, 8, alpha=0.7)
    bar = Box(box.cx if value > 0 else box.cx - reach, box.y + 4, reach, box.h - 8)
    c.box(bar, palette.GOOD if value > 0 else "#E8707C", 4)
    c.box(Box(box.cx - 1, box.y - 2, 2, box.h + 4), palette.PARCHMENT, alpha=0.8)
    style = NAME.but(
        min(26, box.h), palette.GOOD if points > 0 else palette.BAD if points else None
    )
    other_side = Box(box.x if value > 0 else box.cx + 8, box.y, box.w / 2 - 8, box.h)
    c.text(_signed_percent(value), other_side, style, "right" if value > 0 else "left")
