"""Achievements: finding those that a game has earned, and showing them."""

from typing import TYPE_CHECKING, Final, NamedTuple

from game.match.match import Match
from game.scenes.common.dialog import card
from game.scenes.common.screen import Overlay
from game.tables.presentation import Achievement
from game.tables.registry import TABLES
from game.tables.story import finish_of
from game.text import Text, listed
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.scroll import BAR_ROOM, Scroller
from game.ui.typeset import NAME, NOTE
from game.ui.widgets import Action

if TYPE_CHECKING:
    from game.scenes.app import App

_PITCH: Final = 124


class Earned(NamedTuple):
    name: str
    feat: Achievement


def feats_of(match: Match) -> dict[int, list[Achievement]]:
    """What each person did in a finished game."""
    finish, feats = finish_of(match), TABLES[match.game_id].achievements
    return {seat: [feat for feat in feats if feat.is_earned(finish, seat)] for seat in match.people}


class EarnedScene(Overlay):
    def __init__(self, app: "App", earned: list[Earned]) -> None:
        super().__init__(app)
        self._earned, self._scroller = earned, Scroller("feats")
        self.stack.speaker.play("chime")

    def announcement(self) -> Text:
        return f"Earned: {listed(str(feat.title) for _, feat in self._earned)}"

    def draw(self, c: Canvas) -> None:
        height = _PITCH * len(self._earned)
        title = "New achievement" + ("s" if len(self._earned) > 1 else "")
        room = card(
            c,
            title,
            min(height, 5 * _PITCH),
            [Action("Splendid", self.stack.pop, "Esc", primary=True)],
        )
        width = room.w - (BAR_ROOM if height > room.h else 0)
        with self._scroller.showing(c, room, height):
            for index, (name, feat) in enumerate(self._earned):
                draw_achievement(
                    c, room.part(0, index * _PITCH, width, _PITCH - 12), feat, True, name
                )


def draw_achievement(
    c: Canvas, row: Box, feat: Achievement, is_earned: bool, who: str = ""
) -> None:
    label = f"{feat.title}, {'earned' if is_earned else 'not yet earned'}. {feat.task}"
    c.control(Control(f"feat:{who}:{feat.id}", row, label, radius=16))
    widgets.row(c, row, lit=is_earned)
    c.emoji(feat.emoji, (row.x + 52, row.cy), 60, 1 if is_earned else 0.3)
    title = f"{who}: {feat.title}" if who else str(feat.title)
    style = NAME.but(colour=palette.GOLD if is_earned else None)
    c.text(title, row.part(102, 8, row.w - 160, 38), style, may_cut=bool(who))
    c.paragraph(str(feat.task), row.part(102, 48, row.w - 118, row.h - 54), NOTE, middle=True)
    if is_earned:
        c.sprite("common/icon-tick", (row.right - 32, row.y + 28))
