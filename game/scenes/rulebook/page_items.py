"""How each kind of block stands on a page of the rulebook."""

from functools import partial
from typing import Final

from game.tables.rulebook import Block, Picture, rich_text
from game.text import translate
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.fonts import Face
from game.ui.geometry import Box
from game.ui.layout import SPACE, Column, Fixed, Framed, Item, Paragraph, Row
from game.ui.typeset import HEADING, INKED, LABEL, Style

_TEXT: Final = INKED.but(27)
_SUBHEADING: Final = HEADING.but(colour=palette.INK)
_CAPTION: Final = Style(22, palette.FADED_INK, Face.SEMIBOLD)
_HOUSE_INK: Final = "#12525F"
_ICON: Final = 76


def title_item(title: str) -> Item:
    return Paragraph(title, _SUBHEADING.but(40))


def block_item(block: Block) -> Item:
    if not block.markdown:
        return Row([_captioned(picture) for picture in block.pictures]) if block.pictures else SPACE
    style = _SUBHEADING if block.is_heading else _TEXT
    text = Paragraph(rich_text(translate(block.markdown)), style, middle=True)
    if block.pictures:
        return Row([_picture(block.pictures[0].sprite, _ICON), text], [_ICON + 8], 20)
    return Row([_Marker(block.marker), text], [38]) if block.marker else text


def rule_in_force(icon: str, mark: str, rule: str, footnote: str) -> Item:
    """A note that stands out from the designer's text."""
    words = [
        Paragraph(mark, LABEL.but(22, _HOUSE_INK)),
        Paragraph(rule, _TEXT),
        Paragraph(footnote, _CAPTION),
    ]
    note = Row([_picture(icon, 56), Column(words, 4, middle=True)], [64], 20)
    return Row([SPACE, Framed(note, _draw_note_card, (20, 12))], [38])


class _Marker:
    """A list item's number or bullet, beside its first line."""

    def __init__(self, marker: str) -> None:
        self._marker = marker

    def height(self, c: Canvas, width: float) -> float:
        return 36

    def draw(self, c: Canvas, box: Box) -> None:
        if not self._marker.isdigit():
            c.circle((box.x + 22, box.y + 18), 6, palette.BRONZE)
            return
        c.circle((box.x + 19, box.y + 17), 19, palette.INK)
        with c.enlarged(False):
            c.text(self._marker, Box(box.x, box.y + 3, 38, 28), LABEL, "centre")


def _picture(sprite: str, height: float) -> Item:
    return Fixed(height, partial(_draw_picture, sprite))


def _captioned(picture: Picture) -> Item:
    caption = Paragraph(translate(picture.caption), _CAPTION, "centre")
    return Column([_picture(picture.sprite, 146), caption], 12)


def _draw_picture(sprite: str, c: Canvas, box: Box) -> None:
    c.sprite_in(sprite, box)


def _draw_note_card(c: Canvas, box: Box) -> None:
    c.box(box, "#D9E6DC", 14, edge=_HOUSE_INK, width=1.5)
