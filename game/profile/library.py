"""The folder of saved games."""

import hashlib
import os
import re
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Final, NamedTuple

from game.match.documents import MAX_BYTES
from game.match.match import Match
from game.match.record import TITLE_LENGTH, BadRecord, Record, clean_name, new_id
from game.match.record_format import MAX_MOVES, SUFFIX, dump_record, parse_record
from game.profile.folders import (
    StorageError,
    locked,
    previous_copy,
    remove,
    retry_if_locked,
    system_cause,
    write_over_damaged,
    write_safely,
)
from game.profile.listing import Listing, SavedGame, describe, fallback, iso, latest_unfinished
from game.profile.play_order import PlayOrder
from game.profile.record_files import read_record, read_record_bytes
from game.text import tr

_SAFE_ID: Final = re.compile(r"[0-9a-f]{16,32}")


class Opened(NamedTuple):
    record: Record
    notice: str
    """Something that the player should be told; normally empty."""


class _Copy(NamedTuple):
    """A game's file as this library last read or wrote it."""

    path: Path
    digest: str


class Library:
    """Reading raises `BadRecord`, and writing `StorageError`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.problem = ""
        """Why the latest listing is empty, if the folder could not be read."""
        self._copies: dict[str, _Copy] = {}
        self._play_order = PlayOrder(folder)

    def save(self, record: Record) -> str:
        """Write the game to its file. Returns a notice for the player, normally empty."""
        notice = ""
        with locked(self.folder):
            record.id = record.id or new_id()
            path, digest = self._copies.get(record.id) or (self.path_for(record.id), "")
            if path.exists() and _digest(retry_if_locked(path.read_bytes)) != digest:
                record.change_id(new_id())
                path = self.path_for(record.id)
                notice = tr("This game was changed in another window, so it goes on as a new save.")
            record.updated = iso(datetime.now(UTC))
            self._copies[record.id] = _write(path, record)
            self._play_order.put_first(path.name, record.preset_name)
        return notice

    def listing(self) -> Listing:
        return Listing(self._paths(), list(self._play_order.read()))

    def latest_unfinished(self) -> SavedGame | None:
        return latest_unfinished(self._paths(), list(self._play_order.read()))

    def noted_preset_name(self, path: Path) -> str:
        """Like `SavedGame.preset_name` without loading any rules, but only for a recent game."""
        return self._play_order.read().get(path.name, "")

    def check(self, path: Path) -> None:
        """Raise what `open` would, and write nothing."""
        try:
            read_record(path)
        except BadRecord as problem:
            self._previous(path, problem)

    def open(self, path: Path) -> Opened:
        """Replay a file in full. One from outside the folder is copied in."""
        if not self._holds(path):
            return self._copy_in(read_record(path))
        try:
            data = read_record_bytes(path)
            record = parse_record(data)
        except BadRecord as problem:
            return self._recover(path, problem)
        record.id = record.id or new_id()
        self._copies[record.id] = _Copy(path, _digest(data))
        return Opened(record, "")

    def rename(self, path: Path, title: str) -> None:
        """Give a game a title. Its file and its place in the list stay as they are."""
        self._check_holds(path)
        with locked(self.folder):
            data = read_record_bytes(path)
            record = parse_record(data)
            record.title = clean_name(title, TITLE_LENGTH)
            record.updated = describe(path).updated
            renamed = _write(path, record)
        if self._copies.get(record.id) == (path, _digest(data)):
            self._copies[record.id] = renamed

    def delete(self, path: Path) -> None:
        self._check_holds(path)
        with locked(self.folder):
            remove(path)
            remove(previous_copy(path))

    def path_for(self, game_id: str) -> Path:
        stem = game_id if _SAFE_ID.fullmatch(game_id) else _digest(game_id.encode())
        return self.folder / f"{stem}{SUFFIX}"

    def has(self, game_id: str) -> bool:
        # Path.exists would raise for a folder that may not be read.
        return os.path.exists(self.path_for(game_id))  # noqa: PTH110

    def _copy_in(self, record: Record) -> Opened:
        # An id made from the game itself finds the copy when the same file is opened again.
        fresh_id = _content_digest(record)
        for known_id in (record.id, fresh_id):
            path = self.path_for(known_id)
            with suppress(BadRecord):
                if _content_digest(read_record(path)) == fresh_id:
                    return self.open(path)
        match, notice = Match(record), ""
        record = match.record
        record.origin = record.identity or fresh_id
        if record.challenge and not match.is_over and self._has_gone_past(record):
            # Its dice have been seen, so it may not stand in for the attempt.
            record.practice, record.challenge, record.origin = True, None, fresh_id
            notice = tr("You have already played further in this game, so this copy is practice.")
        try:
            with locked(self.folder):
                record.id = new_id() if self.path_for(fresh_id).exists() else fresh_id
                return Opened(record, self.save(record) or notice)
        except StorageError as error:
            record.id = new_id()
            return Opened(record, str(error))

    def _has_gone_past(self, record: Record) -> bool:
        """Whether a copy of the game that is still going on here has moves that `record` lacks."""
        for saved in self.listing():
            if saved.identity == record.identity and not (saved.summary and saved.summary.over):
                with suppress(BadRecord):
                    moves = read_record(saved.path).moves
                    if moves != record.moves[: len(moves)]:
                        return True
        return False

    def _previous(self, path: Path, problem: BadRecord) -> Record:
        """What stands in for a damaged save. If nothing does, `problem` is raised."""
        if self._holds(path):
            with suppress(BadRecord):
                return parse_record(fallback(path, problem))
        raise problem

    def _recover(self, path: Path, problem: BadRecord) -> Opened:
        record = self._previous(path, problem)
        record.id = record.id or new_id()
        data = dump_record(record)
        sentences = [str(problem), tr("Its previous copy was opened instead.")]
        try:
            with locked(self.folder):
                if path.exists():
                    kept = write_over_damaged(path, data)
                    sentences.append(tr("The damaged file is kept as {name}.", name=kept.name))
                else:
                    write_safely(path, data)
            self._copies[record.id] = _Copy(path, _digest(data))
        except StorageError as error:
            record.change_id(new_id())
            sentences.append(str(error))
        return Opened(record, " ".join(sentences))

    def _paths(self) -> list[Path]:
        self.problem = ""
        try:
            return [path for path in self.folder.iterdir() if _is_save(path.name)]
        except FileNotFoundError:
            return []
        except OSError as error:
            self.problem = tr(
                "{folder} cannot be read: {cause}.", folder=self.folder, cause=system_cause(error)
            )
            return []

    def _holds(self, path: Path) -> bool:
        try:
            return _is_save(path.name) and path.parent.samefile(self.folder)
        except OSError:
            return False

    def _check_holds(self, path: Path) -> None:
        if not self._holds(path):
            raise StorageError(tr("{path} is not one of the saved games.", path=path))


def _is_save(name: str) -> bool:
    # macOS leaves a "._" file beside each file that it copies to a stick or a share.
    return name.lower().endswith(SUFFIX) and not name.startswith("._")


def _write(path: Path, record: Record) -> _Copy:
    data = dump_record(record)
    if len(data) > MAX_BYTES or len(record.moves) > MAX_MOVES:
        raise StorageError(tr("This game has grown too long to be saved."))
    write_safely(path, data)
    return _Copy(path, _digest(data))


def _content_digest(record: Record) -> str:
    """A digest of the game, without what saving adds to it."""
    return _digest(dump_record(replace(record, id="", origin="", updated="", summary=None)))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
