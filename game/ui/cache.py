"""Finished pictures, kept so that a frame is mostly blits."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Final

from pygame import Surface

from game.ui.stamps import Stamp

_SMALLEST_WINDOW_AREA: Final = 1920 * 1080
_THREAD: Final = ThreadPoolExecutor(1)


class OutOfTime(Exception):
    """A picture is missing, and the time for making any has been used up."""


class PictureCache:
    """Forgets the least recently used pictures once they pass a budget in pixels."""

    def __init__(self, windows: float) -> None:
        """`windows` is the budget, in multiples of the window's own area."""
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self._windows = windows
        self._pixels = 0
        self._budget = windows * _SMALLEST_WINDOW_AREA
        self._time_limit: float | None = None
        self._first_miss = 0.0
        self._in_thread: dict[Hashable, Future[Surface]] = {}

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        picture = self._pictures.get(key)
        if picture is not None:
            self._pictures.move_to_end(key)
            return picture
        if self._time_limit is not None:
            self._first_miss = self._first_miss or time.perf_counter()
            if time.perf_counter() > self._first_miss + self._time_limit:
                raise OutOfTime
        picture = self._pictures[key] = make()
        self._pixels += _cost(picture)
        return picture

    def get_slow(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """For a picture that takes many frames. Under a time limit, a thread makes it."""
        if key not in self._pictures and self._time_limit is not None:
            if key not in self._in_thread:
                self._in_thread[key] = _THREAD.submit(make)
            if not self._in_thread[key].done():
                raise OutOfTime
        return self.get(key, self._in_thread.pop(key).result if key in self._in_thread else make)

    @contextmanager
    def time_limit(self, seconds: float) -> Iterator[None]:
        """Raise `OutOfTime` for a missing picture, from this long after the first miss."""
        self._time_limit, self._first_miss = seconds, 0.0
        try:
            yield
        finally:
            self._time_limit = None

    def trim(self, on_screen: Sequence[Stamp]) -> None:
        """Go back under the budget. A `cached_draw` picture is in use without being asked for."""
        if self._pixels <= self._budget:
            return
        in_use = {stamp.picture for stamp in on_screen}
        for _ in range(len(self._pictures)):
            key, picture = self._pictures.popitem(last=False)
            if picture in in_use:
                self._pictures[key] = picture
                continue
            self._pixels -= _cost(picture)
            if self._pixels <= self._budget:
                return

    def reset(self, window_size: tuple[int, int]) -> None:
        self._pictures.clear()
        self._in_thread.clear()
        self._pixels = 0
        self._budget = self._windows * max(_SMALLEST_WINDOW_AREA, window_size[0] * window_size[1])


def _cost(picture: Surface) -> int:
    # The constant stands for the key and the surface's header, so tiny pictures are not free.
    return picture.width * picture.height + 500


PICTURES: Final = PictureCache(5.5)
POSES: Final = PictureCache(1)
"""Turned and stretched copies. A flight makes dozens, which must not push the originals out."""
CACHES: Final = (PICTURES, POSES)
