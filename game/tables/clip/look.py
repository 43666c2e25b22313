"""The studio's neon colours, its type, and the sticker that every picture is printed as."""

from typing import Final

import pygame
from pygame import Surface

from game.rules.clip.cards import Card, Use
from game.ui import art, palette
from game.ui.cache import PICTURES
from game.ui.canvas import Canvas
from game.ui.fonts import Face
from game.ui.geometry import Box, Point, polar
from game.ui.painter import turned
from game.ui.typeset import Style

VOID: Final = "#120B2E"
DUSK: Final = "#40366E"
VIOLET: Final = "#5A48A8"
SOFT: Final = "#C9C0F0"
WHITE: Final = "#FFF8FF"
PINK: Final = "#FF4FA8"
RED: Final = "#D4145A"
CYAN: Final = "#3DE4FF"
LIME: Final = "#C6FF4A"
WARNING: Final = "#FFE04A"
CONFETTI: Final = (PINK, CYAN, LIME, WARNING, WHITE)
PANEL_FILL: Final = ("#2A1C62", "#17103E")
USE_COLOURS: Final = {
    Use.PUBLICITY: "#FFE04A",
    Use.ANATOMY: "#FF8AC8",
    Use.STUNT: "#FF9440",
    Use.ACCIDENT: "#FF6672",
    Use.SKILLZ: "#66F0A0",
    Use.MINDBLOWER: "#62CCFF",
}

PLAIN: Final = Style(22, WHITE)
QUIET: Final = Style(22, SOFT, Face.SEMIBOLD)
BOLD: Final = Style(22, WHITE, Face.BOLD)
TITLE: Final = Style(26, WHITE, Face.DISPLAY)
JOKE: Final = Style(22, SOFT, Face.ITALIC)

_DRAWINGS: Final = {
    "duct-tape": "clip/picture-duct-tape",
    "groin": "clip/picture-groin",
    "found-some-nuclear-waste": "clip/picture-nuclear-waste",
}
_DRAWING_SIZE: Final = 1.4
"""Our own drawings have more room around them than an emoji has."""


def sticker(c: Canvas, card: Card, centre: Point, size: float, angle: int = 0) -> None:
    """A card's picture with a white edge."""
    pixels = c.to_size(size, size)[0]
    key = ("sticker", card.id, pixels, angle)
    c.blit(PICTURES.get(key, lambda: turned(_cut_out(card, pixels), angle)), centre)


def use_icon(c: Canvas, use: Use, centre: Point, size: float = 48, *, lit: bool = False) -> None:
    if lit:
        c.glow(centre, size * 0.68, size * 0.68, USE_COLOURS[use])
        c.circle(centre, size * 0.57, WHITE)
    c.sprite(f"clip/use-{use}", centre, size / 48)


def neon(c: Canvas, box: Box, radius: float, colour: str, fill: palette.Fill = PANEL_FILL) -> None:
    c.shadow(box.inset(-2), radius, 8, colour, 0.7)
    c.box(box, fill, radius, edge=palette.lighter(colour, 0.3), width=3)


def _cut_out(card: Card, pixels: int) -> Surface:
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
