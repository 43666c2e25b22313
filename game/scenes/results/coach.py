"""The results' panels on mistakes, luck and the dice."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple

from game.match.match import Match
from game.match.record import Seat
from game.tables.registry import TABLES
from game.text import Text, joined, percent, say, signed
from game.thinking.analysis import Account, Analysis, Judged
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.typeset import HEADING, INKED, LABEL, NAME, NOTE
from game.ui.widgets import Action
from game.ui.words import counted

_MISTAKES_SHOWN: Final = 3


class Advice(NamedTuple):
    """A mistake in words."""

    judged: Judged
    stack: str
    made: str
    better: str
    reason: Text

    @property
    def loss(self) -> int:
        """In points, and rounded as the two chances are, so that the sum on screen is right."""
        verdict = self.judged.verdict
        return round(100 * verdict.best_chance) - round(100 * verdict.chance)


def advice_on(match: Match, judged: Judged) -> Advice:
    story, choice = TABLES[match.game_id].story_for(match.record), judged.choice
    view, best = match.view_at(choice.at, choice.seat), judged.verdict.best
    made, better = story.step(view, choice.moves), story.step(view, best)
    return Advice(
        judged, story.progress_label(view), made, better, story.objection(view, choice.moves, best)
    )


class MistakesPanel:
    def __init__(
        self, match: Match, analysis: Analysis, review: Callable[[int, int], object]
    ) -> None:
        """`review` takes a move count and the seat to watch from."""
        self._match, self._review = match, review
        self._advice = [
            advice_on(match, judged) for judged in analysis.mistakes()[:_MISTAKES_SHOWN]
        ]
        self._shown = 0

    def draw(self, c: Canvas, box: Box) -> None:
        if not self._advice:
            room = widgets.titled_panel(c, box, "Mistakes", light=True)
            praise = "The coach finds no choice that cost more than a point or two. Well played!"
            text = praise if self._match.people else "The coach reviews the choices of people only."
            c.paragraph(text, room.inset(30, 0), INKED, "centre", middle=True)
            return
        advice = self._advice[self._shown]
        choice, verdict = advice.judged
        who = f"{self._match.seats[choice.seat].name}’s" if len(self._match.people) > 1 else "Your"
        rank = ("biggest", "second", "third")[self._shown]
        room = widgets.titled_panel(
            c, box, f"{who} {rank} mistake", f"{advice.stack} · an estimate", light=True
        )
        tip = say("Played: {made}\nBetter: **{better}**", made=advice.made, better=advice.better)
        lines = room._replace(w=room.w - 150)
        c.control(
            Control(
                "mistake",
                lines,
                tip,
                partial(self._review, choice.at, choice.seat),
                tip=tip,
                is_button=True,
            )
        )
        _draw_option(c, lines.part(8, -4, lines.w - 8, 56), advice.made, verdict.chance, False)
        _draw_option(
            c, lines.part(8, 52, lines.w - 8, 56), advice.better, verdict.best_chance, True
        )
        c.paragraph(
            advice.reason,
            lines.part(8, 108, lines.w - 8, 58),
            INKED.but(23),
            middle=True,
            may_cut=True,
        )
        side = Box(room.right - 136, room.y, 130, 100)
        c.text(
            signed(-advice.loss), side._replace(h=60), HEADING.but(54, palette.RED_INK), "centre"
        )
        c.text("points", side.part(0, 62, side.w, 28), LABEL.but(22, palette.INK), "centre")
        if len(self._advice) > 1:
            widgets.button(c, Action("Next", self._next, "N"), side.part(-4, 106, side.w + 8, 56))

    def _next(self) -> None:
        self._shown = (self._shown + 1) % len(self._advice)


def draw_luck(c: Canvas, box: Box, seats: Sequence[Seat], accounts: Sequence[Account]) -> None:
    widgets.titled_panel(c, box, "Luck or skill?")
    table = box.part(24, 62, box.w - 48, box.h - 76)
    rows = table._replace(h=min(table.h, 50 * len(seats))).rows(len(seats))
    most = max(0.25, *(abs(value) for each in accounts for value in (each.luck, each.skill)))
    columns = table.part(236, 0, table.w - 236, table.h).columns(2, 14)
    for title, column in zip(("Luck", "Skill"), columns, strict=True):
        c.text(title, Box(column.x, box.y + 26, column.w, 28), LABEL.but(22), "centre")
    for index, (seat, account, row) in enumerate(zip(seats, accounts, rows, strict=True)):
        label = f"{seat.name}: luck {_points(account.luck)}, skill {_points(account.skill)}"
        c.control(Control(f"luck:{index}", row, label, tip=_sum_of(account), radius=8))
        widgets.emblem(c, seat.colour, (row.x + 16, row.cy), 24)
        c.text(seat.name, row.part(40, 0, 186, row.h), NAME.but(min(26, row.h - 5)), may_cut=True)
        for value, column in zip((account.luck, account.skill), columns, strict=True):
            bar = Box.around((column.cx, row.cy), column.w, min(32, row.h - 3))
            _draw_swing(c, bar, value, most)
    below = Box(table.x, rows[-1].bottom, table.w, table.bottom - rows[-1].bottom)
    if below.h >= 24:
        note = "Estimated points of winning chance."
        moral = _moral(seats, accounts) if below.h >= 56 else ""
        c.paragraph(joined([moral, note], "\n"), below, NOTE, "centre", middle=True, may_cut=True)


def draw_rolls(c: Canvas, box: Box, counts: Sequence[int]) -> None:
    total = sum(counts)
    room = widgets.titled_panel(c, box, "The dice", counted(total, "roll"))
    expected, spread = total / 6, 2 * math.sqrt(total * 5 / 36)
    tip = say(
        "The line is the **{expected:.1f}** expected of each face. Fair dice stay within"
        " {spread:.0f} of it about 19 times in 20.",
        expected=expected,
        spread=max(1, spread),
    )
    c.control(
        Control(
            "rolls", room, f"Ones to sixes came up {', '.join(map(str, counts))} times", tip=tip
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


def _points(chance: float) -> str:
    return signed(round(100 * chance))


def _moral(seats: Sequence[Seat], accounts: Sequence[Account]) -> Text:
    winners = [(seat, each) for seat, each in zip(seats, accounts, strict=True) if each.total > 0]
    if len(winners) != 1:
        return ""
    [(seat, account)] = winners
    cause = "skill" if account.skill > account.luck else "luck"
    is_both = min(account.skill, account.luck) > account.total / 3
    text = (
        "{who} won by **luck and skill** alike." if is_both else "{who} won mostly by **{cause}**."
    )
    return say(text, who=seat.name, cause=cause)


def _sum_of(account: Account) -> Text:
    return say(
        "Estimated points of winning chance, from an even start to the result.\n"
        "**Skill:** own choices lost {lost:.0f} against Expert’s, and rivals’ gave {given:.0f}.\n"
        "**Luck** is all the rest: the seat, the dice, the cards and the guesses.",
        lost=100 * account.thrown_away,
        given=100 * account.given,
    )


def _draw_option(c: Canvas, box: Box, step: str, chance: float, is_better: bool) -> None:
    colour = palette.GREEN_INK if is_better else "#A82A3C"
    c.circle((box.x + 17, box.cy), 17, colour)
    c.sprite(f"common/icon-{'tick' if is_better else 'cross'}", (box.x + 17, box.cy), 0.7)
    style = LABEL.but(25 if len(step) < 38 else 22, palette.INK)
    c.paragraph(step, box.part(44, 0, box.w - 204, box.h), style, middle=True, may_cut=True)
    bar = Box(box.right - 150, box.cy - 18, 150, 36)
    c.box(bar, "#4A3B28", 8)
    c.box(bar._replace(w=max(10, bar.w * chance)), colour, 8)
    c.text(f"{percent(chance)} to win", bar.inset(12, 0), LABEL.but(22, palette.WHITE))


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
    c.text(signed(points), other_side, style, "right" if value > 0 else "left")
