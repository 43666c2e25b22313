"""The log, which copies of the app can share, and which knows whether it could be written."""

import logging
from contextlib import suppress
from pathlib import Path
from typing import Final

_MOST_BYTES: Final = 500_000


class FaultLog(logging.Handler):
    """Open only while it writes, since Windows would not let another copy rotate an open file."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.path = folder / "rogues-table.log"
        self.has_failed = False
        """Whether the latest entry is missing from the file."""
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):
            if self.path.stat().st_size > _MOST_BYTES:
                self.path.replace(self.path.with_suffix(".log.1"))
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                print(self.format(record), file=file)
        except OSError:
            self.has_failed = True
        else:
            self.has_failed = False
