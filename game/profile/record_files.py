"""Reading a saved game from the disk."""

import os
from pathlib import Path

from game.match.record import BadRecord, Record, parse_record
from game.profile.folders import read_limited


def read_record(path: Path) -> Record:
    return parse_record(read_record_bytes(path))


def read_record_bytes(path: Path) -> bytes:
    try:
        return read_limited(path)
    except FileNotFoundError:
        raise BadRecord("There is no such file.") from None
    except OSError as error:
        # Windows calls opening a folder a matter of permission.
        cause = "it is a folder" if os.path.isdir(path) else error.strerror  # noqa: PTH112
        raise BadRecord(f"The file cannot be read: {str(cause).lower()}.") from None
