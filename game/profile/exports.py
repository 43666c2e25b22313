"""Saved games and pictures outside the library, under names that every system allows."""

import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Final

from game.match.record_format import SUFFIX, skim_record
from game.profile.folders import writing_in

_UNSAFE_IN_NAMES: Final = re.compile(r'[<>:"/\\|?*.]')
_RESERVED_ON_WINDOWS: Final = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]|con(in|out)\$", re.I)
_NAME_BYTES: Final = 120


def export(data: bytes, folder: Path) -> Path:
    """Write a game into `folder`, under a name made from its title."""
    record = skim_record(data)
    return write_new(folder, _file_stem(record.file_name, record.game), data)


def export_picture(png: bytes, title: str, folder: Path) -> Path:
    return write_new(folder, _file_stem(title, "picture"), png, ".png")


def write_new(folder: Path, stem: str, data: bytes, suffix: str = SUFFIX) -> Path:
    """Write a file under `stem`, with a number after it if that name is taken."""
    with writing_in(folder):
        for number in count(1):
            path = folder / (f"{stem}{suffix}" if number == 1 else f"{stem} ({number}){suffix}")
            with suppress(FileExistsError):
                path.touch(exist_ok=False)
                break
        try:
            path.write_bytes(data)
        except OSError:
            path.unlink()
            raise
    return path


def _file_stem(title: str, fallback: str) -> str:
    words = " ".join(_UNSAFE_IN_NAMES.sub(" ", title).split())
    stem = words.encode()[:_NAME_BYTES].decode(errors="ignore").strip() or fallback
    return f"{stem} game" if _RESERVED_ON_WINDOWS.fullmatch(stem) else stem
