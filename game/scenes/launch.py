"""Opening the window, and keeping it open when something goes wrong."""

import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Final

import pygame.system
from msgspec.structs import astuple

from game.match.match import Match
from game.profile.fault_log import FaultLog
from game.profile.folders import user_folders
from game.profile.window_file import SavedWindow, read_window, write_window
from game.scenes.common.app import App
from game.scenes.common.dialog import Dialog
from game.scenes.router import create_app
from game.scenes.unsaved import UnsavedScene
from game.text import joined, tr
from game.text.languages import LanguageWishes, first_known
from game.thinking.processes import return_large_blocks
from game.ui.buttons import Action
from game.ui.placement import Placement
from game.ui.window import Window

TITLE: Final = "Rogues’ Table"
_MOST_FAULTS: Final = 5


def run(match: Match | None = None, file: Path | None = None, language: str = "") -> int:
    return_large_blocks()
    folders = user_folders()
    log = FaultLog(folders.logs)
    logging.getLogger().addHandler(log)
    window_file = folders.config / "window.json"
    last = read_window(window_file)
    window = Window(TITLE, last=Placement(*astuple(last)) if last else None)
    system = first_known(each["language"] for each in pygame.system.get_pref_locales())
    app = create_app(
        window.stack, folders, window.set_full_screen, LanguageWishes(system, language)
    )
    try:
        return run_guarded(window, app, log, partial(_open, window, app, match, file))
    finally:
        app.close()
        write_window(window_file, SavedWindow(*window.placement))
        window.close()


def run_guarded(
    window: Window, app: App, log: FaultLog, begin: Callable[[], object] = lambda: None
) -> int:
    for _ in range(_MOST_FAULTS):
        try:
            begin()
            _run_until_left(window, app)
        except Exception:
            logging.exception("Unexpected error")
            begin = partial(_apologise, app, log)
        else:
            return 0
    return 1


def _open(window: Window, app: App, match: Match | None, file: Path | None) -> None:
    try:
        if file:
            app.navigator.open_file(file)
        elif match:
            app.navigator.play(match, is_new=True)
        if not app.stack.scenes:
            app.navigator.show_menu()
        window.frame(0)
    finally:
        # Looking for devices can be slow, so it comes after the first frame.
        window.gamepads.open_devices()
        app.stack.speaker.open_devices()


def _run_until_left(window: Window, app: App) -> None:
    """Closing asks first if it would lose something. Closing once more is an answer."""
    question = None
    while True:
        window.run(app.tick)
        app.profile.pending_writes.retry()
        if not app.profile.saving_problem or (question and not question.is_declined):
            return
        app.navigator.show_menu()
        app.stack.push(question := UnsavedScene(app))


def _apologise(app: App, log: FaultLog) -> None:
    # Every step is saved before it is shown, so there is nothing left to rescue.
    app.navigator.show_menu()
    game = app.profile.saving_problem or tr("Your game was saved at its last step.")
    if log.has_failed:
        where = tr("What happened could not be written down in {file}", file=log.path)
    else:
        where = tr("What happened is written down in {file}", file=log.path)
    text = joined([game, where])
    done = Action(tr("OK"), app.stack.pop, "Esc", primary=True, id="ok")
    app.stack.push(Dialog(app, tr("Something went wrong"), text, [done]))
