"""An export offers to open its folder."""

import webbrowser

from game.scenes.common.recording import Recorder
from game.scenes.unsaved import UnsavedScene
from tests.driving import match_of
from tests.races import HOLD


def export_and_open(robot):
    robot.wait()
    robot.press("export")
    robot.press("open-the-folder")
    webbrowser.open.assert_called_once_with(robot.app.profile.folders.exports.as_uri())


def test_from_the_saved_games(robot):
    Recorder(robot.app.profile).save(match_of("die-race", HOLD))
    robot.app.navigator.show_saved_games()
    export_and_open(robot)
    assert not robot.stack.notice


def test_on_closing_and_with_no_file_manager(robot):
    robot.app.profile.folders.saves.write_text("a file where the folder should be")
    Recorder(robot.app.profile).save(match_of("die-race", HOLD))
    robot.stack.push(UnsavedScene(robot.app))
    webbrowser.open.return_value = False
    export_and_open(robot)
    assert "No file manager" in str(robot.stack.notice)
