"""A rogue's parting remark, beside the podium."""

from typing import Final, NamedTuple

from game.match.record import Seat
from game.scenes.common.challenge_items import quote_item
from game.tables.portrait import portrait
from game.tables.talk.script import Remark
from game.text import Text, tr, translate
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.layout import Fixed, Framed, Item, Row

_FACE: Final = 84


class LastWord(NamedTuple):
    speaker: Seat
    remark: Remark

    @property
    def spoken(self) -> Text:
        return tr("{who} says: {line}", who=self.speaker.name, line=translate(self.remark.line))

    def item(self) -> Item:
        quote = quote_item(translate(self.remark.line), points_up=False)
        return Framed(Row([Fixed(_FACE, self._draw_face), quote], [_FACE], 20), self._offer, (0, 0))

    def _draw_face(self, c: Canvas, box: Box) -> None:
        portrait(c, self.speaker, box.centre, _FACE / 2 - 2, mood=self.remark.occasion.mood)

    def _offer(self, c: Canvas, box: Box) -> None:
        """So that the keys can scroll to it."""
        c.control(Control("last-word", box, self.spoken, radius=16))
