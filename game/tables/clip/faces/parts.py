"""The parts that cards and panels are drawn from."""

from functools import cache
from typing import Final

import pygame
from pygame import Surface

from game.rules.clip import cards
from game.rules.clip.cards import Use
from game.tables.cards import Card
from game.tables.clip import layout
from game.tables.clip.layout import USE_COLOURS, VOID, WHITE
from game.ui import art, palette
from game.ui.cache import PICTURES
from game.ui.canvas import Canvas
from game.ui.fonts import Face
from game.ui.geometry import Box, Point, polar
from game.ui.painter import turned
from game.ui.typeset import Style

_DRAWINGS: Final = {
    "duct-tape": "clip/picture-duct-tape",
    "groin": "clip/picture-groin",
    "found-some-nuclear-waste": "clip/picture-nuclear-waste",
}
_DRAWING_SIZE: Final = 1.4
"""Our own drawings have more room around them than an emoji has."""


def sticker(c: Canvas, card: cards.Card, centre: Point, size: float, angle: int = 0) -> None:
    """A card's picture with a white edge."""
    pixels = c.to_size(size, size)[0]
    key = ("sticker", card.id, pixels, angle)
    c.blit(PICTURES.get(key, lambda: turned(_with_white_edge(card, pixels), angle)), centre)


def round_icon(c: Canvas, card: cards.Card | None, centre: Point, radius: float) -> None:
    """A card's picture on a small disc. With no card, it stands for the Guess Whats' bonuses."""
    c.circle(centre, radius, layout.ICON_DISC if card else layout.DEALER_DISC, edge=VOID, width=1)
    c.emoji(card.picture if card else "⭐", centre, radius * 1.44)


def pane(c: Canvas, box: Box) -> None:
    c.box(box, layout.PANEL_FILL, 20, edge=layout.VIOLET)


def use_icon(c: Canvas, use: Use, centre: Point, size: float = 48, *, lit: bool = False) -> None:
    if lit:
        c.glow(centre, size * 0.68, size * 0.68, USE_COLOURS[use])
        c.circle(centre, size * 0.57, WHITE)
    c.sprite(f"clip/use-{use}", centre, size / 48)


def neon(
    c: Canvas, box: Box, radius: float, colour: str, fill: palette.Fill = layout.PANEL_FILL
) -> None:
    c.shadow(box.inset(-2), radius, 8, colour, 0.7)
    c.box(box, fill, radius, edge=palette.lighter(colour, 0.3), width=3)


@cache
def card_back(deck: str, size: tuple[int, int] = layout.IDEA_SIZE) -> Card:
    """`deck` is "idea" or "secret"."""

    def paint(c: Canvas) -> None:
        c.sprite_in(f"clip/back-{deck}", c.bounds, stretch=True)

    return Card(("clip", "back", deck, size), *size, paint, size[0] / 12)


def banner(c: Canvas, height: float, radius: float, colour: str) -> Box:
    """The coloured strip across the top of a card."""
    strip = c.bounds._replace(h=height)
    with c.clipped(strip):
        c.box(strip._replace(h=height + 2 * radius), colour, radius)
    return strip


def card_name(c: Canvas, name: str, box: Box, style: Style) -> None:
    """On one line if that leaves it large enough, else on two, else in a narrower face."""
    small = style.but(style.size * 0.82)
    if c.measure(name, small)[0] <= box.w:
        c.text(name, box, style, "centre")
    else:
        small = small if c.fits(name, box, small) else small._replace(face=Face.BOLD)
        c.paragraph(name, box, small, "centre", middle=True)


def _with_white_edge(card: cards.Card, pixels: int) -> Surface:
    if drawing := _DRAWINGS.get(card.id):
        picture = art.sprite(drawing, (round(pixels * _DRAWING_SIZE),) * 2)
    else:
        picture = art.emoji(card.picture, pixels)
    edge = pixels / 22
    margin = round(2 * edge) + 2
    shape = picture.copy()
    shape.fill("#FFFFFF00", special_flags=pygame.BLEND_RGBA_MAX)
    backing = art.blank((picture.width + 2 * margin, picture.height + 2 * margin))
    for degrees in range(0, 360, 20):
        x, y = polar((margin, margin), edge, degrees)
        backing.blit(shape, (round(x), round(y)))
    whole, shadow = art.blank(backing.size), backing.copy()
    shadow.fill(f"{VOID}60", special_flags=pygame.BLEND_RGBA_MULT)
    whole.blit(shadow, (0, round(edge * 0.8)))
    whole.blit(backing)
    whole.blit(picture, (margin, margin))
    return whole
