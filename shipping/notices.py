"""The app's licence notices, derived from the files that are bundled."""

import logging
import os
import re
import sysconfig
from collections.abc import Collection, Iterator
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Final

import msgspec

from game.scenes.menu.credits import CREDITS

_LICENCE_FILE: Final = re.compile(r"licen[cs]e|copying|lgpl|notice|\bOFL\b", re.IGNORECASE)
_SHARED_LIBRARY: Final = re.compile(r"^lib.*\.so(\.|$)|\.(dll|dylib)$", re.IGNORECASE)

Section = tuple[str, str]


class NativeLibrary(msgspec.Struct, forbid_unknown_fields=True):
    """An entry of `native_libraries.toml`."""

    files: str
    holders: str = ""
    credit: str = ""
    licence: str = ""
    source: str = ""

    def owns(self, file_name: str) -> bool:
        return bool(re.match(f"(lib)?({self.files})", file_name, re.IGNORECASE))


def notices(sources: Collection[str]) -> str:
    """`sources` are the paths that the app's modules, libraries and data were taken from."""
    if unknown := libraries_without_notice(sources):
        logging.warning("shipping/native_libraries.toml lacks %s", ", ".join(unknown))
    sections = [
        *((str(title), str(text.say())) for title, text in CREDITS),
        ("Twemoji's licence", "https://creativecommons.org/licenses/by/4.0/"),
        *_native_sections(sources),
        *_python_sections(),
        *(section for package in bundled_packages(sources) for section in _sections_of(package)),
    ]
    return "\n\n".join(f"{title}\n{'=' * len(title)}\n{text.strip()}" for title, text in sections)


def bundled_packages(sources: Collection[str]) -> list[metadata.Distribution]:
    bundled = set(map(_comparable, sources))
    packages = {
        package.name.lower(): package
        for package in metadata.distributions()
        if any(_comparable(str(file.locate())) in bundled for file in package.files or ())
    }
    return [packages[name] for name in sorted(packages)]


def libraries_without_notice(sources: Collection[str]) -> list[str]:
    known = _native_libraries().values()
    return [name for name in _library_names(sources) if not any(each.owns(name) for each in known)]


def _native_sections(sources: Collection[str]) -> Iterator[Section]:
    names = _library_names(sources)
    for title, library in _native_libraries().items():
        if library.licence and any(map(library.owns, names)):
            lines = (
                f"Copyright © {library.holders.rstrip('.')}.",
                library.credit,
                f"Licence: https://spdx.org/licenses/{library.licence}.html",
                f"Source: {library.source}",
            )
            yield title, "\n".join(filter(None, lines))


def _python_sections() -> Iterator[Section]:
    folders = (Path(sysconfig.get_path(name)) for name in ("stdlib", "data"))
    files = [file for folder in folders for file in folder.glob("LICENSE*.txt")]
    yield "Python", _read(files[0]) if files else "Licence: https://docs.python.org/3/license.html"


def _sections_of(package: metadata.Distribution) -> Iterator[Section]:
    about = package.metadata.json
    terms = about.get("license_expression") or about.get("license") or "see below"
    yield f"{package.name} {package.version}", f"Licence: {str(terms).splitlines()[0]}"
    for file in package.files or ():
        path = Path(str(file.locate()))
        if _LICENCE_FILE.search(str(file)) and ".py" not in file.suffix and path.is_file():
            yield f"{package.name}: {'/'.join(file.parts[-2:])}", _read(path)


@cache
def _native_libraries() -> dict[str, NativeLibrary]:
    text = Path(__file__).with_name("native_libraries.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[str, NativeLibrary])


def _library_names(sources: Collection[str]) -> list[str]:
    return sorted(filter(_SHARED_LIBRARY.search, {Path(source).name for source in sources}))


def _comparable(path: str) -> str:
    return os.path.normcase(os.path.normpath(path))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
