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
from shipping.contents import ROOT, notices

BUNDLE_NAME: Final = "Rogues' Table.app"
BUNDLE_ID: Final = "game.rogues-table"
MOST_BYTES: Final = 180_000_000

MAC_PROPERTIES: Final = {
    "NSHighResolutionCapable": True,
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
    """A PNG, which PyInstaller converts to each system's own format."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "rogues-table.png"
    pygame.image.save(load_sprite("common/app-icon", (512, 512)), path)
    return path


def windows_version() -> Any:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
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


def finish(app: Path, icon: Path) -> Path:
    """Add the notices and the launcher, check the size, and pack the app into one file."""
    (app / "NOTICES.txt").write_text(notices(), encoding="utf-8")
    if sys.platform == "linux":
        shutil.copytree(ROOT / "shipping" / "linux", app, dirs_exist_ok=True)
        shutil.copy(icon, app)
        _strip_python(app)
    size = sum(path.lstat().st_size for path in app.rglob("*"))
    print(f"The app takes {size / 1e6:.0f} MB unpacked.")
    if size > MOST_BYTES:
        raise SystemExit(f"That is more than {MOST_BYTES / 1e6:.0f} MB.")
    name = f"{app.name}-{__version__}-{platform.system()}-{platform.machine()}".lower()
    packed = app.with_name(name)
    if sys.platform == "darwin":
        return _pack_bundle(app, packed)
    kind = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(str(packed), kind, app.parent, app.name))


def _pack_bundle(app: Path, packed: Path) -> Path:
    # The notices go beside the bundle, whose signature any change inside it would break.
    archive = packed.with_name(f"{packed.name}.tar.gz")
    with tarfile.open(archive, "w:gz") as tar:
        for path in (app.with_name(BUNDLE_NAME), app / "NOTICES.txt"):
            tar.add(path, f"{packed.name}/{path.name}")
    return archive


def _strip_python(app: Path) -> None:
    """Drop Python's own debugging symbols. Stripping the wheels' libraries can break them."""
    if strip := shutil.which("strip"):
        files = [*app.rglob("libpython*.so*"), *app.rglob("lib-dynload/*.so")]
        subprocess.run([strip, "--strip-debug", *files], check=True)
