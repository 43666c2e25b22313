"""Makes the Windows installer of a built app: `python -m shipping.installer APP_FOLDER`.

It needs NSIS and no package, so it also runs on Linux, for an app that was built under Wine.
"""

import argparse
import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import Final

from game import __version__

_SCRIPT: Final = Path(__file__).parent / "windows" / "installer.nsi"


def find_nsis() -> str | None:
    """NSIS's own installer does not put it on the path."""
    usual_folder = Path(os.environ.get("PROGRAMFILES(X86)", "/"), "NSIS")
    return shutil.which("makensis") or shutil.which("makensis", path=usual_folder)


def version_numbers(version: str) -> tuple[int, ...]:
    """The four numbers that Windows wants."""
    return (*map(int, re.findall(r"\d+", version)[:3]), 0, 0, 0)[:4]


def make_installer(nsis: str, app: Path, version: str = __version__) -> Path:
    app = app.resolve()
    installer = app.with_name(f"{app.name}-{version}-windows-setup.exe")
    definitions = {
        "APP": app,
        "INSTALLER": installer,
        "VERSION": version,
        "VERSION_NUMBERS": ".".join(map(str, version_numbers(version))),
    }
    options = [f"-D{name}={value}" for name, value in definitions.items()]
    subprocess.run([nsis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *options, _SCRIPT], check=True)
    return installer


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the Windows installer of a built app.")
    parser.add_argument("app", type=Path, metavar="APP_FOLDER")
    parser.add_argument("--version", default=__version__, help="for trying an upgrade")
    args = parser.parse_args()
    if not (nsis := find_nsis()):
        parser.error("NSIS is not installed")
    print(make_installer(nsis, args.app, args.version))


if __name__ == "__main__":
    main()
