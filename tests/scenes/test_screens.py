"""The screens around the tables."""

import json
from dataclasses import replace

import pygame
import pytest

from game.match.record_format import dump_record
from game.profile.fault_log import FaultLog
from game.profile.settings import SettingsFile
from game.scenes.common.recording import Recorder
from game.scenes.launch import run_guarded
from game.scenes.menu.menu import MenuScene
from tests.driving import match_of, running, scene_name, screen_text, sit
from tests.races import HOLD

ODD_NAMES = [
    "<b>x</b> {0} **a",
    "pygame-gui.OK",
    "海賊 해적 🏴‍☠️",
    "قرصان שודד",
    "../../etc",
    "e\u0301\u200d",
]


def drop(robot, path):
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    robot.wait()


def settings_of(robot):
    return SettingsFile(robot.app.profile.folders.config / "settings.json").load()


def test_set_up_seats_the_starter_first_and_is_remembered(robot):
    for name in ("Play", "add", "player:2:4", "starter:3", "rules:custom"):
        robot.press(name)
    for name in ("option:special-dice:1", "Done", "name:0"):
        robot.press(name)
    robot.type("Anne")
    for name in ("look:1", "rogue:rusty", "look:2", "rogue:mad-meg", "Start", "Just play"):
        robot.press(name)
    record = robot.stack.scene.match.record
    assert [(seat.name, seat.player, seat.colour) for seat in record.seats] == [
        ("Mad Meg", "expert", 2),
        ("Anne", "human", 0),
        ("Rusty", "normal", 1),
    ]
    assert record.options == {"special-dice": True, "heats": 1}
    robot.app.navigator.show_menu()
    robot.wait()
    robot.press("Play")
    robot.press("Start")
    assert robot.stack.scene.match.record.seats == record.seats, "and the lesson is offered once"


@pytest.mark.parametrize("name", ODD_NAMES)
def test_a_name_stays_text(robot, name):
    robot.press("Play")
    robot.press("name:0")
    robot.type(name + "\0")
    for button in ("starter:1", "Start", "Just play", "draw"):
        robot.press(button)
    robot.wait(5)
    robot.press("Log")
    assert f"{name} drew" in screen_text(robot)
    assert len(list(robot.app.profile.folders.saves.glob("*.rogue"))) == 1


def test_typing_a_name_sets_off_no_shortcut_and_survives_a_resize(robot):
    robot.press("Play")
    robot.press("name:0")
    for letter in "art":
        robot.key(ord(letter))
        robot.type(letter)
    robot.stack.resize(pygame.Surface((1300, 700)))
    robot.stack.draw()
    assert robot.stack.scene.focus.find("name:0").label == "Name: art"
    assert not robot.stack.scene.focus.find("name:2")


def test_a_gamepad_can_spell_a_name(tmp_path):
    with running(tmp_path, "gamepad") as robot:
        for name in ("Play", "name:0", "Clear", "key:j", "key:o", "Done"):
            robot.press(name)
        assert robot.stack.scene.focus.find("name:0").label == "Name: Jo"


def test_arrow_keys_turn_the_shelf(robot):
    first = robot.stack.scene.game
    robot.key(pygame.K_RIGHT)
    assert robot.stack.scene.game is not first
    robot.key(pygame.K_LEFT)
    assert robot.stack.scene.game is first


def test_settings_are_changed_by_mouse_and_keys_and_kept(robot):
    robot.press("Settings")
    slider = robot.stack.scene.focus.find("volume").box
    robot.drag((slider.x + slider.w * 0.77, slider.cy), (slider.x - 40, slider.cy))
    assert robot.app.settings.volume == 0
    robot.key(pygame.K_TAB)
    robot.key(pygame.K_TAB, pygame.KMOD_SHIFT)
    robot.key(pygame.K_RIGHT)
    for name in ("speed:2", "text_size:2", "reduced_motion", "Done"):
        robot.press(name)
    settings = settings_of(robot)
    assert (settings.volume, settings.speed, settings.text_size) == (0.1, 2.0, 1.5)
    assert settings.reduced_motion and robot.stack.reduced_motion


def test_music_follows_the_table_and_the_settings(robot):
    speaker = robot.stack.speaker
    robot.press("Settings")
    slider = robot.stack.scene.focus.find("music_volume").box
    robot.drag((slider.x + slider.w * 0.77, slider.cy), (slider.x - 40, slider.cy))
    assert (speaker.music.piece, speaker.music_volume, speaker.volume) == ("menu", 0, 0.8)
    robot.press("background_sound")
    assert speaker.plays_in_background and settings_of(robot).music_volume == 0
    robot.app.navigator.play(match_of("die-race", HOLD), is_new=False)
    robot.app.navigator.show_settings()
    assert speaker.music.piece == "die-race"


def test_a_saved_game_is_renamed_exported_and_deleted_after_a_confirmation(robot):
    Recorder(robot.app.profile).save(match_of("die-race", HOLD))
    robot.press("Saved games")
    robot.press("Rename")
    robot.type("Sunday")
    robot.key(pygame.K_RETURN)
    robot.press("Export")
    robot.press("OK")
    assert (
        json.loads((robot.app.profile.folders.exports / "Sunday.rogue").read_bytes())["title"]
        == "Sunday"
    )
    robot.press("Delete")
    robot.key(pygame.K_RETURN)
    assert len(robot.app.profile.library.listing()) == 1
    robot.press("Delete")
    robot.press("Delete")
    assert not robot.app.profile.library.listing()


def test_the_keys_walk_down_a_long_list_of_games(robot):
    for _ in range(15):
        Recorder(robot.app.profile).save(match_of("die-race", HOLD))
    robot.press("Saved games")
    for _ in range(12):
        robot.key(pygame.K_DOWN)
    focused = robot.stack.scene.focus.focused
    assert focused.id == "game:12"
    assert focused.box.h > 100


def test_a_dropped_file_is_opened_and_never_written(robot, tmp_path):
    path, data = tmp_path / "gift.rogue", dump_record(match_of("die-race", HOLD).record)
    path.write_bytes(data)
    drop(robot, path)
    robot.press("draw")
    assert len(robot.stack.scene.match.history) == 5
    assert path.read_bytes() == data


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "empty"),
        (lambda data: data[:80], "cut off"),
        (lambda data: data + b" " * 3_000_000, "too large"),
        (lambda data: b'{"a":' + b"[" * 99 + b"]" * 99 + b"}", "nested"),
        (lambda data: data.replace(b'"format": 1', b'"format": 2'), "newer"),
        (lambda data: data.replace(b'"hold"', b'"pick 4"'), "move 3"),
    ],
)
def test_a_bad_dropped_file_names_its_cause_and_the_game_goes_on(robot, tmp_path, spoil, cause):
    scene = sit(robot, match_of("die-race", HOLD))
    path = tmp_path / "bad.rogue"
    path.write_bytes(spoil(dump_record(replace(scene.match.record))))
    drop(robot, path)
    assert cause in str(robot.stack.notice)
    assert robot.stack.scene is scene


def test_f1_lists_the_controls_anywhere(robot):
    sit(robot, match_of("die-race"))
    robot.key(pygame.K_F1)
    assert "Gamepad" in screen_text(robot)
    robot.key(pygame.K_F1)
    assert scene_name(robot) == "PlayScene"


def test_an_unexpected_error_is_logged_and_explained_and_the_game_is_kept(robot, caplog, tmp_path):
    scene, told = sit(robot, match_of("die-race")), []
    robot.press("draw")
    scene.update = lambda seconds: 1 / 0

    def tick():
        if scene_name(robot) == "Dialog":
            told.append(robot.stack.scene.text)
            assert isinstance(robot.stack.scenes[0], MenuScene)
            robot.stack.start()

    robot.app.tick, log = tick, FaultLog(tmp_path)
    assert run_guarded(robot.window, robot.app, log) == 0
    assert "ZeroDivisionError" in caplog.text
    assert str(log.path) in str(told[0])
    assert robot.app.profile.library.latest_unfinished()


def test_without_a_sound_device_the_game_is_silent(robot, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    robot.stack.speaker.open_devices()
    assert not pygame.mixer.get_init()
    robot.press("Play")
    assert scene_name(robot) == "SetupScene"
