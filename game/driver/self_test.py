"""`self-test`: every game from the menu to its results, by posted input, in a scratch folder."""

import logging
import traceback
from logging.handlers import BufferingHandler
from pathlib import Path
from tempfile import TemporaryDirectory

from game.catalogue import CATALOGUE
from game.driver.robot import Robot, RobotStuck
from game.profile.folders import Folders
from game.profile.record_files import read_record
from game.scenes.launch import TITLE
from game.scenes.router import create_app
from game.text import listed, number, percent
from game.text.languages import LANGUAGES, current_language, use_language
from game.ui.placement import SMALLEST
from game.ui.synthesisers import check_speech_library
from game.ui.window import Window, use_dummy_drivers


def run() -> int:
    use_dummy_drivers()
    # A worker that fails is quietly stood in for, so only the log would tell.
    faults = BufferingHandler(1000)
    faults.setLevel(logging.ERROR)
    logging.getLogger().addHandler(faults)
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        window = Window(TITLE, SMALLEST)
        app = create_app(window.stack, Folders.under(Path(home)))
        app.stack.speaker.open_devices()
        try:
            check_speech_library()
            _check_languages()
            for game_id in CATALOGUE:
                print(f"{game_id}: played to the end in {_play(Robot(window, app), game_id)} moves")
        except Exception:
            traceback.print_exc()
            return 1
        finally:
            app.close()
            window.close()
    for fault in faults.buffer:
        print(fault.getMessage())
    return 1 if faults.buffer else 0


def _check_languages() -> None:
    """Raises if a build has left out a language's catalogue or its formats."""
    language = current_language()
    for code in LANGUAGES:
        use_language(code)
        listed([number(1000), percent(0.5)])
    use_language(language)


def _play(robot: Robot, game_id: str) -> int:
    """The default set-up is one person against the computer. Returns the saved game's length."""
    robot.app.navigator.show_menu()
    robot.wait()
    if any(control.id == f"box:{game_id}" for control in robot.controls):
        robot.press(f"box:{game_id}")
        robot.wait(1)
    for name in ("rules", "close", "play", "name:0"):
        robot.press(name)
    robot.type("Zoë 海 🦜 กมล שרה")
    for name in ("start", "just-play"):
        robot.press(name)
    robot.play_to_results()
    record = read_record(robot.app.profile.library.listing()[0].path)
    if record.game != game_id or not (record.summary and record.summary.over):
        raise RobotStuck(f"the finished game of {game_id} was not saved")
    return len(record.moves)
