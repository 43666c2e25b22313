"""What differs between the Linux, Windows and macOS apps."""

import platform
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from typing import Any, Final

import pygame

from game import __version__
from game.ui.art import load_sprite
from shipping import installer
from shipping.contents import ROOT

BUNDLE_NAME: Final = "Rogues' Table.app"
BUNDLE_ID: Final = "game.rogues-table"
MOST_BYTES: Final = 180_000_000

MAC_PROPERTIES: Final = {
    "NSHighResolutionCapable": True,
    "NSAppleEventsUsageDescription": "The game is read aloud through VoiceOver.",
    "LSApplicationCategoryType": "public.app-category.board-games",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Rogues' Table saved game",
            "CFBundleTypeExtensions": ["rogue"],
            "CFBundleTypeRole": "Viewer",
        }
    ],
}


def write_icon(folder: Path) -> Path:
    """An icon for Windows, or else a PNG, which PyInstaller converts for macOS."""
    path = folder / "rogues-table.png"
    pygame.image.save(load_sprite("common/app-icon", (512, 512)), path)
    if sys.platform == "win32":
        from PIL import Image

        with Image.open(path) as picture:
            picture.save(path := path.with_suffix(".ico"))
    return path


def windows_version() -> Any:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = installer.version_numbers(__version__)
    texts = {
        "ProductName": "Rogues' Table",
        "FileDescription": "Rogues' Table",
        "ProductVersion": __version__,
        "FileVersion": __version__,
    }
    english = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 1200])])
    fixed = info.FixedFileInfo(filevers=numbers, prodvers=numbers)
    return info.VSVersionInfo(ffi=fixed, kids=[info.StringFileInfo([english]), language])


def finish(app: Path, icon: Path, notices: str) -> Path:
    """Add the notices and the launcher, check the size, and pack the app into one file."""
    (app / "NOTICES.txt").write_text(notices, encoding="utf-8")
    if sys.platform == "linux":
        shutil.copytree(ROOT / "shipping" / "linux", app, dirs_exist_ok=True)
        _strip_python(app)
        print(f"The app needs glibc {oldest_glibc(app)} or later.")
    if sys.platform != "darwin":
        shutil.copy(icon, app)
    size = sum(path.lstat().st_size for path in app.rglob("*"))
    print(f"The app takes {size / 1e6:.0f} MB unpacked.")
    if size > MOST_BYTES:
        raise SystemExit(f"That is more than {MOST_BYTES / 1e6:.0f} MB.")
    name = f"{app.name}-{__version__}-{platform.system()}-{platform.machine()}".lower()
    packed = app.with_name(name)
    if sys.platform == "darwin":
        return _pack_bundle(app, packed)
    if sys.platform == "win32":
        _make_installer(app)
    kind = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(str(packed), kind, app.parent, app.name))


def oldest_glibc(app: Path) -> str:
    """The newest version of the C library's symbols that any file of a Linux app asks for."""
    files = [app / app.name, *(path for path in app.rglob("*.so*") if not path.is_symlink())]
    headers = subprocess.run(["objdump", "-p", *files], capture_output=True, text=True).stdout
    return f"2.{max(map(int, re.findall(r'GLIBC_2[.]([0-9]+)', headers)))}"


def _make_installer(app: Path) -> None:
    if nsis := installer.find_nsis():
        installer.make_installer(nsis, app)
    else:
        print("NSIS was not found, so the installer is left to `python -m shipping.installer`.")


def _pack_bundle(app: Path, packed: Path) -> Path:
    # The notices go beside the bundle, whose signature any change inside it would break.
    archive = packed.with_name(f"{packed.name}.tar.gz")
    with tarfile.open(archive, "w:gz") as tar:
        for path in (app.with_name(BUNDLE_NAME), app / "NOTICES.txt"):
            tar.add(path, f"{packed.name}/{path.name}")
    return archive


def _strip_python(app: Path) -> None:
    """Drop Python's own debugging symbols. Stripping the wheels' libraries can break them."""
    files = [*app.rglob("libpython*.so*"), *app.rglob("lib-dynload/*.so")]
    if unstripped := [file for file in files if b".debug_info" in file.read_bytes()]:
        subprocess.run(["strip", "--strip-debug", *unstripped], check=True)
