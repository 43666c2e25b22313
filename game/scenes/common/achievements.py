"""Achievements as they are shown: in the statistics, and when they are first earned."""

from functools import partial
from typing import Final

from game.scenes.common.app import App
from game.scenes.common.dialog import form_card
from game.scenes.common.recording import Earned
from game.scenes.common.screen import Overlay
from game.tables.presentation import Achievement
from game.text import Text, listed, tr, tr_n
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.layout import Column, Fixed, Form
from game.ui.typeset import NAME, NOTE

_ROW_HEIGHT: Final = 112


class EarnedScene(Overlay):
    def __init__(self, app: App, earned: list[Earned]) -> None:
        super().__init__(app)
        self._earned, self._form = earned, Form("achievements")
        self.stack.speaker.play("chime")

    def announcement(self) -> Text:
        return tr("Earned: {titles}", titles=listed(each.title for _, each in self._earned))

    def draw(self, c: Canvas) -> None:
        rows = [
            Fixed(_ROW_HEIGHT, partial(draw_achievement, achievement=each, is_earned=True, who=who))
            for who, each in self._earned
        ]
        title = tr_n("New achievement", "New achievements", len(rows))
        form_card(c, self._form, Column(rows, 12), title, [self.done(tr("Splendid"))])


def draw_achievement(
    c: Canvas, row: Box, achievement: Achievement, is_earned: bool, who: str = ""
) -> None:
    title, task = str(achievement.title), str(achievement.task)
    if is_earned:
        label = tr("{title}, earned. {task}", title=title, task=task)
    else:
        label = tr("{title}, not yet earned. {task}", title=title, task=task)
    c.control(Control(f"achievement:{row.y}:{achievement.id}", row, label, radius=16))
    widgets.row(c, row, lit=is_earned)
    c.emoji(achievement.emoji, (row.x + 52, row.cy), 60, 1 if is_earned else 0.3)
    heading = tr("{who}: {title}", who=who, title=title) if who else title
    style = NAME.but(colour=palette.GOLD if is_earned else None)
    c.text(heading, row.part(102, 8, row.w - 160, 38), style, may_cut=bool(who))
    c.paragraph(task, row.part(102, 48, row.w - 118, row.h - 54), NOTE, middle=True)
    if is_earned:
        c.sprite("common/icon-tick", (row.right - 32, row.y + 28))
