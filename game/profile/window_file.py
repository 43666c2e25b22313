"""Where the window was when it was last closed. Losing that is not worth a message."""

import logging
from pathlib import Path
from typing import Annotated

import msgspec

from game.profile.folders import StorageError, read_limited, write_safely

_Measure = Annotated[int, msgspec.Meta(ge=-100_000, le=100_000)]


class SavedWindow(msgspec.Struct):
    x: _Measure
    y: _Measure
    width: _Measure
    height: _Measure
    is_maximised: bool = False


def read_window(path: Path) -> SavedWindow | None:
    try:
        return msgspec.json.decode(read_limited(path), type=SavedWindow)
    except (OSError, ValueError, RecursionError):
        return None


def write_window(path: Path, window: SavedWindow) -> None:
    try:
        write_safely(path, msgspec.json.encode(window))
    except StorageError as error:
        logging.info("The window's place was not saved: %s", error)
