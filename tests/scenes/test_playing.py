"""What happens at every table, tried at the simplest one that shows it."""

import pygame
import pytest

from game.match.press_guard import GUARD_SECONDS
from game.profile.record_files import read_record
from game.ui.scene_stack import SceneStack
from tests.driving import match_of, pixels, scene_name, screen_text, sit
from tests.races import HOLD, SPRINT_SIX


def saved_moves(robot):
    return read_record(robot.app.profile.library.listing()[0].path).moves


def test_a_step_is_saved_before_it_is_shown(robot):
    scene = sit(robot, match_of("die-race"))
    scene.commit(["draw"])
    assert scene.animator.is_playing
    assert scene.animator.table.view.bag.size == 40
    assert len(saved_moves(robot)) == 2


def test_continue_comes_back_to_the_same_position(robot):
    match = match_of("die-race", HOLD * 2)
    sit(robot, match)
    robot.press("draw")
    robot.app.navigator.show_menu()
    robot.wait()
    robot.press("continue")
    assert robot.stack.scene.match.view(0) == match.view(0)


def test_two_presses_in_one_frame_play_one_step(robot):
    scene = sit(robot, match_of("die-race"))
    for kind in (pygame.KEYDOWN, pygame.KEYUP) * 2:
        pygame.event.post(pygame.Event(kind, key=pygame.K_RETURN, mod=0))
    robot.wait(0)
    assert len(scene.match.history) == 2 and not robot.stack.notice


def test_a_held_enter_does_not_play_on(robot):
    scene = sit(robot, match_of("die-race"))
    for _ in range(20):
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0))
        robot.wait(1)
    assert len(scene.match.history) == 2 and not robot.stack.notice


def test_a_click_skips_an_animation(robot):
    scene = sit(robot, match_of("die-race"))
    robot.press("draw")
    assert scene.animator.is_playing
    robot.drag((900, 300), (900, 300))
    assert not scene.animator.is_playing


@pytest.mark.parametrize(("speed", "is_over"), [(1.0, False), (4.0, True)])
def test_the_speed_setting_paces_animations(robot, speed, is_over):
    robot.app.settings.speed = speed
    scene = sit(robot, match_of("die-race"))
    scene.commit(["draw"])
    robot.wait(0.3)
    assert scene.animator.is_playing != is_over


def test_every_computer_move_is_animated_and_logged(robot):
    scene = sit(robot, match_of("die-race", players=("easy", "human")))
    was_animated, lines = False, set()
    while not scene.animator.table.moves:
        robot.wait(0.1)
        was_animated |= scene.animator.is_playing
        lines.add(str(scene.animator.last_line))
    assert was_animated
    assert any(line.startswith("Anne drew") for line in lines)
    robot.press("Log")
    assert "Anne drew" in screen_text(robot)


def test_the_log_does_not_give_away_a_die_that_is_still_in_the_air(robot):
    sit(robot, match_of("die-race"))
    robot.press("draw")
    robot.press("Log")
    assert "drew" not in screen_text(robot)


def test_undo_takes_back_a_choice_but_not_a_draw(robot):
    scene = sit(robot, match_of("die-race", "draw; die fuel; sprint; roll 2"))
    robot.press("Undo")
    assert len(scene.match.history) == 4
    assert "Undo stops at a roll" in str(robot.stack.notice)


def test_practice_undoes_past_a_draw_and_draws_the_same_again(robot):
    match = match_of("die-race")
    match.record.practice = True
    sit(robot, match)
    robot.press("draw")
    robot.settle()
    drawn = list(match.record.moves)
    robot.press("Undo")
    assert saved_moves(robot) == []
    robot.press("draw")
    assert match.record.moves == drawn


def test_a_hint_selects_experts_move_gives_a_reason_and_is_noted(robot):
    scene = sit(robot, match_of("die-race", "draw; die bomb;" * 2 + HOLD * 10 + "draw; die fuel"))
    robot.press("Hint")
    robot.wait()
    assert "Sprint with 6 dice. You share the lead." in screen_text(robot)
    assert "the chance that the race ends is 15%" in screen_text(robot)
    assert next(control for control in robot.controls if control.primary).id == "sprint"
    assert scene.match.record.hinted == [0]


def test_a_seat_can_be_handed_to_the_computer(robot):
    scene = sit(robot, match_of("die-race"))
    for name in ("Menu", "player:0:1", "Resume"):
        robot.press(name)
    robot.settle()
    assert scene.match.seats[0].player == "easy"
    assert scene.match.actor == 1


def test_computers_alone_can_be_skipped_to_the_result(robot):
    sit(robot, match_of("die-race", players=("random", "random")))
    robot.press("Skip to the result")
    while scene_name(robot) == "PlayScene":
        robot.wait(0)
    assert scene_name(robot) == "ResultsScene"


def test_a_still_or_minimised_window_draws_nothing(robot, monkeypatch):
    scene = sit(robot, match_of("die-race", SPRINT_SIX))
    robot.wait(2)
    draws = []
    monkeypatch.setattr(SceneStack, "draw", lambda stack: draws.append(stack))
    for _ in range(30):
        robot.wait()
    scene.commit(["draw"])
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    robot.wait(0.1)
    assert draws == []
    pygame.event.post(pygame.Event(pygame.WINDOWRESTORED))
    robot.wait(0.1)
    assert draws


def test_an_unwritable_save_folder_is_told_once_and_play_goes_on(robot):
    robot.app.profile.folders.saves.write_text("a file where the folder should be")
    scene = sit(robot, match_of("die-race"))
    robot.press("draw")
    assert "Nothing can be saved" in str(robot.stack.notice)
    robot.wait(60)
    robot.settle()
    robot.press("hold")
    assert not robot.stack.notice
    assert len(scene.match.history) > 2


def test_the_curtain_cannot_be_passed_by_a_double_press(robot):
    sit(robot, match_of("booty"))
    assert scene_name(robot) == "HandOverScene"
    for _ in range(6):
        robot.key(pygame.K_RETURN, seconds=0.15)
    assert scene_name(robot) == "HandOverScene"
    robot.wait(GUARD_SECONDS)
    robot.key(pygame.K_RETURN)
    assert robot.stack.scenes[0].animator.table.view.seat == 0


@pytest.mark.painted
def test_reduced_motion_keeps_the_table_still_under_a_bomb(robot):
    def shaken(is_calm):
        robot.stack.reduced_motion = is_calm
        scene = sit(robot, match_of("die-race"))
        robot.wait(1)
        still = pixels(robot.stack)
        scene.animator.effects.shake()
        scene.animator.effects.flash()
        robot.wait(0.05)
        return pixels(robot.stack) != still

    assert (shaken(False), shaken(True)) == (True, False)


def test_a_skip_that_comes_just_too_late_plays_no_move(robot):
    scene = sit(robot, match_of("die-race"))
    robot.key(pygame.K_RETURN, seconds=0)
    while scene.animator.is_playing:
        robot.wait(0.05)
    robot.key(pygame.K_SPACE)
    assert len(scene.match.history) == 2 and not robot.stack.notice
    robot.key(pygame.K_SPACE)
    assert robot.stack.notice, "a later press is answered"
