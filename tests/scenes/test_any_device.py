"""The real screens under double presses, other keyboards, other scripts and a moved window."""

import logging

import pygame
import pytest
from pygame import Event

from game.cli import main
from game.match.record_format import dump_record
from game.rules import GAMES
from game.ui.window import Window, use_dummy_drivers
from tests.driving import crowded, match_of, scene_name, screen_text, sit


def press_raw(robot, device, control, gap):
    """Unlike the robot's own presses, this one may be half of a double press."""
    if device == "mouse":
        details = {"pos": robot.stack.canvas.to_pixel(control.box.centre), "button": 1}
        kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    else:
        details, kinds = {"key": pygame.K_RETURN, "mod": 0}, (pygame.KEYDOWN, pygame.KEYUP)
    for kind in kinds:
        pygame.event.post(Event(kind, **details))
    for _ in range(7):
        robot.wait(gap / 7)


@pytest.mark.parametrize("device", ["mouse", "keys"])
@pytest.mark.parametrize("gap", [0.35, 0.49])
def test_two_presses_on_draw_at_the_fastest_speed_only_draw(robot, device, gap):
    robot.app.settings.speed = 4.0
    match = sit(robot, match_of("die-race")).match
    robot.wait(1)
    draw = robot.stack.scene.focus.find("draw")
    press_raw(robot, device, draw, gap)
    drawn = list(match.record.moves)
    press_raw(robot, device, draw, 0.7)
    assert drawn and match.record.moves == drawn and not robot.stack.notice
    press_raw(robot, device, draw, gap)
    assert robot.stack.notice, "a later press is answered"


@pytest.mark.parametrize("game", GAMES)
def test_the_keys_that_open_the_log_and_the_rules_close_them(robot, game):
    sit(robot, match_of(game, players=["human"] + ["easy"] * (GAMES[game].players[0] - 1)))
    for key, name in ((pygame.K_l, "LogScene"), (pygame.K_r, "RulebookScene")):
        robot.key(key, seconds=0)
        assert scene_name(robot) == name
        robot.key(key, seconds=0)
        assert scene_name(robot) == "PlayScene"


@pytest.mark.parametrize(("name", "is_warned"), [("ᏣᎳᎩ", True), ("กมล 🦜 שרה", False)])
def test_set_up_says_when_no_font_has_a_letter(robot, name, is_warned):
    for control in ("play", "name:0"):
        robot.press(control)
    robot.type(name)
    assert ("no font for some letters" in screen_text(robot)) == is_warned


def test_replay_prints_a_right_to_left_name_with_no_marks_around_it(tmp_path, capsys):
    match = match_of("die-race", crowded("die-race", 0.1).record.moves[:1], names=["שרה", "Max"])
    match.resolve_chance()
    (tmp_path / "game.rogue").write_bytes(dump_record(match.record))
    assert main(["replay", str(tmp_path / "game.rogue")]) == 0
    printed = capsys.readouterr().out
    assert "שרה drew" in printed and "\u2068" not in printed


@pytest.mark.parametrize("damage", [None, b"", b"\xff", b'{"x": 1e99}', b"[" * 9999])
def test_the_app_reopens_where_it_was_closed(tmp_path, monkeypatch, damage):
    opened = []

    def move_and_close(window, _each_frame):
        opened.append(window.placement)
        window._window.position, window._window.size = (0, 70), (1024, 666)
        window.stack.start()

    use_dummy_drivers()
    monkeypatch.setenv("ROGUES_TABLE_HOME", str(tmp_path))
    monkeypatch.setattr(Window, "run", move_and_close)
    monkeypatch.setattr(logging.getLogger(), "handlers", [])
    assert main([]) == 0
    if damage is not None:
        next(tmp_path.rglob("window.json")).write_bytes(damage)
    assert main([]) == 0
    pygame.mixer.quit()
    assert opened[1] == ((0, 70, 1024, 666, False) if damage is None else opened[0])
