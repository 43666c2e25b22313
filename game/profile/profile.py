"""All of the player's files in one place. A write that fails is tried again later."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import partial
from pathlib import Path

from game.match.match import Match
from game.profile.folders import Folders
from game.profile.library import Library
from game.profile.pending_writes import PendingWrites
from game.profile.settings import SettingsFile
from game.profile.statistics import Statistics


class Profile:
    def __init__(self, folders: Folders, notify: Callable[[str], object]) -> None:
        """`notify` shows the player a sentence about their files."""
        self.folders = folders
        self.library = Library(folders.saves)
        self.statistics = Statistics(folders.data / "statistics.json")
        self.pending_writes = PendingWrites(notify)
        self.today: Callable[[], date] = date.today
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

    def has_match(self, match_id: str) -> bool:
        return bool(self.unsaved_match(match_id)) or self.library.has(match_id)

    def unsaved_match(self, match_id: str) -> Match | None:
        return next((match for match in self.unsaved_matches if match.record.id == match_id), None)

    def open_match(self, path: Path) -> Match:
        """The game in a file, with any later play that is still unsaved. Raises `BadRecord`."""
        record, notice = self.library.open(path)
        self.notify_once(notice)
        return self.unsaved_match(record.id) or Match(record)

    def save_match(self, match: Match) -> None:
        self.pending_writes.write(match, partial(self.library.save, match.record))

    def record_result(self, match: Match, achievements: Mapping[int, Sequence[str]]) -> None:
        """Enter a finished game in the statistics, with the ids of what each seat achieved."""
        write = partial(self.statistics.count, match, achievements, self.today())
        self.pending_writes.write((self.statistics, match), write)
        self.notify_once(self.statistics.notice)

    def save_settings(self) -> None:
        file = self._settings_file
        self.pending_writes.write(file, partial(file.save, self.settings))

    def notify_once(self, notice: str) -> None:
        if notice and notice not in self._notified:
            self._notified.add(notice)
            self._notify(notice)
