"""A frame as a list of pictures in their places, and repainting only where two frames differ."""

from collections.abc import Iterable, Sequence
from itertools import filterfalse, takewhile
from operator import eq
from typing import Final, NamedTuple

from pygame import Rect, Surface

Area = tuple[int, int, int, int]
"""A rectangle of pixels that can be hashed."""

OPAQUE: Final = 255
_NEAR: Final = 48
"""Changes closer than this many pixels are repainted as one."""
_MOST_WASTE: Final = 40_000
"""But not if that adds more pixels than these, as two edges of the window would."""


class Stamp(NamedTuple):
    """Two are equal only if their picture is the same object, so a picture must never change."""

    picture: Surface
    x: int
    y: int
    alpha: int = OPAQUE
    clip: Area | None = None

    @property
    def rect(self) -> Rect:
        picture, x, y, _, clip = self
        whole = Rect(x, y, picture.width, picture.height)
        return whole.clip(clip) if clip else whole

    def moved(self, dx: int, dy: int) -> "Stamp":
        picture, x, y, alpha, clip = self
        return Stamp(
            picture, x + dx, y + dy, alpha, clip and (clip[0] + dx, clip[1] + dy, *clip[2:])
        )


class DirtyRectPainter:
    """Repaints only the parts of the window whose stamps changed."""

    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._shown: Sequence[Stamp] = ()
        self._rects: dict[Stamp, Rect] = {}
        """Where each of those lies. Few change from frame to frame, so they are kept."""
        self._shake = (0, 0)

    def show(self, stamps: Sequence[Stamp], shake: tuple[int, int] = (0, 0)) -> None:
        """The first stamps have to hide all that was there before.

        `shake` is how far most of them are thrown. Sliding the old picture along is quicker than
        painting them all again.
        """
        bared = self._slide(shake[0] - self._shake[0], shake[1] - self._shake[1])
        changed = self._replace_shown(stamps)
        self._shake = shake
        if changed is None:
            paint(self._surface, stamps)
        elif regions := _merged([*bared, *changed]):
            rects = list(map(self._rects.__getitem__, stamps))
            for region in regions:
                paint(self._surface, [stamps[i] for i in region.collidelistall(rects)], region)

    def _replace_shown(self, stamps: Sequence[Stamp]) -> list[Rect] | None:
        """Returns where the two frames may differ, or None if that is anywhere."""
        old, new, rects = set(self._rects), set(stamps), self._rects
        gone, come = old - new, new - old
        rects.update({stamp: stamp.rect for stamp in come})
        changed = [rects.pop(stamp) for stamp in gone] + [rects[stamp] for stamp in come]
        kept_before = list(filterfalse(gone.__contains__, self._shown))
        kept_now = list(filterfalse(come.__contains__, stamps))
        self._shown = stamps
        if kept_before != kept_now:
            changed += [rects[stamp] for stamp in _out_of_order(kept_before, kept_now)]
        return changed if kept_now else None

    def _slide(self, dx: int, dy: int) -> list[Rect]:
        """Returns the strips that this leaves stale."""
        if not (dx or dy):
            return []
        self._surface.scroll(dx, dy)
        self._shown = [stamp.moved(dx, dy) for stamp in self._shown]
        self._rects = {stamp: stamp.rect for stamp in self._shown}
        return [Rect(strip) for strip in bared_strips(self._surface.size, dx, dy)]


def bared_strips(size: tuple[int, int], dx: int, dy: int) -> tuple[Area, Area]:
    """The edges that a picture of this size uncovers when it is moved."""
    w, h = size
    return (0 if dx > 0 else w + dx, 0, abs(dx), h), (0, 0 if dy > 0 else h + dy, w, abs(dy))


def paint(surface: Surface, stamps: Iterable[Stamp], region: Rect | None = None) -> None:
    region = region or surface.get_rect()
    for picture, x, y, alpha, clip in stamps:
        surface.set_clip(region.clip(clip) if clip else region)
        if alpha == OPAQUE:
            surface.blit(picture, (x, y))
        else:
            picture.set_alpha(alpha)
            surface.blit(picture, (x, y))
            picture.set_alpha(OPAQUE)
    surface.set_clip(None)


def _merged(changed: list[Rect]) -> list[Rect]:
    regions: list[Rect] = []
    # The largest come first, and swallow what lies in them.
    for region in sorted(changed, key=_area, reverse=True):
        if region:
            _merge(regions, region)
    return regions


def _out_of_order(old: Sequence[Stamp], new: Sequence[Stamp]) -> list[Stamp]:
    """Those between the start and the end that two frames share, such as a repeated stamp."""

    def shared(first: Iterable[Stamp], second: Iterable[Stamp]) -> int:
        return sum(takewhile(bool, map(eq, first, second)))

    start = shared(old, new)
    end = shared(reversed(old[start:]), reversed(new[start:]))
    return [*old[start : len(old) - end], *new[start : len(new) - end]]


def _merge(regions: list[Rect], new: Rect) -> None:
    """Regions may still overlap, which does no harm: each is painted from the back."""
    for index in new.inflate(_NEAR, _NEAR).collidelistall(regions):
        near = regions[index]
        if near.contains(new):
            return
        if _area(both := near.union(new)) <= _area(near) + _area(new) + _MOST_WASTE:
            del regions[index]
            _merge(regions, both)
            return
    regions.append(new)


def _area(rect: Rect) -> int:
    return rect.w * rect.h
