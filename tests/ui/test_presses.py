"""Double presses, held keys, and presses that never end."""

import pygame
import pytest

from game.ui.geometry import between
from tests.ui.sample_scene import CARD, MOVE, OPEN, OTHER_MOVE, PLUS, SLIDER

PRESSES = {
    "click": lambda scene, gap: scene.click(MOVE.centre, gap),
    "enter": lambda scene, gap: scene.key(pygame.K_RETURN, seconds=gap),
    "space": lambda scene, gap: scene.key(pygame.K_SPACE, seconds=gap),
    "shortcut": lambda scene, gap: scene.key(pygame.K_d, seconds=gap),
    "gamepad": lambda scene, gap: scene.button(pygame.CONTROLLER_BUTTON_X, gap),
}


@pytest.mark.parametrize("press", PRESSES.values(), ids=PRESSES)
@pytest.mark.parametrize(("gap", "moves"), [(0, 1), (0.35, 1), (0.5, 1), (0.6, 2)])
def test_a_double_press_is_one_move(scene, press, gap, moves):
    press(scene, gap)
    press(scene, gap)
    assert scene.done == ["move"] * moves


def test_steady_pressing_is_slowed_but_never_locked_out(scene):
    for _ in range(6):
        scene.click(MOVE.centre, 0.3)
    assert scene.done == ["move"] * 3


def test_a_double_click_that_slips_a_little_is_still_one(scene):
    scene.click(MOVE.centre)
    scene.click(MOVE.moved(6, 5).centre)
    assert scene.done == ["move"]


def test_other_quick_input_is_not_held_up(scene):
    for box in (MOVE, OTHER_MOVE, PLUS, PLUS, MOVE):
        scene.click(box.centre, 0)
    scene.key(pygame.K_RETURN)
    assert scene.done == ["move", "other", "plus", "plus", "move", "move"]
    scene.focus.move_to(scene.focus.find("slider"))
    for _ in range(3):
        scene.key(pygame.K_RIGHT, seconds=0)
    assert scene.volume == 0.8


@pytest.mark.parametrize(("key", "move"), [(pygame.K_RETURN, "move"), (pygame.K_UP, "other")])
def test_a_held_key_is_one_move(scene, key, move):
    for _ in range(5):
        scene.post(pygame.KEYDOWN, 0.4, key=key, mod=0)
    assert scene.done == [move]


def test_a_held_direction_on_a_gamepad_is_one_move(scene):
    scene.post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_DPAD_UP)
    for _ in range(5):
        scene.window.frame(0.5)
    assert scene.done == ["other"]


def test_a_double_press_does_not_run_on_into_the_next_screen(scene):
    scene.click(OPEN.centre, 0.2)
    scene.click(OPEN.centre, 1)
    assert scene.stack.scene is not scene
    scene.key(pygame.K_RETURN, seconds=0.2)
    scene.key(pygame.K_RETURN)
    assert (scene.stack.scene, scene.done) == (scene, [])


def test_a_double_press_that_skips_an_animation_makes_no_move(scene):
    animations = [True]
    scene.skip = lambda: bool(animations) and animations.pop()
    for _ in range(2):
        scene.key(pygame.K_RETURN, seconds=0.2)
    assert (animations, scene.done) == ([], [])


CANCELS = {
    "focus-lost": lambda scene: scene.post(pygame.WINDOWFOCUSLOST),
    "escape": lambda scene: scene.key(pygame.K_ESCAPE),
    "right-click": lambda scene: scene.mouse(pygame.MOUSEBUTTONDOWN, (900, 500), button=3),
    "nothing": lambda scene: None,
}


@pytest.mark.parametrize("cancel", CANCELS)
def test_a_drag_can_be_cancelled(scene, cancel):
    scene.mouse(pygame.MOUSEBUTTONDOWN, CARD.centre)
    scene.mouse(pygame.MOUSEMOTION, (900, 500))
    CANCELS[cancel](scene)
    scene.mouse(pygame.MOUSEMOTION, (950, 500))
    assert (scene.focus.drag_position("card") is None) == (cancel != "nothing")
    scene.mouse(pygame.MOUSEBUTTONUP, (950, 500))
    assert scene.done == (["drop"] if cancel == "nothing" else [])


def test_losing_focus_lets_go_of_a_slider(scene):
    left, right = (SLIDER.x, SLIDER.cy), (SLIDER.right, SLIDER.cy)
    scene.mouse(pygame.MOUSEBUTTONDOWN, SLIDER.centre)
    scene.mouse(pygame.MOUSEMOTION, between(left, right, 0.7))
    dragged_to = scene.volume
    assert dragged_to > 0.6
    scene.post(pygame.WINDOWFOCUSLOST)
    for share in (0.3, 0.1):
        scene.mouse(pygame.MOUSEMOTION, between(left, right, share))
    assert scene.volume == dragged_to


def test_losing_focus_stops_a_gamepads_repeat(scene):
    scene.focus.move_to(scene.focus.find("slider"))
    scene.post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    scene.post(pygame.WINDOWFOCUSLOST, 1)
    assert scene.volume == 0.6
