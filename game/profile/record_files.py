"""Reading a saved game from the disk."""

import os
from pathlib import Path

from game.match.record import BadRecord, Record
from game.match.record_format import parse_record
from game.profile.folders import read_limited, system_cause
from game.text import tr


def read_record(path: Path) -> Record:
    return parse_record(read_record_bytes(path))


def read_record_bytes(path: Path) -> bytes:
    try:
        return read_limited(path)
    except FileNotFoundError:
        raise BadRecord(tr("There is no such file.")) from None
    except OSError as error:
        # Windows calls opening a folder a matter of permission.
        if os.path.isdir(path):  # noqa: PTH112
            raise BadRecord(tr("The file cannot be read: it is a folder.")) from None
        raise BadRecord(
            tr("The file cannot be read: {cause}.", cause=system_cause(error))
        ) from None
