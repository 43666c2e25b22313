"""Finished pictures, kept so that a frame is mostly blits."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Final

from pygame import Surface

from game.ui.stamps import Stamp

_SMALLEST_WINDOW_AREA: Final = 1920 * 1080
_THREAD: Final = ThreadPoolExecutor(1)


class OutOfTime(Exception):
    """There is more to make, and the time for it has been used up."""


@dataclass(slots=True)
class _TimeLimit:
    deadline: float | None = None
    has_progressed: bool = False


_LIMIT: Final = _TimeLimit()


@contextmanager
def time_limit(deadline: float) -> Iterator[None]:
    """Raise `OutOfTime` at any costly work that would start after this `perf_counter`.

    The first is always done, so that trying again comes to an end.
    """
    _LIMIT.deadline, _LIMIT.has_progressed = deadline, False
    try:
        yield
    finally:
        _LIMIT.deadline = None


def note_progress() -> None:
    """Some work is complete, and another attempt would not have to do it again."""
    _LIMIT.has_progressed = True


def check_time() -> None:
    """Call it before costly work, to keep to a `time_limit`."""
    deadline = _LIMIT.deadline
    if deadline is not None and _LIMIT.has_progressed and time.perf_counter() > deadline:
        raise OutOfTime


class PictureCache:
    """Forgets the least recently used pictures once they pass a budget in pixels."""

    def __init__(self, windows: float) -> None:
        """`windows` is the budget, in multiples of the window's own area."""
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self._windows = windows
        self._pixels = 0
        self._budget = windows * _SMALLEST_WINDOW_AREA
        self._in_thread: dict[Hashable, Future[Surface]] = {}

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        picture = self._pictures.get(key)
        if picture is not None:
            self._pictures.move_to_end(key)
            return picture
        check_time()
        picture = self._pictures[key] = make()
        self._pixels += _cost(picture)
        note_progress()
        return picture

    def get_slow(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """For a picture that takes many frames. Under a time limit, a thread makes it."""
        if key not in self._pictures and _LIMIT.deadline is not None:
            if key not in self._in_thread:
                self._in_thread[key] = _THREAD.submit(make)
            if not self._in_thread[key].done():
                raise OutOfTime
        picture = self.get(key, self._in_thread[key].result if key in self._in_thread else make)
        self._in_thread.pop(key, None)
        return picture

    def trim(self, on_screen: Sequence[Stamp]) -> None:
        """Go back under the budget. A `cached_draw` picture is in use without being asked for."""
        for key in [key for key, making in self._in_thread.items() if making.done()]:
            self.get(key, self._in_thread.pop(key).result)  # Nobody may ever ask for it again.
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


PICTURES: Final = PictureCache(5)
POSES: Final = PictureCache(1)
"""Turned and stretched copies. A flight makes dozens, which must not push the originals out."""
CACHES: Final = (PICTURES, POSES)
