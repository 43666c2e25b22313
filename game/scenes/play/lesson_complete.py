"""The card that ends a lesson, and offers a real game."""

from game.scenes.common.dialog import Dialog, card
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.typeset import INKED

_WIDTH = 1040
_TROPHY_ROOM = 230
_TEXT = INKED.but(30)


class LessonCompleteScene(Dialog):
    def draw(self, c: Canvas) -> None:
        height = max(200, c.measure(self.text, _TEXT, _WIDTH - _TROPHY_ROOM)[1] + 8)
        room = card(c, self.title, height, self.actions, _WIDTH)
        c.sprite_in("common/trophy", Box.around((room.x + 100, room.cy), 190, 190))
        words = room.part(_TROPHY_ROOM, 0, room.w - _TROPHY_ROOM, room.h)
        c.paragraph(self.text, words, _TEXT, middle=True)
