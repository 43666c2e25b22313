"""What the list of saved games says of each, without replaying any."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Final, overload

import msgspec

from game.match.match import Match
from game.match.record import BadRecord, NewerRecord, Seat, Summary, skim_record
from game.profile.folders import previous_copy
from game.profile.record_files import read_record, read_record_bytes

_FILE_CLOCK_SLACK: Final = 2.0  # FAT keeps a file's time to two seconds.


@dataclass(frozen=True, slots=True)
class SavedGame:
    """A line in the list of games."""

    path: Path
    updated: str
    """ISO 8601 in UTC, always valid: the file's own time if the record gives none."""
    game: str = ""
    """Empty if neither the file nor its previous copy can be read."""
    title: str = ""
    seats: list[Seat] = field(default_factory=list)
    summary: Summary | None = None
    practice: bool = False
    problem: str = ""


class Listing(Sequence[SavedGame]):
    """Newest first. There may be thousands, so each is described only when it is asked for."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._describe = cache(describe)
        self._paths = sorted(paths, key=self._updated, reverse=True)

    def __len__(self) -> int:
        return len(self._paths)

    @overload
    def __getitem__(self, index: int) -> SavedGame: ...
    @overload
    def __getitem__(self, index: slice) -> list[SavedGame]: ...
    def __getitem__(self, index: int | slice) -> SavedGame | list[SavedGame]:
        if isinstance(index, slice):
            return [self._describe(path) for path in self._paths[index]]
        return self._describe(self._paths[index])

    def _updated(self, path: Path) -> str:
        glance = _glance_at(path)
        return iso(glance.updated) if glance else self._describe(path).updated


def latest_unfinished(paths: Iterable[Path]) -> SavedGame | None:
    latest, files = None, [(_file_time(path), path) for path in paths]
    for time, path in sorted(files, key=lambda file: file[0], reverse=True):
        # No game was updated after its file was, so older files need not be read.
        if latest and _iso_of(time + _FILE_CLOCK_SLACK) < latest.updated:
            break
        if (glance := _glance_at(path)) and glance.summary.over:
            continue
        game = describe(path)
        if (latest is None or game.updated > latest.updated) and _is_unfinished(game):
            latest = game
    return latest


def describe(path: Path) -> SavedGame:
    problem = ""
    try:
        record = skim_record(read_record_bytes(path))
    except BadRecord as error:
        problem = str(error)
        try:
            record = skim_record(fallback(path, error))
        except BadRecord:
            return SavedGame(path, _iso_of(_file_time(path)), problem=problem)
    try:
        updated = iso(datetime.fromisoformat(record.updated))
    except (ValueError, OverflowError):
        updated = _iso_of(_file_time(path))
    return SavedGame(
        path,
        updated,
        record.game,
        record.title,
        record.seats,
        record.summary,
        record.practice,
        problem,
    )


def fallback(path: Path, problem: BadRecord) -> bytes:
    """The previous copy, unless the file is sound and only too new for this version."""
    if isinstance(problem, NewerRecord):
        raise problem
    return read_record_bytes(previous_copy(path))


class _Progress(msgspec.Struct):
    over: bool


class _Glance(msgspec.Struct):
    updated: datetime
    summary: _Progress


def _glance_at(path: Path) -> _Glance | None:
    """Several times quicker than `describe`, for a file just as the app wrote it."""
    with suppress(BadRecord, ValueError, OverflowError, RecursionError):
        glance = msgspec.json.decode(read_record_bytes(path), type=_Glance)
        return glance if glance.updated.tzinfo is UTC else None
    return None


def _is_unfinished(game: SavedGame) -> bool:
    if game.summary is not None:
        return not game.summary.over
    try:
        return not Match(read_record(game.path)).is_over
    except BadRecord:
        return False


def _file_time(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0.0


def _iso_of(timestamp: float) -> str:
    return iso(datetime.fromtimestamp(max(timestamp, 0), UTC))


def iso(moment: datetime) -> str:
    """Of one length and zone, so that the order of the texts is that of the times."""
    moment = moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    return moment.isoformat(timespec="microseconds")
