"""Smooth shapes as pictures. All measures here are pixels, except a path's own."""

import io
import math
from functools import cache

import pygame
from pygame import Surface

from game.ui.art import Size, blank, with_alpha
from game.ui.cache import PICTURES
from game.ui.geometry import Box, polar
from game.ui.palette import Fill


def rounded(
    size: Size, radius: float, fill: Fill | None, edge: str | None, width: float, dash: float
) -> Surface:
    end = math.ceil(max(radius, width)) + 1
    if not dash and size[0] > 4 * end:
        narrow = (2 * end + 1, size[1]), radius, fill, edge, width, 0
        # Cached, since a gauge that fills needs a new width in every frame.
        return widened(PICTURES.get(narrow, lambda: rounded(*narrow)), size[0])
    inset = width / 2 if edge else 0
    w, h = size[0] - 2 * inset, size[1] - 2 * inset
    corner = max(0, min(radius - inset, w / 2, h / 2))
    shape = f'rect x="{inset}" y="{inset}" width="{w}" height="{h}" rx="{corner}"'
    if dash:
        # The rasteriser scrambles the dashes of a curve, but not those of straight pieces.
        centres = Box(inset, inset, w, h).inset(corner)
        corners = (
            (centres.right, centres.bottom),
            (centres.x, centres.bottom),
            (centres.x, centres.y),
            (centres.right, centres.y),
        )
        points = [
            polar(at, corner, 90 * turn + step)
            for turn, at in enumerate(corners)
            for step in range(0, 90, 10)
        ]
        shape = f'polyline points="{" ".join(f"{x:.2f},{y:.2f}" for x, y in [*points, points[0]])}"'
    return _drawn(shape, Box(0, 0, *size), size, fill, edge, width, dash)


def path(
    data: str,
    extent: Box,
    size: Size,
    fill: Fill | None,
    edge: str | None,
    width: float,
    dash: float,
) -> Surface:
    """The part of an SVG path that lies in `extent`."""
    return _drawn(f'path d="{data}"', extent, size, fill, edge, width, dash)


def blurred(size: Size, radius: float, blur: int, colour: str) -> Surface:
    """A rounded box of `size` with a soft edge, in a picture that is `3 * blur` wider all round."""
    end = math.ceil(radius) + 3 * blur
    if size[0] > 3 * end:
        return widened(blurred((2 * end + 1, size[1]), radius, blur, colour), size[0] + 6 * blur)
    # Blurring is slow and its result has no detail, so it is done small.
    shrink = max(1, blur // 2)
    full = (size[0] + 6 * blur, size[1] + 6 * blur)
    small = blank((max(1, round(full[0] / shrink)), max(1, round(full[1] / shrink))))
    small.fill(f"{colour}00")
    margin = round(6 * blur / shrink)
    inner = small.get_rect().inflate(-margin, -margin)
    pygame.draw.rect(small, colour, inner, border_radius=round(radius / shrink))
    for _ in range(2):
        small = pygame.transform.box_blur(small, max(1, round(blur / shrink)))
    return pygame.transform.smoothscale(small, full)


def glow(size: Size, colour: str) -> Surface:
    """An ellipse of light that fades to nothing at its rim."""
    small = _glow_profile().copy()
    small.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return pygame.transform.smoothscale(small, size)


def widened(narrow: Surface, width: int) -> Surface:
    """Repeat the middle column, which is many times faster than drawing the whole."""
    end, height = narrow.width // 2, narrow.height
    wide = pygame.transform.scale(narrow.subsurface(end, 0, 1, height), (width, height))
    for source, target in ((0, 0), (end + 1, width - end)):
        # Scaling to the same size copies the pixels, where a blit would blend them.
        part = narrow.subsurface(source, 0, end, height)
        pygame.transform.scale(part, part.size, wide.subsurface(target, 0, end, height))
    return wide


def extended(picture: Surface, sides: Surface, place: pygame.Rect, size: Size) -> Surface:
    """A backdrop that fills any window: `sides` mirrored outward, the rims drawn up and down."""
    whole = Surface(size)
    for step in range(1, math.ceil(max(0, place.x, size[0] - place.right) / place.w) + 1):
        outer = pygame.transform.flip(sides, bool(step % 2), False)
        for direction in (-1, 1):
            whole.blit(outer, place.move(direction * step * place.w, 0))
    if sides is not picture:
        whole.blit(sides, place)
    whole.blit(picture, place)
    shown = place.clip(whole.get_rect())
    gaps = ((shown.top, 0, shown.top), (shown.bottom - 1, shown.bottom, size[1] - shown.bottom))
    for row, top, height in gaps:
        if height > 0:
            rim = pygame.transform.box_blur(whole.subsurface(0, row, size[0], 1), 2)
            whole.blit(pygame.transform.scale(rim, (size[0], height)), (0, top))
    return whole


@cache
def _glow_profile() -> Surface:
    side = 33
    profile = blank((side, side))
    for x in range(side):
        for y in range(side):
            reach = min(1.0, math.hypot(x - side // 2, y - side // 2) / (side // 2))
            strength = round(255 * (1 + math.cos(math.pi * reach)) / 2)
            profile.set_at((x, y), (0, 0, 0, strength))
    return profile


def _drawn(
    shape: str,
    extent: Box,
    size: Size,
    fill: Fill | None,
    edge: str | None,
    width: float,
    dash: float,
) -> Surface:
    gradient, paint = "", fill or "none"
    if isinstance(fill, tuple):
        stops = "".join(
            f'<stop offset="{index / (len(fill) - 1)}" stop-color="{colour}"/>'
            for index, colour in enumerate(fill)
        )
        ends = f'x1="0" x2="0" y1="{extent.y}" y2="{extent.bottom}" gradientUnits="userSpaceOnUse"'
        gradient, paint = f'<linearGradient id="g" {ends}>{stops}</linearGradient>', "url(#g)"
    stroke = f'stroke="{edge}" stroke-width="{width}"' if edge else ""
    dashes = f'stroke-dasharray="{dash} {dash + width}"' if dash else ""
    placing = f"scale({size[0] / extent.w} {size[1] / extent.h}) translate({-extent.x} {-extent.y})"
    svg = (
        f'<svg width="{size[0]}" height="{size[1]}"><defs>{gradient}</defs>'
        f'<{shape} transform="{placing}" fill="{paint}" {stroke} {dashes}'
        ' stroke-linecap="round" stroke-linejoin="round"/></svg>'
    )
    return with_alpha(pygame.image.load(io.BytesIO(svg.encode()), "shape.svg"))
