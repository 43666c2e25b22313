"""A frame as a list of pictures in their places, and repainting only where two frames differ."""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from pygame import Rect, Surface

Area = tuple[int, int, int, int]
"""A rectangle of pixels that can be hashed."""

OPAQUE: Final = 255
_NEAR: Final = 48
"""Changes closer than this many pixels are repainted as one."""


class Stamp(NamedTuple):
    """Two are equal only if their picture is the same object, so a picture must never change."""

    picture: Surface
    x: int
    y: int
    alpha: int = OPAQUE
    clip: Area | None = None

    @property
    def rect(self) -> Rect:
        whole = Rect((self.x, self.y), self.picture.size)
        return whole.clip(self.clip) if self.clip else whole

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

    def show(self, stamps: Sequence[Stamp]) -> None:
        """The first stamps have to hide all that was there before."""
        regions = _changes(self._shown, stamps)
        self._shown = stamps
        if regions is None:
            paint(self._surface, stamps)
        elif regions:
            rects = [(x, y, *picture.size) for picture, x, y, _, _ in stamps]
            for region in regions:
                paint(self._surface, [stamps[i] for i in region.collidelistall(rects)], region)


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


def _changes(old: Sequence[Stamp], new: Sequence[Stamp]) -> list[Rect] | None:
    """The regions in which two frames may differ, or None if that is anywhere."""
    changed = set(old).symmetric_difference(new)
    kept = [[stamp for stamp in frame if stamp not in changed] for frame in (old, new)]
    if not kept[0] or kept[0] != kept[1]:
        # Either nothing is left, or what is left lies in another order.
        return None
    regions: list[Rect] = []
    for stamp in changed:
        if region := stamp.rect:
            while (index := region.inflate(_NEAR, _NEAR).collidelist(regions)) >= 0:
                region.union_ip(regions.pop(index))
            regions.append(region)
    return regions
