"""What Windows and macOS do differently, imitated."""

import errno
import io
import logging
import sys
import tarfile
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from game.cli import main
from game.match.record import BadRecord
from game.profile.fault_log import FaultLog
from game.profile.folders import StorageError
from game.profile.library import Library
from game.profile.record_files import read_record
from game.profile.settings import Settings, SettingsFile
from game.scenes.common.recording import Recorder
from game.scenes.router import Router
from game.thinking.worker import Worker
from game.ui.window import Window, use_dummy_drivers
from shipping import platforms
from tests.driving import running, scene_name
from tests.match_support import python_process, sample, sample_match

WINDOWED_CHILD = """
import multiprocessing, sys, threading
from game.thinking.processes import become_background_process
multiprocessing.parent_process = lambda: threading.main_thread()
report, sys.stdout, sys.stderr = sys.stdout, None, None
become_background_process()
sys.stderr.write("as multiprocessing does at a fault")
print("survived", file=report, flush=True)
"""


@pytest.fixture
def robot(tmp_path):
    with running(tmp_path) as robot:
        yield robot


@contextmanager
def held_open(path, method, times=1):
    """Windows' answer to a `Path` method while another program has the file."""
    real, left = getattr(Path, method), [times]

    def refusing(own, *args, **named):
        if path in (own, *args) and left[0]:
            left[0] -= 1
            error = PermissionError(errno.EACCES, "Permission denied")
            error.winerror = 32
            raise error
        return real(own, *args, **named)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, method, refusing)
        yield
    assert left[0] < times, "the file was never asked for"


@pytest.fixture
def saved(tmp_path):
    library, match = Library(tmp_path / "saves"), sample_match()
    library.save(match.record)
    match.step(["draw"])
    library.save(match.record)
    return library, match.record, library.path_for(match.record.id)


def test_a_save_held_for_a_moment_is_not_taken_for_damaged(saved):
    library, record, path = saved
    with held_open(path, "open"):
        assert library.open(path) == (record, "")


def test_settings_held_for_a_moment_are_not_taken_for_damaged(tmp_path):
    file = SettingsFile(tmp_path / "settings.json")
    file.save(Settings(volume=0.1))
    with held_open(file.path, "open"):
        assert (file.load().volume, file.notice) == (0.1, "")


@pytest.mark.parametrize("method", ["open", "replace"])
def test_a_save_held_for_a_moment_is_written_after_all(saved, method):
    library, record, path = saved
    with held_open(path, method):
        library.save(record)
    assert read_record(path) == record


def test_a_save_held_for_a_moment_is_deleted_after_all(saved):
    library, _, path = saved
    with held_open(path, "unlink"):
        library.delete(path)
    assert not library.listing()


def test_a_save_held_for_long_is_not_called_read_only_and_keeps_its_previous_copy(saved):
    library, _, path = saved
    with held_open(path, "unlink", 99), pytest.raises(StorageError, match="another program"):
        library.delete(path)
    assert len(list(library.folder.glob("*.rogue*"))) == 2


def test_a_folder_is_called_a_folder_though_opening_it_is_denied(tmp_path):
    with held_open(tmp_path, "open", 99), pytest.raises(BadRecord, match="is a folder"):
        read_record(tmp_path)


def test_the_log_loses_nothing_while_it_cannot_be_rotated(tmp_path):
    log = FaultLog(tmp_path)
    log.path.write_text("x" * 600_000)
    with held_open(log.path, "replace"):
        log.handle(logging.makeLogRecord({"msg": "海賊"}))
    log.handle(logging.makeLogRecord({"msg": "next"}))
    assert (tmp_path / "rogues-table.log.1").read_text("utf-8").endswith("海賊\n")
    assert log.path.stat().st_size < 100


def test_a_suffix_in_capitals_is_a_save_and_a_resource_fork_is_not(tmp_path):
    (tmp_path / "RACE.ROGUE").write_bytes(sample())
    (tmp_path / "._race.rogue").write_bytes(b"\0\5\26\7")
    library = Library(tmp_path)
    library.save(library.open(tmp_path / "RACE.ROGUE").record)
    assert [game.path.name for game in library.listing()] == ["RACE.ROGUE"]


def test_the_worker_of_a_windowed_app_has_streams():
    assert python_process(WINDOWED_CHILD).communicate()[0] == "survived\n"


def test_a_night_asleep_is_not_taken_for_a_hung_worker(monkeypatch):
    worker, real = Worker(), time.monotonic
    try:
        job = worker.submit(abs, -1)
        monkeypatch.setattr(time, "monotonic", lambda: real() + 8 * 3600)
        while not job.done:
            worker.poll()
            time.sleep(0.01)
    finally:
        worker.close()
    assert job.result == 1


def test_a_closed_pipe_is_an_invalid_argument_on_windows(tmp_path, monkeypatch):
    class Closed(io.FileIO):
        def write(self, _text):
            raise OSError(errno.EINVAL, "Invalid argument")

    (tmp_path / "game.rogue").write_bytes(sample())
    with Closed(tmp_path / "pipe", "w") as pipe, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", pipe)
        patch.setattr(sys, "platform", "win32")
        assert main(["replay", str(tmp_path / "game.rogue"), "--json"]) == 0


@pytest.fixture
def first_screen(tmp_path, monkeypatch):
    """Where the app's real start leaves the player."""
    shown = SimpleNamespace()

    def look(window, _each_frame):
        shown.scene, shown.notice = type(window.stack.scene).__name__, window.stack.notice
        window.stack.start()

    use_dummy_drivers()
    monkeypatch.setenv("ROGUES_TABLE_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(Window, "run", look)
    monkeypatch.setattr(logging.getLogger(), "handlers", [])
    yield shown
    pygame.mixer.quit()


@pytest.mark.parametrize("flags", [[], ["--from-launcher"]], ids=["windows", "linux"])
def test_a_bad_file_that_is_double_clicked_is_explained_in_the_window(
    tmp_path, monkeypatch, first_screen, flags
):
    (tmp_path / "bad.rogue").write_bytes(b"")
    if not flags:
        monkeypatch.setattr(sys, "stderr", None)
    assert main([*flags, str(tmp_path / "bad.rogue")]) == 0
    assert first_screen.notice == "bad.rogue cannot be opened. The file is empty."


def test_finder_opens_a_file_by_an_event_that_comes_before_the_first_frame(tmp_path, first_screen):
    (tmp_path / "game.rogue").write_bytes(sample())
    pygame.display.init()
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "game.rogue")))
    assert main([]) == 0
    assert first_screen.scene == "PlayScene"


def test_a_fault_while_starting_is_explained_in_the_window(tmp_path, monkeypatch, first_screen):
    monkeypatch.setattr(Router, "play", lambda *_, **__: 1 / 0)
    assert main(["play", "die-race", "--seats", "human,human"]) == 0
    assert first_screen.scene == "Dialog"
    assert "ZeroDivisionError" in (tmp_path / "home/logs/rogues-table.log").read_text("utf-8")


@pytest.mark.parametrize("modifier", [pygame.KMOD_LCTRL, pygame.KMOD_LGUI], ids=["ctrl", "cmd"])
def test_a_pasted_name_leaves_its_line_end_behind(robot, modifier):
    for name in ("Play", "name:0"):
        robot.press(name)
    pygame.scrap.put_text("Zoë\r\n")
    for key in (pygame.K_a, pygame.K_v):
        robot.key(key, modifier)
    robot.type("!")
    assert robot.stack.scene.focus.focused.label == "Name: Zoë!"


def test_alt_and_enter_fill_the_screen_and_press_nothing(robot):
    robot.key(pygame.K_RETURN, pygame.KMOD_LALT)
    assert (robot.app.settings.full_screen, scene_name(robot)) == (True, "MenuScene")


def test_the_delete_key_of_a_mac_deletes_a_saved_game(robot, monkeypatch):
    Recorder(robot.app.profile).save(sample_match())
    monkeypatch.setattr(sys, "platform", "darwin")
    robot.press("Saved games")
    robot.key(pygame.K_BACKSPACE)
    assert robot.stack.scene.title == "Delete this game?"


def test_an_open_window_lets_the_display_sleep(robot):
    assert pygame.display.get_allow_screensaver()


@pytest.mark.skipif(sys.platform == "win32", reason="it needs symbolic links")
def test_a_mac_bundle_is_packed_with_its_links_however_often_it_is_built(tmp_path, monkeypatch):
    contents = tmp_path / platforms.BUNDLE_NAME / "Contents"
    for folder in (tmp_path / "rogues-table", contents / "Frameworks", contents / "Resources/game"):
        folder.mkdir(parents=True)
    (contents / "Frameworks/game").symlink_to("../Resources/game")
    monkeypatch.setattr(platforms, "sys", SimpleNamespace(platform="darwin"))
    for _ in range(2):
        archive = platforms.finish(tmp_path / "rogues-table", tmp_path / "icon.png", "Notices")
    with tarfile.open(archive) as tar:
        links = {Path(member.name).name: member.linkname for member in tar if not member.isdir()}
    assert links == {"game": "../Resources/game", "NOTICES.txt": ""}
