"""Finished pictures, kept so that a frame is mostly blits."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Final

from pygame import Surface

_LEAST_PIXELS: Final = 14_000_000
_WINDOWS_KEPT: Final = 8


class PictureCache:
    """Forgets the least recently used pictures once they pass a budget in pixels."""

    def __init__(self) -> None:
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self._pixels = 0
        self._budget = _LEAST_PIXELS

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        picture = self._pictures.get(key)
        if picture is not None:
            self._pictures.move_to_end(key)
            return picture
        picture = self._pictures[key] = make()
        self._pixels += _cost(picture)
        while self._pixels > self._budget and len(self._pictures) > 1:
            self._pixels -= _cost(self._pictures.popitem(last=False)[1])
        return picture

    def reset(self, window_size: tuple[int, int]) -> None:
        self._pictures.clear()
        self._pixels = 0
        self._budget = max(_LEAST_PIXELS, window_size[0] * window_size[1] * _WINDOWS_KEPT)


def _cost(picture: Surface) -> int:
    # The constant stands for the key and the surface's header, so tiny pictures are not free.
    return picture.width * picture.height + 500


PICTURES: Final = PictureCache()
