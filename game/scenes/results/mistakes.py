"""The results' panel on the costliest mistakes."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from game.match.match import Match
from game.tables.registry import TABLES
from game.text import Message, Text, percent, say, signed, tr
from game.thinking.analysis import Analysis, Judged
from game.ui import buttons, palette, widgets
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.typeset import HEADING, INKED, LABEL

_TITLES: Final = (
    (Message("Your biggest mistake"), Message("{who}’s biggest mistake")),
    (Message("Your second mistake"), Message("{who}’s second mistake")),
    (Message("Your third mistake"), Message("{who}’s third mistake")),
)
"""By its rank among that person's own: for one person at the table, and for one of several."""


class Advice(NamedTuple):
    """A mistake in words."""

    judged: Judged
    progress: str
    made: str
    better: str
    reason: Text
    is_exact: bool

    @property
    def loss(self) -> int:
        """In percent, and rounded as the two chances are, so that the sum on screen is right."""
        verdict = self.judged.verdict
        return round(100 * verdict.best_chance) - round(100 * verdict.chance)


def advice_on(match: Match, judged: Judged) -> Advice:
    story, choice = TABLES[match.game_id].story_for(match.record), judged.choice
    view, best = match.view_at(choice.at, choice.seat), judged.verdict.best
    made, better = story.step(view, choice.moves), story.step(view, best)
    if better == made:  # Two spaces of one island, for example. The reason tells them apart.
        better = tr("A slightly different way")
    reason = story.objection(view, choice.moves, best)
    return Advice(judged, story.progress_label(view), made, better, reason, story.is_exact(view))


class MistakesPanel:
    def __init__(
        self, match: Match, analysis: Analysis, review: Callable[[int, int], object]
    ) -> None:
        """`review` takes a move count and the seat to watch from."""
        self._match, self._review = match, review
        self._advice = [advice_on(match, judged) for judged in analysis.mistakes()[: len(_TITLES)]]
        self._people = {*match.record.people_at_start, *match.people}
        self._shown = 0

    def draw(self, c: Canvas, box: Box) -> None:
        if not self._advice:
            room = widgets.titled_panel(c, box, tr("Mistakes"), light=True)
            praise = tr("No choice cost more than 1 or 2% of the chance to win. Well played!")
            text = praise if self._people else tr("The coach reviews the choices of people only.")
            c.paragraph(text, room.inset(30, 0), INKED, "centre", middle=True)
            return
        advice = self._advice[self._shown]
        choice, verdict = advice.judged
        rank = sum(each.judged.choice.seat == choice.seat for each in self._advice[: self._shown])
        title = _TITLES[rank][len(self._people) > 1]
        who = self._match.seats[choice.seat].name
        if advice.is_exact:
            note = tr("{progress} · exact", progress=advice.progress)
        else:
            note = tr("{progress} · an estimate", progress=advice.progress)
        room = widgets.titled_panel(c, box, title.tr(who=who), note, light=True)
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
            tr("{change}%", change=signed(-advice.loss)),
            side._replace(h=60),
            HEADING.but(54, palette.RED_INK),
            "centre",
        )
        c.text(tr("to win"), side.part(0, 62, side.w, 28), LABEL.but(22, palette.INK), "centre")
        if len(self._advice) > 1:
            buttons.button(
                c,
                Action(tr("Next"), self._next, "N", id="next"),
                side.part(-4, 106, side.w + 8, 56),
            )

    def _next(self) -> None:
        self._shown = (self._shown + 1) % len(self._advice)


def _draw_option(c: Canvas, box: Box, step: str, chance: float, is_better: bool) -> None:
    colour = palette.GREEN_INK if is_better else "#A82A3C"
    c.circle((box.x + 17, box.cy), 17, colour)
    c.sprite(f"common/icon-{'tick' if is_better else 'cross'}", (box.x + 17, box.cy), 0.7)
    style = LABEL.but(25 if len(step) < 38 else 22, palette.INK)
    c.paragraph(step, box.part(44, 0, box.w - 204, box.h), style, middle=True, may_cut=True)
    bar = Box(box.right - 150, box.cy - 18, 150, 36)
    c.box(bar, "#4A3B28", 8)
    c.box(bar._replace(w=max(10, bar.w * chance)), colour, 8)
    c.text(
        tr("{chance} to win", chance=percent(chance)),
        bar.inset(12, 0),
        LABEL.but(22, palette.WHITE),
    )
