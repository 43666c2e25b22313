"""Where the player's files live, and how to write one without ever losing it."""

import errno
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from importlib import import_module
from itertools import count
from pathlib import Path
from typing import Final, TypeVar

from platformdirs import PlatformDirs

from game.match.documents import MAX_BYTES
from game.text import Message, tr

HOME_VARIABLE: Final = "ROGUES_TABLE_HOME"

_T = TypeVar("_T")

_USUAL_BYTES: Final = 64 * 1024
_LOCK_SECONDS: Final = 2.0
_RETRY_SECONDS: Final = (0.01, 0.05, 0.1)
_IN_USE_ON_WINDOWS: Final = (32, 33)  # A sharing violation and a lock violation.
_FULL: Final = Message("Nothing can be saved in {folder}: the disk is full.")
_FORBIDDEN: Final = Message(
    "Nothing can be saved in {folder}: it is read-only or belongs to somebody else."
)
_NO_FOLDER: Final = Message(
    "Nothing can be saved in {folder}: a file stands where the folder should be."
)
_REFUSALS: Final[dict[int | None, Message]] = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EROFS: Message("Nothing can be saved in {folder}: the disk is read-only."),
    errno.EACCES: _FORBIDDEN,
    errno.EPERM: _FORBIDDEN,
    errno.EEXIST: _NO_FOLDER,
    errno.ENOTDIR: _NO_FOLDER,
}


class StorageError(Exception):
    """A file could not be written. The message is a sentence for the player."""


@dataclass(frozen=True, slots=True)
class Folders:
    saves: Path
    config: Path
    data: Path
    logs: Path
    exports: Path

    @classmethod
    def under(cls, home: Path) -> "Folders":
        return cls(home / "saves", home, home, home / "logs", home / "exports")


def user_folders() -> Folders:
    """The folders for this user. Each is made when it is first written to."""
    if setting := os.environ.get(HOME_VARIABLE):
        return Folders.under(Path(setting).expanduser().absolute())
    dirs = PlatformDirs("rogues-table", appauthor=False)
    data = dirs.user_data_path
    return Folders(
        data / "saves", dirs.user_config_path, data, dirs.user_log_path, dirs.user_documents_path
    )


@contextmanager
def writing_in(folder: Path) -> Iterator[None]:
    """Make `folder`, and turn a failure to write there into a `StorageError`."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise StorageError(_refusal(folder, error)) from error


def prepare_locking() -> None:
    """Load what `locked` needs, which would otherwise cost a game's first save three frames."""
    import_module("filelock")


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Like `writing_in`, and keep other copies of the app out meanwhile. It may be nested."""
    # Not imported at the top, where it would bring asyncio in before the first frame.
    from filelock import FileLock, Timeout

    with writing_in(folder):
        try:
            with FileLock(folder / ".lock", timeout=_LOCK_SECONDS, is_singleton=True):
                yield
        except Timeout:
            raise StorageError(
                tr(
                    "Nothing can be saved in {folder}: another copy of the game is using it.",
                    folder=folder,
                )
            ) from None


def read_limited(path: Path, limit: int = MAX_BYTES) -> bytes:
    """The file's bytes, stopping as soon as it is known to be too large."""
    with retry_if_locked(lambda: path.open("rb")) as file:
        # Asking for the whole limit at once would allocate it for every small file.
        data = file.read(_USUAL_BYTES)
        return data + file.read(limit) if len(data) == _USUAL_BYTES else data


def write_safely(path: Path, data: bytes) -> None:
    """Whenever this is interrupted, `path` is whole: either as it was, or holding `data`."""
    with locked(path.parent), _draft(path, data) as draft:
        if path.exists() and (old := retry_if_locked(path.read_bytes)) != data:
            with _draft(previous_copy(path), old, must_last=False) as previous:
                _replace(previous, previous_copy(path))
        _replace(draft, path)


def write_over_damaged(path: Path, data: bytes) -> Path:
    """Set a damaged file aside, but only once there has been room for what takes its place."""
    with locked(path.parent), _draft(path, data) as draft:
        kept = set_aside(path)
        _replace(draft, path)
    return kept


def previous_copy(path: Path) -> Path:
    """Where `write_safely` keeps what `path` held before."""
    return path.with_name(f"{path.name}.previous")


def set_aside(path: Path) -> Path:
    """Move a damaged file to a name of its own, where nothing will overwrite it."""
    with locked(path.parent):
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        kept = next(name for name in names if not name.exists())
        _replace(path, kept)
    return kept


def remove(path: Path) -> None:
    retry_if_locked(lambda: path.unlink(missing_ok=True))


def retry_if_locked(use: Callable[[], _T]) -> _T:
    """Windows refuses a file while a virus scanner has it open, or another copy replaces it."""
    for seconds in _RETRY_SECONDS:
        with suppress(PermissionError):
            return use()
        time.sleep(seconds)
    return use()


def system_cause(error: OSError) -> str:
    """The system's own words for a fault, to follow a colon. No catalogue of ours holds them."""
    return (error.strerror or str(error)).lower()


@contextmanager
def _draft(path: Path, data: bytes, *, must_last: bool = True) -> Iterator[Path]:
    """A file beside `path`. One that `must_last` through a power cut waits for the disk."""
    draft = path.with_name(f"{path.name}.draft")
    try:
        with draft.open("wb") as file:
            file.write(data)
            if must_last:
                file.flush()
                os.fsync(file.fileno())
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def _replace(source: Path, target: Path) -> None:
    retry_if_locked(lambda: source.replace(target))


def _refusal(folder: Path, error: OSError) -> str:
    if getattr(error, "winerror", None) in _IN_USE_ON_WINDOWS:
        return tr(
            "Nothing can be saved in {folder}: another program has the file open.", folder=folder
        )
    if error.errno in _REFUSALS:
        return _REFUSALS[error.errno].tr(folder=folder)
    return tr(
        "Nothing can be saved in {folder}: {cause}.", folder=folder, cause=system_cause(error)
    )
