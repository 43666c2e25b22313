"""Using a frame's spare time to make the pictures that later frames will need."""

import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Final

from game.ui.cache import OutOfTime, time_limit
from game.ui.canvas import Canvas

_SLICE: Final = 0.002
"""The seconds that a frame gives. A quicker frame than usual adds what it has saved."""
_MOST_OVER_USUAL: Final = 0.004
"""A slow frame gives only what takes it this far beyond the usual one."""
_FRAMES_COMPARED: Final = 120


@dataclass(slots=True)
class _Job:
    last_attempt: Canvas | None = None
    is_done: bool = False


class Prewarmer:
    """Runs what was given to `Canvas.prewarm`, a little after each frame, until it is complete."""

    def __init__(self) -> None:
        self._jobs: dict[Callable[[Canvas], object], _Job] = {}
        self._frame_seconds: deque[float] = deque(maxlen=_FRAMES_COMPARED)

    def finish_frame(self, c: Canvas, started_at: float) -> None:
        """`c` has just been painted. `started_at` is the `perf_counter` from before its layout."""
        spent = time.perf_counter() - started_at
        self._frame_seconds.append(spent)
        # Measured against recent frames, so that a slow machine or a large window gets its share.
        usual = sorted(self._frame_seconds)[len(self._frame_seconds) // 2]
        deadline = started_at + min(max(spent, usual) + _SLICE, usual + _MOST_OVER_USUAL)
        # The newest come first: what has been asked for all along is seldom what is needed next.
        new = {draw: _Job() for draw in c.to_prewarm if draw not in self._jobs}
        self._jobs = new | {draw: job for draw, job in self._jobs.items() if draw in c.to_prewarm}
        for draw, job in self._jobs.items():
            if job.last_attempt:
                c.keep_for_next_frame(job.last_attempt)
            if not job.is_done and time.perf_counter() < deadline:
                job.last_attempt = c.offscreen()
                with suppress(OutOfTime), time_limit(deadline):
                    draw(job.last_attempt)
                    job.is_done = True
                c.keep_for_next_frame(job.last_attempt)
