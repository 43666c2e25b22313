"""All of the player's files in one place. A write that fails is tried again later."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.match.match import Match
from game.profile.folders import Folders
from game.profile.library import Library
from game.profile.pending_writes import PendingWrites
from game.profile.results import Result, result_of
from game.profile.settings import SettingsFile
from game.profile.statistics import Statistics


class Recorded(NamedTuple):
    earlier_results: list[Result]
    result: Result | None
    """None if nothing was entered."""
    is_repeat: bool
    """Another copy of the game was finished first."""


class Profile:
    def __init__(self, folders: Folders, notify: Callable[[str], object]) -> None:
        """`notify` shows the player a sentence about their files."""
        self.folders = folders
        self.library = Library(folders.saves)
        self.statistics = Statistics(folders.data / "statistics.json")
        self.pending_writes = PendingWrites(notify)
        self.today: Callable[[], date] = date.today
        self.result_listeners: list[Callable[[Match], object]] = []
        """Told of a game as soon as its result is recorded."""
        self._notify = notify
        self._notified: set[str] = set()
        self._settings_file = SettingsFile(folders.config / "settings.json")
        self.settings = self._settings_file.load()
        self.notify_once(self._settings_file.notice)

    @property
    def unsaved_matches(self) -> list[Match]:
        return [subject for subject in self.pending_writes.problems if isinstance(subject, Match)]

    @property
    def saving_problem(self) -> str:
        """Why closing now would lose more than settings; normally empty."""
        problems = self.pending_writes.problems
        return next((problems[each] for each in problems if each is not self._settings_file), "")

    def find_match(self, identity: str) -> str:
        """The id of a save of that game, which may be a copy; empty if there is none."""
        if self.unsaved_match(identity) or self.library.has(identity):
            return identity
        return next((each.id for each in self.library.listing() if each.identity == identity), "")

    def unsaved_match(self, match_id: str) -> Match | None:
        return next((match for match in self.unsaved_matches if match.record.id == match_id), None)

    def open_match(self, path: Path) -> Match:
        """The game in a file, with any later play that is still unsaved. Raises `BadRecord`."""
        record, notice = self.library.open(path)
        self.notify_once(notice)
        return self.unsaved_match(record.id) or Match(record)

    def save_match(self, match: Match) -> None:
        self.pending_writes.write(match, partial(self.library.save, match.record))

    def record_result(self, match: Match, achievements: Mapping[int, Sequence[str]]) -> Recorded:
        """Enter what is decided of a game, with the ids of what each seat achieved."""
        for listener in self.result_listeners:
            listener(match)
        result = result_of(match, achievements, self.today())
        if result is None:
            return Recorded([], None, is_repeat=False)
        before = self.statistics.results()
        entered = result.following(next(filter(result.is_same_game, before), None))
        if entered:
            self.pending_writes.write(
                (self.statistics, match), partial(self.statistics.add, entered)
            )
        self.notify_once(self.statistics.notice)
        return Recorded(before, entered, is_repeat=entered is None)

    def save_settings(self) -> None:
        file = self._settings_file
        self.pending_writes.write(file, partial(file.save, self.settings))

    def notify_once(self, notice: str) -> None:
        if notice and notice not in self._notified:
            self._notified.add(notice)
            self._notify(notice)
