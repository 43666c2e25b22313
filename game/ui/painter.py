"""Shapes and pictures in design units, turned into stamps that are crisp at any window size."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from typing import Final

import pygame
from pygame import Rect, Surface

from game.ui import art, palette, shapes, stamps
from game.ui.art import Size
from game.ui.cache import PICTURES, POSES
from game.ui.geometry import Box, Point, clamp
from game.ui.palette import Fill
from game.ui.stamps import OPAQUE, Area, Stamp

_VEIL_STRIP: Final = 64
"""A veil is laid in strips of this many pixels, which spares a picture as large as the window."""


class Painter:
    def __init__(self, surface: Surface, scale: float, origin: Point = (0, 0)) -> None:
        self.surface = surface
        self.stamps: list[Stamp] = []
        """What has been drawn, from the back to the front. It is not on the surface yet."""
        self.scale = scale
        """Pixels to a design unit."""
        self.shake = (0, 0)
        """The pixels by which `shaken` has thrown this frame."""
        self._origin = origin
        self._clip: Area | None = None
        self.bounds = Box(*self.to_design((0, 0)), surface.width / scale, surface.height / scale)
        """The whole surface. In a window that is not 16:9 it reaches beyond the screen."""

    def finish(self) -> Surface:
        """Paint what has been drawn so far onto the surface."""
        stamps.paint(self.surface, self.stamps)
        self.stamps.clear()
        return self.surface

    def to_design(self, pixel: Point) -> Point:
        return (pixel[0] - self._origin[0]) / self.scale, (pixel[1] - self._origin[1]) / self.scale

    def to_pixel(self, point: Point) -> Point:
        return self._origin[0] + point[0] * self.scale, self._origin[1] + point[1] * self.scale

    def to_size(self, w: float, h: float) -> Size:
        width, height = round(w * self.scale), round(h * self.scale)
        return width if width > 1 else 1, height if height > 1 else 1

    def to_rect(self, box: Box) -> Rect:
        (x, y, w, h), (left, top), scale = box, self._origin, self.scale
        return Rect((round(left + x * scale), round(top + y * scale)), self.to_size(w, h))

    @contextmanager
    def shifted(self, dx: float, dy: float) -> Iterator[None]:
        origin = self._origin
        self._origin = self.to_pixel((dx, dy))
        try:
            yield
        finally:
            self._origin = origin

    def clipped(self, box: Box) -> AbstractContextManager[None]:
        return self._clipped_to(self.to_rect(box))

    @contextmanager
    def _clipped_to(self, rect: Rect) -> Iterator[None]:
        clip = self._clip
        rect = rect.clip(clip or self.surface.get_rect())
        self._clip = rect.x, rect.y, rect.w, rect.h
        try:
            yield
        finally:
            self._clip = clip

    @contextmanager
    def shaken(self, dx: float, dy: float) -> Iterator[None]:
        """Offset what is drawn inside, which starts with a backdrop. Controls stay in place."""
        first, x, y = len(self.stamps), round(dx * self.scale), round(dy * self.scale)
        yield
        if (x or y) and (drawn := self.stamps[first:]):
            self.shake, bared = (x, y), stamps.bared_strips(self.surface.size, x, y)
            self.stamps[first:] = [
                *(drawn[0]._replace(clip=strip) for strip in bared),
                *(stamp.moved(x, y) for stamp in drawn),
            ]

    def stamp(self, picture: Surface, corner: tuple[int, int] = (0, 0), alpha: float = 1.0) -> None:
        """Show a picture at a pixel."""
        if alpha > 0:
            strength = OPAQUE if alpha >= 1 else round(OPAQUE * alpha)
            self.stamps.append(Stamp(picture, *corner, strength, self._clip))

    def blit(self, picture: Surface, centre: Point, alpha: float = 1.0) -> None:
        """Show a picture that is already at the window's scale."""
        (left, top), scale = self._origin, self.scale
        x, y = left + centre[0] * scale, top + centre[1] * scale
        self.stamp(picture, (round(x - picture.width / 2), round(y - picture.height / 2)), alpha)

    def backdrop(self, name: str, sides: str = "", overlay: str = "") -> None:
        """Fill the window with a picture. `sides` continues it, if it should not be mirrored.

        `overlay` is a sprite that is merged into it once, and so costs a frame nothing.
        """
        x, y = self.to_pixel((self.bounds.x, self.bounds.y))
        place = self.to_rect(art.sprite_box(name)).move(-round(x), -round(y))

        def make() -> Surface:
            picture = art.load_sprite(name, place.size)
            is_narrow = place.w < self.surface.width
            outer = art.load_sprite(sides, place.size) if sides and is_narrow else picture
            whole = shapes.extended(picture, outer, place, self.surface.size)
            if overlay:
                area = self.to_rect(art.sprite_box(overlay)).move(-round(x), -round(y))
                whole.blit(art.load_sprite(overlay, area.size), area)
            return whole

        whole = PICTURES.get_slow(("backdrop", name, overlay, self.surface.size, *place), make)
        if (round(x), round(y)) != (0, 0):
            # A shifted backdrop would otherwise leave a stale strip at its edge.
            self.stamp(whole)
        self.stamp(whole, (round(x), round(y)))

    def sprite(
        self,
        name: str,
        at: Point = (0, 0),
        scale: float = 1.0,
        *,
        angle: float = 0,
        flip: bool = False,
        alpha: float = 1.0,
    ) -> None:
        """Draw "folder/name" with its own origin at `at`, turned clockwise about that."""
        box = art.sprite_box(name)
        size = self.to_size(box.w * scale, box.h * scale)
        picture, degrees = art.sprite(name, size), round(angle)
        if flip or degrees:
            upright = picture
            picture = (POSES if degrees else PICTURES).get(
                (name, size, flip, degrees),
                lambda: turned(pygame.transform.flip(upright, flip, False), degrees),
            )
        reach = pygame.Vector2(-box.cx if flip else box.cx, box.cy).rotate(degrees) * scale
        self.blit(picture, (at[0] + reach.x, at[1] + reach.y), alpha)

    def sprite_in(self, name: str, box: Box, *, alpha: float = 1.0, stretch: bool = False) -> None:
        """Draw a sprite as large as fits in `box`."""
        own = art.sprite_box(name)
        scale = min(box.w / own.w, box.h / own.h)
        size = self.to_size(box.w, box.h) if stretch else self.to_size(own.w * scale, own.h * scale)
        self.blit(art.sprite(name, size), box.centre, alpha)

    def emoji(self, characters: str, centre: Point, size: float, alpha: float = 1.0) -> None:
        self.blit(art.emoji(characters, self.to_size(size, size)[0]), centre, alpha)

    def box(
        self,
        box: Box,
        fill: Fill | None,
        radius: float = 0,
        *,
        edge: str | None = None,
        width: float = 2,
        dash: float = 0,
        alpha: float = 1.0,
    ) -> None:
        rect, k = self.to_rect(box), self.scale
        look = (rect.size, radius * k, fill, edge, max(1.0, width * k), dash * k)
        self.stamp(PICTURES.get(look, lambda: shapes.rounded(*look)), rect.topleft, alpha)

    def circle(
        self,
        centre: Point,
        radius: float,
        fill: Fill | None,
        *,
        edge: str | None = None,
        width: float = 2,
        dash: float = 0,
        alpha: float = 1.0,
    ) -> None:
        box = Box.around(centre, 2 * radius, 2 * radius)
        self.box(box, fill, radius, edge=edge, width=width, dash=dash, alpha=alpha)

    def dot(self, centre: Point, radius: int, colour: str) -> None:
        """A plain `circle` by the shortest way, for particles."""
        side = max(1, round(2 * radius * self.scale))
        look = (side, side), side / 2, colour, None, 0, 0
        self.blit(PICTURES.get(look, lambda: shapes.rounded(*look)), centre)

    def shadow(
        self,
        box: Box,
        radius: float,
        blur: float = 7,
        colour: str = palette.SHADE,
        alpha: float = 0.5,
    ) -> None:
        """A soft copy of a rounded box: a shadow, or in a light colour a halo."""
        pixels = max(1, round(blur * self.scale))
        look = (self.to_size(box.w, box.h), radius * self.scale, pixels, colour)
        self.blit(PICTURES.get(("shadow", look), lambda: shapes.blurred(*look)), box.centre, alpha)

    def glow(self, centre: Point, rx: float, ry: float, colour: str, alpha: float = 1.0) -> None:
        look = (self.to_size(2 * rx, 2 * ry), colour)
        self.blit(PICTURES.get(("glow", look), lambda: shapes.glow(*look)), centre, alpha)

    def veil(self, colour: str = palette.SHADE, alpha: float = 0.6, box: Box | None = None) -> None:
        """Tint a box, or the whole window."""
        rect = self.surface.get_rect() if box is None else self.to_rect(box)

        def make() -> Surface:
            strip = art.blank((rect.w, _VEIL_STRIP))
            strip.fill(tint)
            return strip

        # A picture's own alpha is blended twice as fast as a stamp's.
        tint = f"{colour}{round(OPAQUE * clamp(alpha)):02x}"
        strip = POSES.get(("veil", rect.w, tint), make)
        with self._clipped_to(rect):
            for y in range(rect.top, rect.bottom, _VEIL_STRIP):
                self.stamp(strip, (rect.x, y))

    def spotlight(self, boxes: Sequence[Box], in_front: Sequence[Box] = ()) -> None:
        """Dim the window, except for some boxes. Their ring passes behind what is `in_front`."""
        whole = self.surface.get_rect()
        holes, kept = (tuple(tuple(self.to_rect(b)) for b in each) for each in (boxes, in_front))
        dim, radius = f"{palette.SHADE}78", round(18 * self.scale)

        def make() -> Surface:
            shade = art.blank(whole.size)
            shade.fill(dim)
            for rects, colour, growth in (
                (holes, palette.HOT, round(8 * self.scale)),
                (holes, "#00000000", 0),
                (kept, dim, 0),
            ):
                for rect in rects:
                    grown = Rect(rect).inflate(growth, growth)
                    pygame.draw.rect(shade, colour, grown, border_radius=radius)
            return shade

        if boxes:
            self.stamp(PICTURES.get(("spotlight", whole.size, holes, kept), make))

    def line(
        self,
        points: Sequence[Point],
        colour: str,
        width: float = 2,
        *,
        dash: float = 0,
        alpha: float = 1.0,
    ) -> None:
        self._trace(points, "", None, colour, width, dash, alpha)

    def polygon(
        self,
        points: Sequence[Point],
        fill: Fill | None,
        *,
        edge: str | None = None,
        width: float = 2,
        alpha: float = 1.0,
    ) -> None:
        self._trace(points, "Z", fill, edge, width, 0, alpha)

    def _trace(
        self,
        points: Sequence[Point],
        ending: str,
        fill: Fill | None,
        edge: str | None,
        width: float,
        dash: float,
        alpha: float,
    ) -> None:
        data, extent, left, top = _outline(tuple(points), ending, width)
        rect = self.to_rect(extent.moved(left, top))
        look = (data, extent, rect.size, fill, edge, width, dash)
        self.stamp(PICTURES.get(look, lambda: shapes.path(*look)), rect.topleft, alpha)


@lru_cache(maxsize=512)
def _outline(points: tuple[Point, ...], ending: str, width: float) -> tuple[str, Box, float, float]:
    """A path's data and extent, and its corner. Measured from that, it is the same as it moves."""
    xs, ys = [x for x, _ in points], [y for _, y in points]
    left, top = min(xs), min(ys)
    data = "M" + "L".join(f"{x - left:.1f} {y - top:.1f}" for x, y in points) + ending
    extent = Box(0, 0, round(max(xs) - left, 1), round(max(ys) - top, 1)).inset(-width - 1)
    return data, extent, left, top


def turned(picture: Surface, degrees: float) -> Surface:
    return pygame.transform.rotozoom(picture, -degrees, 1) if degrees else picture
