"""The cards as they are printed."""

from functools import partial
from typing import Final, NamedTuple

from game.rules.castle.pieces import CHAPEL, LEVEL
from game.tables.cards import Card
from game.tables.castle import layout, words
from game.tables.castle.display import HIDDEN
from game.tables.castle.layout import CARD_H, CARD_RADIUS, CARD_W
from game.text import tr
from game.ui import buttons, palette
from game.ui.canvas import Canvas
from game.ui.fonts import Face
from game.ui.geometry import Box
from game.ui.typeset import NAME, Style

ZOOM: Final = 1.5
_TITLE: Final = NAME.but(21, palette.INK)
_NARROW_TITLE: Final = Style(21, palette.INK, Face.SEMIBOLD)
_NOTE: Final = Style(18, layout.CARD_NOTE_INK)
_SEAL: Final = Style(24, layout.SEAL_INK, Face.BOLD)
_TEXT_WIDTH: Final = CARD_W - 6
_LINE_HEIGHT: Final = 26
_LINE_GAP: Final = 4
_LARGEST_WRAPPED: Final = 24
"""Larger text stops growing here, so that the picture keeps some room."""
_SHRINK_BEFORE_WRAPPING: Final = 0.78

BACK: Final = Card(
    "castle-back", CARD_W, CARD_H, lambda p: p.sprite("castle/card-back"), CARD_RADIUS
)


class _Print(NamedTuple):
    """All that is on a card's face."""

    colour: str
    picture: str
    title: str
    note: str
    seal: str = ""
    key: str = ""


def face(card: str, note: str | None = None, key: str = "") -> Card:
    """`note` replaces the small print, and `key` is its shortcut."""
    if card == HIDDEN:
        return BACK
    if card == CHAPEL:
        colour, seal = layout.CHAPEL_COLOUR, "×2"
    else:
        colour, seal = layout.LEVEL_COLOURS[LEVEL[card]], str(LEVEL[card])
    note = words.note(card) if note is None else note
    return _card(_Print(colour, card, words.name(card), note, seal, key))


def architect(number: int) -> Card:
    picture, title = f"architect-{number}", words.architect_name(number)
    return _card(_Print(layout.ARCHITECT_COLOUR, picture, title, tr("Architect")))


def mausoleum() -> Card:
    return _card(_Print(layout.CHAPEL_COLOUR, "mausoleum", tr("Mausoleum"), tr("One last round")))


def _card(printed: _Print) -> Card:
    return Card(printed, CARD_W, CARD_H, partial(_paint, printed), CARD_RADIUS)


def _paint(printed: _Print, p: Canvas) -> None:
    """From the foot up. The words come first, and the picture gets the room that they leave."""
    p.box(p.bounds, layout.CARD_PAPER, CARD_RADIUS)
    top = _write_above(p, printed.note, _NOTE, layout.CARD_FOOT)
    has_long_word = not p.fits(printed.title, p.bounds._replace(w=_TEXT_WIDTH), _TITLE)
    top = _write_above(p, printed.title, _NARROW_TITLE if has_long_word else _TITLE, top)
    mount = Box(5, 5, CARD_W - 10, top - 12)
    _paint_picture(p, printed, mount)
    if printed.seal:
        p.circle(layout.CARD_SEAL.moved(0, 2).centre, 20, layout.SEAL_SHADOW, alpha=0.3)
        p.circle(layout.CARD_SEAL.centre, 20, palette.BRASS_FILL)
        p.circle(layout.CARD_SEAL.centre, 16.5, printed.colour)
        p.text(printed.seal, layout.CARD_SEAL, _SEAL, "centre")
    if printed.key:
        buttons.keycap(p, printed.key, (mount.right - 38, mount.bottom - 24))


def _write_above(p: Canvas, text: str, style: Style, bottom: float) -> float:
    """On one line if that takes little shrinking, else wrapped. Returns the top of its room."""
    size = style.size * p.text_size
    width, _ = p.measure(text, style.but(size * _SHRINK_BEFORE_WRAPPING))
    if width <= _TEXT_WIDTH or " " not in text:
        room = _room_above(bottom, size)
        with p.enlarged():
            p.text(text, room, style, "centre")
    else:
        wrapped = style.but(min(size, _LARGEST_WRAPPED))
        room = _room_above(bottom, p.measure(text, wrapped, _TEXT_WIDTH)[1])
        p.paragraph(text, room, wrapped, "centre", middle=True)
    return room.y


def _room_above(bottom: float, text_height: float) -> Box:
    height = max(text_height + _LINE_GAP, _LINE_HEIGHT)
    return Box((CARD_W - _TEXT_WIDTH) / 2, bottom - height, _TEXT_WIDTH, height)


def _paint_picture(p: Canvas, printed: _Print, mount: Box) -> None:
    colour, (x, y) = printed.colour, (mount.cx, mount.bottom - 1)
    p.polygon([(x - 15, y), (x + 15, y), (x, y + 7)], colour)
    p.box(mount, (palette.lighter(colour, 0.12), colour), 7)
    p.sprite_in(f"castle/picture-{printed.picture}", mount.inset(3, 5).moved(0, 1))
