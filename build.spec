# PyInstaller's recipe for the app: `uv run --group build pyinstaller --noconfirm build.spec`.
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

from PyInstaller.utils.hooks import collect_submodules

from game import __version__
from shipping import contents, notices, platforms

NAME = "rogues-table"
work = Path(workpath)
work.mkdir(parents=True, exist_ok=True)
icon = platforms.write_icon(work)

analysis = Analysis(
    ["game/__main__.py"],
    pathex=[SPECPATH],
    datas=contents.data_files(work),
    binaries=contents.binaries(),
    # A game's folders are imported by its id, which analysis cannot see.
    hiddenimports=[*collect_submodules("game"), *contents.HIDDEN_MODULES],
    excludes=contents.UNUSED_MODULES,
)
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name=NAME,
    console=False,
    icon=None if sys.platform == "linux" else str(icon),
    version=platforms.windows_version() if sys.platform == "win32" else None,
)
files = [entry for entry in (*analysis.binaries, *analysis.datas) if contents.is_used(entry[0])]
folder = COLLECT(program, files, name=NAME)
app = Path(DISTPATH) / NAME
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=platforms.BUNDLE_NAME,
        icon=str(icon),
        bundle_identifier=platforms.BUNDLE_ID,
        version=__version__,
        info_plist=platforms.MAC_PROPERTIES,
    )
sources = [source for _, source, _ in (*analysis.scripts, *analysis.pure, *files) if source]
sources += map(str, contents.twemoji_files())
platforms.finish(app, icon, notices.notices(sources))
