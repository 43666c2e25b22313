"""All of the player's files in one place. A write that fails is tried again later."""

import time
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.match.match import Match
from game.profile.folders import Folders
from game.profile.library import Library
from game.profile.pending_writes import PendingWrites
from game.profile.results import Result, result_of
from game.profile.settings import SettingsFile

if TYPE_CHECKING:  # The menu needs none of these, so they are imported on first use.
    from game.profile.players import KnownPlayers
    from game.profile.players_file import Change, PlayersFile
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
        self.pending_writes = PendingWrites(notify)
        self.today: Callable[[], date] = date.today
        self.now: Callable[[], float] = time.time
        self.result_listeners: list[Callable[[Match], object]] = []
        """Told of a game as soon as its result is recorded."""
        self._notify = notify
        self._notified: set[str] = set()
        self._settings_file = SettingsFile(folders.config / "settings.json")
        self.settings = self._settings_file.load()
        self.notify_once(self._settings_file.notice)

    @cached_property
    def statistics(self) -> "Statistics":
        from game.profile.statistics import Statistics

        return Statistics(self.folders.data / "statistics.json")

    @cached_property
    def _players_file(self) -> "PlayersFile":
        from game.profile.players_file import PlayersFile

        return PlayersFile(self.folders.data / "players.json", self._add_unlisted_players)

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
        result = result_of(match, achievements, self.today(), self.now())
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

    def players(self) -> "KnownPlayers":
        players = self._players_file.load()
        self.notify_once(self._players_file.notice)
        return players

    def change_players(self, change: "Change") -> "KnownPlayers":
        """Returns them as they now are, even if that cannot be written yet."""
        self._players_file.unsaved.append(change)
        self.pending_writes.write(self._players_file, self._players_file.save)
        return self.players()

    def results_of(self, players: "KnownPlayers") -> list[Result]:
        """Every result, oldest first, under its players' current names."""
        results = players.under_current_names(self.statistics.results())
        self.notify_once(self.statistics.notice)
        return results

    def save_settings(self) -> None:
        file = self._settings_file
        self.pending_writes.write(file, partial(file.save, self.settings))

    def notify_once(self, notice: str) -> None:
        if notice and notice not in self._notified:
            self._notified.add(notice)
            self._notify(notice)

    def _add_unlisted_players(self, players: "KnownPlayers") -> None:
        """Those from before players were remembered, and from other people's saves."""
        if not players.group:
            players.seat_group(self.settings.last_people())
        players.add_from(self.statistics.results())
