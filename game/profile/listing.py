"""What the list of saved games says of each, without replaying any."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Final, overload

import msgspec

from game.match.match import Match
from game.match.record import BadRecord, Challenge, NewerRecord, Record, Seat, Summary
from game.match.record_format import check_options, skim_record
from game.profile.folders import previous_copy
from game.profile.record_files import read_record, read_record_bytes
from game.rules import GAMES
from game.rules.options import Options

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
    """The player's name for the save; often empty."""
    seats: list[Seat] = field(default_factory=list)
    summary: Summary | None = None
    practice: bool = False
    problem: str = ""
    options: Options = field(default_factory=dict)
    id: str = ""
    identity: str = ""
    conceded: Sequence[int] = ()
    is_marked: bool = False
    """A person took over a rival."""
    challenge: Challenge | None = None

    @property
    def progress_label(self) -> str:
        return self.summary.progress_label(self.game) if self.summary else ""

    @property
    def preset_name(self) -> str:
        """Classic, house or custom; empty for an unreadable file. It loads the game's rules."""
        return GAMES[self.game].preset_name(self.options, len(self.seats)) if self.game else ""


class Listing(Sequence[SavedGame]):
    """Newest first. There may be thousands, so each is described only when it is asked for."""

    def __init__(self, paths: Iterable[Path], played_last: Sequence[str] = ()) -> None:
        """The files named in `played_last` come first, in that order, whatever their times."""
        self._describe = cache(describe)
        recent, others = _split_off(paths, played_last)
        self._paths = recent + sorted(others, key=self._updated, reverse=True)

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
        header = _read_header(path)
        return iso(header.updated) if header else self._describe(path).updated


def latest_unfinished(paths: Iterable[Path], played_last: Sequence[str] = ()) -> SavedGame | None:
    """The game to continue. The menu waits for it: rules load only for a save with no summary."""
    recent, others = _split_off(paths, played_last)
    if game := next(filter(None, map(_unfinished, recent)), None):
        return game
    latest, files = None, [(_file_time(path), path) for path in others]
    for time, path in sorted(files, key=lambda file: file[0], reverse=True):
        # No game was updated after its file was, so older files need not be read.
        if latest and _iso_of(time + _FILE_CLOCK_SLACK) < latest.updated:
            break
        if (game := _unfinished(path)) and (latest is None or game.updated > latest.updated):
            latest = game
    return latest


def describe(path: Path) -> SavedGame:
    return _described(path, _skim_and_check)


def _skim_and_check(data: bytes) -> Record:
    record = skim_record(data)
    check_options(record)
    return record


def _described(path: Path, skim: Callable[[bytes], Record]) -> SavedGame:
    problem = ""
    try:
        record = skim(read_record_bytes(path))
    except BadRecord as error:
        problem = str(error)
        try:
            record = skim(fallback(path, error))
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
        record.options,
        record.id,
        record.identity,
        [each.seat for each in record.concessions],
        record.was_taken_over and bool(record.people_at_start),
        record.challenge,
    )


def fallback(path: Path, problem: BadRecord) -> bytes:
    """The previous copy, unless the file is sound and only too new for this version."""
    if isinstance(problem, NewerRecord):
        raise problem
    return read_record_bytes(previous_copy(path))


class _Ending(msgspec.Struct):
    over: bool


class _Header(msgspec.Struct):
    updated: datetime
    summary: _Ending


def _read_header(path: Path) -> _Header | None:
    """Several times quicker than `describe`, for a file just as the app wrote it."""
    with suppress(BadRecord, ValueError, OverflowError, RecursionError):
        header = msgspec.json.decode(read_record_bytes(path), type=_Header)
        return header if header.updated.tzinfo is UTC else None
    return None


def _split_off(paths: Iterable[Path], names: Sequence[str]) -> tuple[list[Path], list[Path]]:
    """The paths that have one of `names`, in the order of those, and all the others."""
    by_name = {path.name: path for path in paths}
    named = [by_name.pop(name) for name in names if name in by_name]
    return named, list(by_name.values())


def _unfinished(path: Path) -> SavedGame | None:
    if (header := _read_header(path)) and header.summary.over:
        return None
    game = _described(path, skim_record)
    try:
        is_over = game.summary.over if game.summary else Match(read_record(path)).is_over
    except BadRecord:
        return None
    return None if is_over else game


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
