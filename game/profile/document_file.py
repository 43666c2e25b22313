"""A small file of the player's own that falls back to its previous copy when it is damaged."""

from contextlib import suppress
from pathlib import Path

from game.match.documents import MAX_BYTES, BadDocument, Document, dump_document, parse_document
from game.profile.folders import (
    StorageError,
    previous_copy,
    read_limited,
    write_over_damaged,
    write_safely,
)
from game.text import Message, tr


class DocumentFile:
    def __init__(self, path: Path, unreadable: Message, limit: int = MAX_BYTES) -> None:
        """`unreadable` is the sentence which says that this file could not be read."""
        self.path = path
        self._unreadable, self._limit = unreadable, limit
        self.notice = ""
        """What the player should be told after a read; normally empty."""

    def read(self) -> Document:
        try:
            return self._parse(self.path)
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except (OSError, BadDocument) as error:
            cause = str(error) if isinstance(error, BadDocument) else f"{error.strerror}."
            self.notice = f"{self._unreadable} {cause}"
        return self._recover()

    def write(self, document: Document, *tall: str) -> None:
        write_safely(self.path, dump_document(document, tall))

    def _parse(self, path: Path) -> Document:
        return parse_document(read_limited(path, self._limit), self._limit)

    def _recover(self) -> Document:
        document: Document = {}
        with suppress(OSError, BadDocument):
            document = self._parse(previous_copy(self.path))
            self.notice += " " + tr("The previous copy is used instead.")
        with suppress(StorageError):
            kept = write_over_damaged(self.path, dump_document(document))
            self.notice += " " + tr("The damaged file is kept as {name}.", name=kept.name)
        return document
