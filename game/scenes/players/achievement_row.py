"""An achievement as a row of the statistics."""

from game.tables.presentation import Achievement
from game.text import tr
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.typeset import NAME, NOTE


def draw_achievement(c: Canvas, row: Box, achievement: Achievement, is_earned: bool) -> None:
    title, task = str(achievement.title), str(achievement.task)
    if is_earned:
        label = tr("{title}, earned. {task}", title=title, task=task)
    else:
        label = tr("{title}, not yet earned. {task}", title=title, task=task)
    c.control(Control(f"achievement:{achievement.id}", row, label, radius=16))
    widgets.row(c, row, lit=is_earned)
    c.emoji(achievement.emoji, (row.x + 52, row.cy), 60, 1 if is_earned else 0.3)
    style = NAME.but(colour=palette.GOLD if is_earned else None)
    c.text(title, row.part(102, 8, row.w - 160, 38), style)
    c.paragraph(task, row.part(102, 48, row.w - 118, row.h - 54), NOTE, middle=True)
    if is_earned:
        c.sprite("common/icon-tick", (row.right - 32, row.y + 28))
