"""The statistics file: the result of each game and voyage, and first attempts at the Daily."""

from pathlib import Path
from typing import Annotated, Final

import msgspec

from game.match.seat_format import Name
from game.match.validation import tidied_by, typed
from game.profile.document_file import DocumentFile
from game.profile.results import Day, Result, VoyageResult
from game.profile.sectioned_file import SectionedFile
from game.text import Message, tr_n

_LIMIT: Final = 64 * 1024 * 1024
_SECTIONS: Final = {"dailies": dict, "attempts": list, "voyages": list, "games": list}
"""The first release kept one attempt a day in "dailies", which is now only read."""


class DailyAttempt(msgspec.Struct, frozen=True):
    day: Day
    name: Name
    """Empty for one from before each player had their own."""
    id: Annotated[str, tidied_by(str.strip)]
    """Of its game."""


class Statistics:
    """Entries that this version cannot read stay in the file as they are."""

    def __init__(self, path: Path) -> None:
        self._file = DocumentFile(path, Message("The statistics could not be read."), _LIMIT)
        damaged = Message("The statistics’ “{key}” cannot be read, and are set aside.")
        self._sections = SectionedFile(self._file, _SECTIONS, damaged)
        self._noted_attempts: list[DailyAttempt] = []
        """They hold even while they cannot be written."""
        self._last_read: tuple[list[object], list[Result]] = [], []
        """The entries and their results, since checking thousands of them again is slow."""

    @property
    def notice(self) -> str:
        return self._file.notice

    def results(self) -> list[Result]:
        """With the names that they were played under."""
        entries = self._sections.read()["games"]
        if entries != self._last_read[0]:
            self._last_read = entries, [it for entry in entries if (it := typed(entry, Result))]
        results = list(self._last_read[1])
        if unread := len(entries) - len(results):
            self._file.notice = tr_n(
                "{count} of the games in the statistics cannot be read, and is left out.",
                "{count} of the games in the statistics cannot be read, and are left out.",
                unread,
            )
        return results

    def add(self, result: Result) -> None:
        """A game has one entry, and the first of its copies to be finished decides it."""
        with self._sections.editing() as document:
            games = document["games"]
            for index, entry in enumerate(games):
                if (known := typed(entry, Result)) and known.is_same_game(result):
                    if entered := result.following(known):
                        del games[index]
                        games.append(msgspec.to_builtins(entered))
                    return
            games.append(msgspec.to_builtins(result))

    def daily_attempts(self) -> list[DailyAttempt]:
        """In the order in which they were begun."""
        document = self._sections.read()
        unnamed = [{"day": day, "name": "", "id": it} for day, it in document["dailies"].items()]
        read = (typed(entry, DailyAttempt) for entry in [*unnamed, *document["attempts"]])
        return list(dict.fromkeys([*filter(None, read), *self._noted_attempts]))

    def add_daily_attempt(self, attempt: DailyAttempt) -> None:
        self._noted_attempts.append(attempt)
        with self._sections.editing() as document:
            document["attempts"].append(msgspec.to_builtins(attempt))

    def voyages(self) -> list[VoyageResult]:
        entries = self._sections.read()["voyages"]
        return [voyage for entry in entries if (voyage := typed(entry, VoyageResult))]

    def add_voyage(self, voyage: VoyageResult) -> None:
        with self._sections.editing() as document:
            if all(known.id != voyage.id for known in self.voyages()):
                document["voyages"].append(msgspec.to_builtins(voyage))
