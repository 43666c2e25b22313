"""The cards as they are printed."""

from functools import partial
from typing import Final

from game.rules.castle.pieces import CHAPEL, LEVEL
from game.tables.cards import Card
from game.tables.castle import words
from game.tables.castle.layout import CARD_H, CARD_W
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.fonts import Face
from game.ui.geometry import Box
from game.ui.typeset import NAME, Style

HIDDEN: Final = "hidden"
"""Stands for a card that the viewer may not see."""

ZOOM: Final = 1.5
_RADIUS: Final = 11
_TITLE: Final = NAME.but(21, palette.INK)
_SMALL_TITLE: Final = Style(21, palette.INK, Face.SEMIBOLD)
_NOTE: Final = Style(18, "#4A3620")
_SEAL: Final = Style(24, "#FFF6DF", Face.BOLD)
_SEAL_COLOURS: Final = {"1": "#7A4B2C", "2": "#2F6B48", "3": "#9C2F45", "4": "#2F4F9A"}

BACK: Final = Card("castle-back", CARD_W, CARD_H, lambda p: p.sprite("castle/card-back"), _RADIUS)


def face(card: str, note: str = "", key: str = "") -> Card:
    """`note` replaces the small print, and `key` is its shortcut."""
    if card == HIDDEN:
        return BACK
    frame, seal = (CHAPEL, "×2") if card == CHAPEL else (str(LEVEL[card]),) * 2
    return _card(frame, card, words.name(card), note or words.note(card), seal, key)


def architect(number: int) -> Card:
    title = words.ARCHITECT_NAMES[number - 1]
    return _card("architect", f"architect-{number}", title, "Royal Architect")


def mausoleum() -> Card:
    return _card(CHAPEL, "mausoleum", "Mausoleum", "One last round")


def _card(frame: str, picture: str, title: str, note: str, seal: str = "", key: str = "") -> Card:
    look = frame, picture, title, note, seal, key
    return Card(("castle", *look), CARD_W, CARD_H, partial(_paint, *look), _RADIUS)


def _paint(frame: str, picture: str, title: str, note: str, seal: str, key: str, p: Canvas) -> None:
    p.sprite(f"castle/frame-{frame}")
    p.sprite(f"castle/picture-{picture}")
    title_line, note_line = Box(5, 140, 140, 28), Box(3, 167, 144, 26)
    style = _TITLE if p.fits(title, title_line, _TITLE) else _SMALL_TITLE
    if p.fits(title, title_line, style):
        p.text(title, title_line, style, "centre")
        if p.fits(note, note_line, _NOTE):
            p.text(note, note_line, _NOTE, "centre")
    else:
        p.paragraph(title, title_line.joined(note_line), style, "centre", middle=True)
    if seal:
        p.circle((24, 26), 20, "#000000", alpha=0.3)
        p.circle((24, 24), 20, palette.BRASS_FILL)
        p.circle((24, 24), 16.5, _SEAL_COLOURS.get(seal, "#6A3E96"))
        p.text(seal, Box(8, 10, 32, 28), _SEAL, "centre")
    if key:
        widgets.keycap(p, key, (104, 104))
