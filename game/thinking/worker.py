"""The process that thinks, so that the window never has to."""

import logging
import pickle
import time
import traceback
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Final, Generic, TypeVar

from game.thinking.processes import SPAWN, become_background_process, return_free_memory

_T = TypeVar("_T")
_log: Final = logging.getLogger(__name__)

_HANG_SECONDS: Final = 20.0
_CANCEL_SECONDS: Final = 0.5
"""How long a cancelled job may run on. Waiting a little is cheaper than a new process."""
_LONGEST_TICK: Final = 1.0


class Job(Generic[_T]):
    """Work for the worker. One that failed is `done` too; one that was cancelled never is."""

    def __init__(self, function: Callable[..., _T], args: tuple[object, ...]) -> None:
        self.function, self.args = function, args
        self.done = False
        self.failed = False
        self.cancelled = False
        self.result: _T | None = None

    def cancel(self) -> None:
        self.cancelled = True


class Worker:
    """Runs jobs one at a time in a long-lived process, which is replaced if it goes wrong."""

    def __init__(self, clock: Callable[[], float] | None = None) -> None:
        self._clock = clock or _WakingClock()
        self._urgent: deque[Job[Any]] = deque()
        self._background: deque[Job[Any]] = deque()
        self._child: _Child | None = None
        self._running: Job[Any] | None = None
        self._deadline = 0.0
        self._game_id = ""

    @property
    def busy(self) -> bool:
        """Whether `poll` still has something to do."""
        return self._running is not None or self._next_queue() is not None

    def warm_up(self) -> None:
        """Start the process now, so that the first job need not wait for it."""
        if self._child is not None:
            return
        try:
            self._child = _Child()
        except OSError as error:
            self._fail(self._take_job(), f"could not start: {error}")
        self._deadline = self._clock() + _HANG_SECONDS

    def turn_to(self, game_id: str) -> None:
        """A new game gets a new process, which is rid of the tables kept for the last one."""
        if self._game_id not in ("", game_id) and self._child is not None:
            self.restart()
            self.warm_up()
        self._game_id = game_id

    def submit(self, function: Callable[..., _T], *args: object, urgent: bool = True) -> Job[_T]:
        """Queue a call of a top-level function. Urgent jobs go before all others."""
        job = Job(function, args)
        (self._urgent if urgent else self._background).append(job)
        self.poll()
        return job

    def poll(self) -> None:
        """Collect an answer and hand out the next job, without waiting for either."""
        try:
            self._collect()
            self._enforce_deadline()
            self._hand_out()
        except (EOFError, OSError):
            self._replace_child("died")

    def restart(self) -> None:
        """Go on in a new process. A job that is under way is begun again."""
        if self._running is not None:
            self._urgent.appendleft(self._running)
        self._stop_child()

    def close(self) -> None:
        """Cancel every job and end the process."""
        if self._running is not None:
            self._running.cancel()
        while job := self._take_job():
            job.cancel()
        self._stop_child()

    def _collect(self) -> None:
        if self._child is None or not self._child.pipe.poll():
            return
        answer = self._child.pipe.recv_bytes()
        self._child.is_ready = True
        job, self._running = self._running, None
        if job is None or job.cancelled:
            return
        try:
            result, fault = pickle.loads(answer)
        except Exception:
            result, fault = None, traceback.format_exc()
        if fault:
            self._fail(job, f"failed:\n{fault}")
        else:
            job.result, job.done = result, True

    def _enforce_deadline(self) -> None:
        if self._child is None or self._child.is_ready:
            return
        is_cancelled = self._running is not None and self._running.cancelled
        if is_cancelled:
            self._deadline = min(self._deadline, self._clock() + _CANCEL_SECONDS)
        if self._clock() <= self._deadline:
            return
        if is_cancelled:
            self._stop_child()
        else:
            self._replace_child("hung")

    def _hand_out(self) -> None:
        if self._next_queue() is None:
            return
        self.warm_up()
        # A child that is not yet listening could leave a large job stuck in the pipe.
        if self._child is None or not self._child.is_ready or not (job := self._take_job()):
            return
        try:
            request = pickle.dumps((job.function, job.args))
        except Exception:
            self._fail(job, f"could not be given a job:\n{traceback.format_exc()}")
            return
        self._running, self._child.is_ready = job, False
        self._deadline = self._clock() + _HANG_SECONDS
        self._child.pipe.send_bytes(request)

    def _next_queue(self) -> deque[Job[Any]] | None:
        for queue in (self._urgent, self._background):
            while queue and queue[0].cancelled:
                queue.popleft()
        return self._urgent or self._background or None

    def _take_job(self) -> Job[Any] | None:
        queue = self._next_queue()
        return queue.popleft() if queue else None

    def _replace_child(self, fault: str) -> None:
        # A child that never came up costs a waiting job, or the game would wait for ever.
        was_idle = self._child is not None and self._child.is_ready
        self._fail(None if was_idle else self._running or self._take_job(), fault)
        self._stop_child()

    def _stop_child(self) -> None:
        if self._child is not None:
            self._child.stop()
        self._child = self._running = None

    @staticmethod
    def _fail(job: Job[Any] | None, fault: str) -> None:
        _log.error("The worker %s", fault)
        if job is not None and not job.cancelled:
            job.done = job.failed = True


class _WakingClock:
    """Leaves out long gaps. The clock of Windows runs on while the machine sleeps."""

    def __init__(self) -> None:
        self._last, self._awake = time.monotonic(), 0.0

    def __call__(self) -> float:
        before, self._last = self._last, time.monotonic()
        self._awake += min(self._last - before, _LONGEST_TICK)
        return self._awake


class _Child:
    def __init__(self) -> None:
        self.pipe, far_end = SPAWN.Pipe()
        self.is_ready = False
        self._process = SPAWN.Process(target=_serve, args=(far_end,), daemon=True)
        # Once only the child holds its end, its death closes the pipe.
        with far_end:
            self._process.start()

    def stop(self) -> None:
        self._process.kill()
        self._process.join(_CANCEL_SECONDS)
        self.pipe.close()


def _serve(pipe: Any) -> None:
    become_background_process()
    with suppress(EOFError, OSError):
        pipe.send_bytes(b"ready")
        while True:
            pipe.send_bytes(_answer(pipe.recv_bytes()))
            return_free_memory()


def _answer(request: bytes) -> bytes:
    try:
        function, args = pickle.loads(request)
        return pickle.dumps((function(*args), ""))
    except Exception:
        return pickle.dumps((None, traceback.format_exc()))
