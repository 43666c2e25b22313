"""A file made of a few lists and tables, in which damage to one costs none of the others."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Final

from game.match.documents import Document
from game.match.validation import split_keys, typed
from game.profile.document_file import DocumentFile
from game.profile.folders import StorageError, locked
from game.text import Message

_FORMAT: Final = 1


class SectionedFile:
    def __init__(self, file: DocumentFile, sections: Mapping[str, type], damaged: Message) -> None:
        """`damaged` is the sentence which says that the section `{key}` was set aside."""
        self._file, self._sections, self._damaged = file, sections, damaged

    def read(self) -> Document:
        """It has every section, and any unknown keys."""
        document, damaged = self._read_as_it_is()
        if damaged:
            self._file.notice = self._damaged.tr(key=damaged)
            # Written at once, so that it is reported only once.
            with suppress(StorageError), locked(self._file.path.parent):
                self._write(self._read_as_it_is()[0])
        return document

    @contextmanager
    def editing(self) -> Iterator[Document]:
        """The file as it is now, with other copies of the app kept out. A change is written."""
        with locked(self._file.path.parent):
            document = self.read()
            before = {key: document[key].copy() for key in self._sections}
            yield document
            if any(document[key] != before[key] for key in self._sections):
                self._write(document)

    def _write(self, document: Document) -> None:
        self._file.write(document, *(key for key, kind in self._sections.items() if kind is list))

    def _read_as_it_is(self) -> tuple[Document, str]:
        """The document with any damaged section moved to another key, and that section's name."""
        known, unknown = split_keys(self._file.read(), ("format", *self._sections))
        document, damaged = {"format": known.get("format", _FORMAT), **unknown}, ""
        for key, kind in self._sections.items():
            document[key] = typed(known.get(key, kind()), kind)
            if document[key] is None:
                document[key], document[f"damaged {key}"], damaged = kind(), known[key], key
        return document, damaged
