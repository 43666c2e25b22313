"""The cards as they are printed."""

from functools import partial
from typing import Final

from game.rules.castle.pieces import CHAPEL, LEVEL
from game.tables.cards import Card
from game.tables.castle import layout, words
from game.tables.castle.display import HIDDEN
from game.tables.castle.layout import CARD_H, CARD_RADIUS, CARD_W
from game.text import tr
from game.ui import buttons, palette
from game.ui.canvas import Canvas
from game.ui.fonts import Face
from game.ui.typeset import NAME, Style

ZOOM: Final = 1.5
_TITLE: Final = NAME.but(21, palette.INK)
_SMALL_TITLE: Final = Style(21, palette.INK, Face.SEMIBOLD)
_NOTE: Final = Style(18, layout.CARD_NOTE_INK)
_SEAL: Final = Style(24, layout.SEAL_INK, Face.BOLD)

BACK: Final = Card(
    "castle-back", CARD_W, CARD_H, lambda p: p.sprite("castle/card-back"), CARD_RADIUS
)


def face(card: str, note: str = "", key: str = "") -> Card:
    """`note` replaces the small print, and `key` is its shortcut."""
    if card == HIDDEN:
        return BACK
    frame, seal = (CHAPEL, "×2") if card == CHAPEL else (str(LEVEL[card]),) * 2
    return _card(frame, card, words.name(card), note or words.note(card), seal, key)


def architect(number: int) -> Card:
    title = words.architect_name(number)
    return _card("architect", f"architect-{number}", title, tr("Royal Architect"))


def mausoleum() -> Card:
    return _card(CHAPEL, "mausoleum", tr("Mausoleum"), tr("One last round"))


def _card(frame: str, picture: str, title: str, note: str, seal: str = "", key: str = "") -> Card:
    look = frame, picture, title, note, seal, key
    return Card(("castle", *look), CARD_W, CARD_H, partial(_paint, *look), CARD_RADIUS)


def _paint(frame: str, picture: str, title: str, note: str, seal: str, key: str, p: Canvas) -> None:
    p.sprite(f"castle/frame-{frame}")
    p.sprite(f"castle/picture-{picture}")
    title_line, note_line = layout.CARD_TITLE, layout.CARD_NOTE
    style = _TITLE if p.fits(title, title_line, _TITLE) else _SMALL_TITLE
    if p.fits(title, title_line, style):
        p.text(title, title_line, style, "centre")
        if p.fits(note, note_line, _NOTE):
            p.text(note, note_line, _NOTE, "centre")
    else:
        p.paragraph(title, title_line.joined(note_line), style, "centre", middle=True)
    if seal:
        p.circle((24, 26), 20, layout.SEAL_SHADOW, alpha=0.3)
        p.circle((24, 24), 20, palette.BRASS_FILL)
        p.circle((24, 24), 16.5, layout.LEVEL_SEALS.get(seal, layout.CHAPEL_SEAL))
        p.text(seal, layout.CARD_SEAL, _SEAL, "centre")
    if key:
        buttons.keycap(p, key, layout.CARD_KEYCAP)
