"""Opening the window, and keeping it open when something unexpected goes wrong."""

import logging
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import Final

from game.match.folders import user_folders
from game.match.match import Match
from game.scenes.app import App
from game.scenes.dialog import Dialog
from game.ui.widgets import Action
from game.ui.window import Window

TITLE: Final = "Rogues’ Table"
_MOST_FAULTS: Final = 5


def run(match: Match | None = None, file: Path | None = None) -> int:
    folders = user_folders()
    log = _start_log(folders.logs)
    window = Window(TITLE)
    app = App(window.stage, folders, window.set_full_screen)
    try:
        if file:
            app.open_file(file)
        elif match:
            app.play(match, is_new=True)
        if not app.stage.scenes:
            app.show_menu()
        window.frame(0)
        # Looking for devices can be slow, so it comes after the first frame.
        window.gamepads.switch_on()
        app.stage.speaker.switch_on()
        return run_guarded(window, app, log)
    finally:
        app.close()
        window.close()


def run_guarded(window: Window, app: App, log: Path) -> int:
    for _ in range(_MOST_FAULTS):
        try:
            window.run(app.tick)
        except Exception:
            logging.exception("Unexpected error")
            _apologise(app, log)
        else:
            return 0
    return 1


def _apologise(app: App, log: Path) -> None:
    # Every step is saved before it is shown, so there is nothing left to rescue.
    app.show_menu()
    text = f"Your game was saved at its last step. What happened is written down in {log}"
    app.stage.push(
        Dialog(
            app, "Something went wrong", text, [Action("OK", app.stage.pop, "Esc", primary=True)]
        )
    )


def _start_log(folder: Path) -> Path:
    path = folder / "rogues-table.log"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, maxBytes=500_000, backupCount=1, encoding="utf-8")
        logging.basicConfig(handlers=[handler], format="%(asctime)s %(levelname)s %(message)s")
    return path
