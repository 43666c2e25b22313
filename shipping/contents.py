"""Which files go into the app, and which are left out."""

import re
import sys
import tomllib
from pathlib import Path
from typing import Final
from zipfile import ZIP_DEFLATED, ZipFile

from babel.core import get_global

from game.text.languages import LANGUAGES
from game.ui.art import TWEMOJI_PACK, twemoji_folder
from game.ui.assets import package_folder
from game.ui.fallback_fonts import all_fallbacks
from game.ui.fonts import Face

ROOT: Final = Path(__file__).parent.parent

HIDDEN_MODULES: Final = ["_cffi_backend"]
"""Prism's extension imports it from C."""
UNUSED_MODULES: Final = [
    "PIL",
    "_bz2",
    "_hashlib",  # With it goes OpenSSL; Python has SHA-256 of its own.
    "_lzma",
    "_uuid",
    "curses",
    "matplotlib",
    "numpy.f2py",
    "numpy.testing",
    "pkg_resources",
    "pygame.camera",
    "pygame.docs",
    "pygame.examples",
    "pygame.midi",
    "pygame.tests",
    "readline",
    "setuptools",
    "sqlite3",
    "ssl",
    "tkinter",
    "unittest",
    "yaml",
]

# The system's graphics and sound drivers load these too, and may need newer ones than ours.
_LEFT_TO_LINUX: Final = re.compile(r"lib(stdc\+\+|gcc_s|z|expat)\.so")
# pygame-gui opens its own default fonts whenever it starts.
_GUI_FONTS: Final = re.compile(r"NotoSans-|FiraCode-")


def data_files(work_folder: Path) -> list[tuple[str, str]]:
    """Each source, with the folder that it goes to."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    in_wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    ours = [(ROOT / source, target) for source, target in in_wheel.items()]
    ours += [
        (path, path.parent.relative_to(ROOT).as_posix())
        for path in (ROOT / "game").rglob("*.*")
        if path.suffix not in (".py", ".pyc")
    ]
    fonts = [(face.path, f"{face.path.parent.parent.name}/files") for face in Face]
    fonts += [
        (font.path, font.path.parent.name)
        for font in all_fallbacks()
        if font.path.parent == package_folder("manimgx_fonts")
    ]
    emoji = (pack_twemoji(work_folder), "game/sprites")
    return [(str(source), target) for source, target in (*ours, *fonts, emoji)]


def binaries() -> list[tuple[str, str]]:
    """Prism adds this folder to its own path as it runs, which analysis cannot see."""
    files = (package_folder("prism") / "_native").iterdir()
    return [(str(path), "prism/_native") for path in files if path.suffix != ".lib"]


def twemoji_files() -> list[Path]:
    """All of them, since a name can hold any emoji."""
    return sorted(twemoji_folder().glob("*.svg"))


def pack_twemoji(folder: Path) -> Path:
    """Thousands of small files would make installing and virus scanning slow."""
    path = folder / TWEMOJI_PACK
    with ZipFile(path, "w", ZIP_DEFLATED, strict_timestamps=False) as pack:
        for file in twemoji_files():
            pack.write(file, file.name)
    return path


def babel_locales() -> set[str]:
    """Those of the game's languages, with all that they inherit from. The rest take 30 MB."""
    locales, parents = {"root"}, get_global("parent_exceptions")
    for _, locale in LANGUAGES.values():
        while locale not in locales:
            locales.add(locale)
            locale = parents.get(locale, locale.rpartition("_")[0] or "root")
    return locales


def is_used(name: str) -> bool:
    """Whether a file that analysis found is wanted. `name` is its path inside the app."""
    path = Path(name)
    if path.parts[0] == "pygame_gui" and path.suffix in (".ttf", ".otf"):
        is_fallback = any(path.name == font.path.name for font in all_fallbacks())
        return is_fallback or bool(_GUI_FONTS.match(path.name))
    if path.parts[:2] == ("babel", "locale-data") and path.suffix == ".dat":
        return path.stem in babel_locales()
    return not (sys.platform == "linux" and _LEFT_TO_LINUX.match(path.name))
