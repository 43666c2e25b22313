"""Points and boxes in design units: every screen is laid out on 1920 × 1080."""

import math
from typing import Final, NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float) -> "Box":
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def centre(self) -> Point:
        return self.cx, self.cy

    @property
    def area(self) -> float:
        return self.w * self.h

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def part(self, x: float, y: float, w: float, h: float) -> "Box":
        """A box placed from this one's top left corner."""
        return Box(self.x + x, self.y + y, w, h)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        w = (self.w - gap * (count - 1)) / count
        return [self.part(index * (w + gap), 0, w, self.h) for index in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        h = (self.h - gap * (count - 1)) / count
        return [self.part(0, index * (h + gap), self.w, h) for index in range(count)]

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def encloses(self, other: "Box") -> bool:
        is_across = self.x <= other.x and other.right <= self.right
        return is_across and self.y <= other.y and other.bottom <= self.bottom

    def overlaps(self, other: "Box") -> bool:
        common = self.within(other)
        return common.w > 0 and common.h > 0

    def within(self, other: "Box") -> "Box":
        """The part of this box that lies inside `other`."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(x, y, max(0, right - x), max(0, bottom - y))

    def joined(self, other: "Box") -> "Box":
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def kept_in(self, other: "Box") -> "Box":
        x = clamp(self.x, other.x, other.right - self.w)
        return Box(x, clamp(self.y, other.y, other.bottom - self.h), self.w, self.h)


SCREEN: Final = Box(0, 0, 1920, 1080)
PLAY_AREA: Final = Box(0, 72, 1920, 888)
"""The play area between the two bars."""


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return max(low, min(high, value))


def lerp(start: float, end: float, t: float) -> float:
    return start + (end - start) * t


def between(start: Point, end: Point, t: float, lift: float = 0) -> Point:
    """The point `t` of the way along a throw that rises by `lift` in the middle."""
    return lerp(start[0], end[0], t), lerp(start[1], end[1], t) - 4 * lift * t * (1 - t)


def polar(centre: Point, radius: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)
