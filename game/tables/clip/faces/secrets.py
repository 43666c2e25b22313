"""By the Ways, as they lie on the table and close up."""

from functools import partial
from typing import Final

from game.rules.clip.cards import OPTIONAL_POWERS, ByTheWay
from game.tables.cards import Card
from game.tables.clip import layout, power_wording
from game.tables.clip.faces.parts import banner, card_back, card_name, sticker
from game.tables.clip.layout import BOLD, CYAN, JOKE, PLAIN, TITLE, VOID
from game.tables.clip.wording import name_of
from game.text import tr, translate
from game.ui.canvas import Canvas
from game.ui.fonts import Face
from game.ui.geometry import Box
from game.ui.typeset import Style

_RULE: Final = Style(20, layout.SECRET_TEXT, Face.REGULAR)


def secret_face(card: ByTheWay | None) -> Card:
    if card is None:
        return card_back("secret")
    return Card(("clip", card), *layout.TILE_SIZE, partial(_paint_secret, card), 16)


def large_secret(card: ByTheWay | None) -> Card:
    if card is None:
        return card_back("secret", layout.LARGE_SECRET_SIZE)
    paint = partial(_paint_large_secret, card)
    return Card(("clip", card, "large"), *layout.LARGE_SECRET_SIZE, paint, 26)


def _paint_secret(card: ByTheWay, c: Canvas) -> None:
    c.box(c.bounds, layout.SECRET_FILL, 16, edge=CYAN)
    strip = banner(c, 36, 16, CYAN)
    c.sprite("clip/eye", (26, strip.cy), 0.62)
    c.text(tr("BY THE WAY"), strip.part(50, 0, 150, strip.h), BOLD.but(21, VOID))
    c.glow((107, 78), 66, 44, CYAN, 0.5)
    sticker(c, card, (107, 77), 62)
    card_name(c, name_of(card), Box(7, 114, 200, 52), TITLE.but(24))
    rule = power_wording.power_in_brief(card)
    c.paragraph(rule, Box(7, 167, 200, 54), _RULE, "centre", middle=True, may_cut=True)


def _paint_large_secret(card: ByTheWay, c: Canvas) -> None:
    c.box(c.bounds, layout.SECRET_FILL, 26, edge=CYAN, width=3)
    strip = banner(c, 54, 26, CYAN)
    c.sprite("clip/eye", (42, strip.cy), 0.9)
    c.text(tr("BY THE WAY"), strip.part(76, 0, 170, strip.h), BOLD.but(27, VOID))
    timing = tr("Optional") if card.power in OPTIONAL_POWERS else tr("Automatic")
    c.text(timing, strip.inset(20, 0), PLAIN.but(colour=VOID), "right")
    c.glow((200, 136), 140, 84, CYAN, 0.5)
    sticker(c, card, (200, 134), 118, -4)
    c.text(name_of(card), Box(16, 210, 368, 46), TITLE.but(36), "centre")
    c.paragraph(translate(card.joke), Box(22, 258, 356, 84), JOKE.but(23), "centre", middle=True)
    well = Box(14, 350, 372, 156)
    c.box(well, VOID, 16, alpha=0.6)
    c.paragraph(
        power_wording.power_in_full(card), well.inset(12, 8), _RULE.but(25), "centre", middle=True
    )
