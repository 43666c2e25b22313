"""The column of small picture cards beside a podium."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple

from game.text import Text, joined
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.layout import Column, Fixed, Form, Framed, Item, Paragraph, Row
from game.ui.typeset import HEADING, INKED

CARD_TITLE: Final = HEADING.but(26, palette.INK)
CARD_TEXT: Final = INKED.but(23)
HEADING_ROOM: Final = 56

_PICTURE: Final = 96
_SMALL_PICTURE: Final = 64
_HEADING: Final = HEADING._replace(outline=palette.NIGHT)


class StoryCard(NamedTuple):
    title: str
    text: Text
    picture: str
    """A sprite."""
    colour: int | None
    """Of the player whom it is about."""
    press: Callable[[], object] | None = None


class StoryCards:
    def __init__(self, control_id: str) -> None:
        self._id, self._form = control_id, Form(control_id)

    def draw(self, c: Canvas, box: Box, heading: str, cards: Sequence[StoryCard]) -> None:
        """They scroll if there are many."""
        if cards:
            c.text(heading, box._replace(h=44), _HEADING, "centre")
            items = [self._item(c, number, card) for number, card in enumerate(cards)]
            self._form.draw(
                c, box.part(0, HEADING_ROOM, box.w, box.h - HEADING_ROOM), Column(items, 12)
            )

    def _item(self, c: Canvas, number: int, card: StoryCard) -> Item:
        """Enlarged text goes under the picture, since beside it a line would hold one word."""
        title = Paragraph(card.title, CARD_TITLE, middle=True)
        text, picture = Paragraph(card.text, CARD_TEXT), partial(_draw_picture, card)
        content: Item
        if c.text_size > 1:
            head = Row([Fixed(_SMALL_PICTURE, picture), title], [_SMALL_PICTURE], 14)
            content = Column([head, text], 6)
        else:
            words = Column([title, text], 6, middle=True)
            content = Row([Fixed(_PICTURE, picture), words], [_PICTURE], 14)
        return Framed(content, partial(_draw_card, f"{self._id}:{number}", card), (16, 16))


def draw_parchment(c: Canvas, box: Box) -> None:
    """A light panel without a shadow, which a scrolling column would cut off."""
    c.box(box.moved(0, 4), palette.SHADE, 16, alpha=0.35)
    c.box(box, palette.PARCHMENT_FILL, 16)
    c.box(box.inset(5), None, 11, edge="#A9793A", width=1.5, alpha=0.4)


def _draw_card(control_id: str, card: StoryCard, c: Canvas, box: Box) -> None:
    label = joined([card.title, card.text], "\n")
    control = Control(control_id, box, label, card.press, is_button=bool(card.press), radius=16)
    is_lit = c.control(control).active and card.press
    draw_parchment(c, box)
    if is_lit:
        c.box(box, None, 16, edge=palette.HOT, width=4)


def _draw_picture(card: StoryCard, c: Canvas, box: Box) -> None:
    c.box(box, ("#CDE6E8", "#6FA9B8"), 10)
    c.sprite_in(card.picture, box.inset(4))
    if card.colour is not None:
        widgets.medal(c, card.colour, (box.x + 8, box.y + 8), 16)
