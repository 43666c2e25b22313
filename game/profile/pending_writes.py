"""Writes that have failed, kept until they can be made."""

import time
from collections.abc import Callable, Hashable
from typing import Final, TypeAlias

from game.profile.folders import StorageError
from game.text import tr

Write: TypeAlias = Callable[[], str | None]
"""Returns a notice for the player if it has one, or raises `StorageError`."""

RETRY_SECONDS: Final = 3.0
_REST_PER_SECOND_WAITED: Final = 20
"""A try that waits for a lock holds the window up, so the next one comes later."""


class PendingWrites:
    def __init__(
        self, tell: Callable[[str], object], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._tell, self._clock = tell, clock
        self._waiting: dict[Hashable, tuple[Write, str]] = {}
        self._told: set[str] = set()
        self._next_try = 0.0

    @property
    def problems(self) -> dict[Hashable, str]:
        """Why each subject is not saved."""
        return {subject: problem for subject, (_, problem) in self._waiting.items()}

    def write(self, subject: Hashable, write: Write) -> None:
        """Try now, and again later if it fails. It replaces a waiting write of that subject."""
        try:
            notice = write()
        except StorageError as error:
            self._postpone(subject, write, str(error))
            return
        if self._waiting.pop(subject, None) and not self._waiting:
            self._told.clear()
            notice = notice or tr("Saving works again, and everything is saved.")
        if notice:
            self._tell(notice)

    def poll(self) -> None:
        if self._waiting and (start := self._clock()) >= self._next_try:
            self.retry()
            self._next_try += _REST_PER_SECOND_WAITED * (self._clock() - start)

    def retry(self) -> None:
        for subject, (write, _) in list(self._waiting.items()):
            self.write(subject, write)

    def _postpone(self, subject: Hashable, write: Write, problem: str) -> None:
        self._waiting[subject] = write, problem
        self._next_try = self._clock() + RETRY_SECONDS
        if problem not in self._told:
            self._told.add(problem)
            advice = tr("You can play on: all is saved as soon as it can be.")
            self._tell(f"{problem} {advice}")
