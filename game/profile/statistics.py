"""The statistics file: the result of each game, and the first attempt at each Daily."""

from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Final

import msgspec

from game.match.documents import Document
from game.match.validation import split_keys, typed
from game.profile.document_file import DocumentFile
from game.profile.folders import StorageError, locked
from game.profile.results import Result
from game.text import Message, tr, tr_n

_FORMAT: Final = 1
_LIMIT: Final = 64 * 1024 * 1024
_PARTS: Final = {"dailies": dict, "games": list}


class Statistics:
    """Entries that this version cannot read stay in the file as they are."""

    def __init__(self, path: Path) -> None:
        self._file = DocumentFile(path, Message("The statistics could not be read."), _LIMIT)
        self._noted_dailies: dict[str, str] = {}
        """They hold even while they cannot be written."""

    @property
    def notice(self) -> str:
        return self._file.notice

    def results(self) -> list[Result]:
        entries = self._read()["games"]
        results = [result for entry in entries if (result := typed(entry, Result))]
        if unread := len(entries) - len(results):
            self._file.notice = tr_n(
                "{count} of the games in the statistics cannot be read, and is left out.",
                "{count} of the games in the statistics cannot be read, and are left out.",
                unread,
            )
        return results

    def dailies(self) -> dict[str, str]:
        """The id of the first attempt at each day's challenge, by its date."""
        days = self._noted_dailies | self._read()["dailies"]
        return {day.strip(): game.strip() for day, game in days.items() if isinstance(game, str)}

    def note_daily(self, day: date, game_id: str) -> None:
        game_id = self._noted_dailies.setdefault(day.isoformat(), game_id)
        with locked(self._file.path.parent):
            document = self._read()
            document["dailies"].setdefault(day.isoformat(), game_id)
            self._file.write(document, "games")

    def add(self, result: Result) -> None:
        """A game has one entry, and the first of its copies to be finished decides it."""
        with locked(self._file.path.parent):
            document = self._read()
            games, earlier = document["games"], None
            for index, entry in enumerate(games):
                if (known := typed(entry, Result)) and known.is_same_game(result):
                    earlier = known
                    del games[index]
                    break
            if entered := result.following(earlier):
                games.append(msgspec.to_builtins(entered))
                self._file.write(document, "games")

    def _read(self) -> Document:
        document, damaged = self._read_as_it_is()
        if damaged:
            self._file.notice = tr(
                "The statistics’ “{key}” cannot be read, and are set aside.", key=damaged
            )
            # Written at once, so that it is reported only once.
            with suppress(StorageError), locked(self._file.path.parent):
                self._file.write(self._read_as_it_is()[0], "games")
        return document

    def _read_as_it_is(self) -> tuple[Document, str]:
        """The document with any damaged part moved to another key, and the name of that part."""
        known, unknown = split_keys(self._file.read(), ("format", *_PARTS))
        document, damaged = {"format": known.get("format", _FORMAT), **unknown}, ""
        for key, kind in _PARTS.items():
            document[key] = typed(known.get(key, kind()), kind)
            if document[key] is None:
                document[key], document[f"damaged {key}"], damaged = kind(), known[key], key
        return document, damaged
