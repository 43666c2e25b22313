"""Every screen, at every size, with the most players, the longest names and the largest text."""

import pygame
import pytest

from tests.driving import LONG_NAMES, SIZES, layout_faults, without_pictures
from tests.every_screen import every_screen


@pytest.fixture(scope="module")
def shown(tmp_path_factory):
    with every_screen(tmp_path_factory.mktemp("home"), LONG_NAMES) as stack_and_scenes:
        yield stack_and_scenes


# 1920 × 1080 has the scale of the wide window, and the shape of the largest.
@pytest.mark.parametrize("size", [size for size in SIZES if size != (1920, 1080)], ids=str)
def test_no_text_is_cut_or_overlaps(shown, size):
    with without_pictures(size != SIZES[0]):
        stack, scenes = shown
        stack.text_size, menu, faults = 1.5, stack.scenes[0], []
        stack.resize(pygame.Surface(size))
        for scene in (menu, *scenes):
            stack.scenes = [menu, scene]
            stack.draw()
            faults += [f"{type(scene).__name__}: {fault}" for fault in layout_faults(stack.canvas)]
        assert faults == []


@without_pictures()
def test_whatever_can_be_pressed_can_be_reached_by_keys(shown):
    stack, scenes = shown
    menu, unreached = stack.scenes[0], []
    stack.resize(pygame.Surface(SIZES[0]))
    for scene in (menu, *scenes):
        stack.scenes = [menu, scene]
        stack.draw()
        controls, stops = scene.focus.controls, []
        for _ in controls:
            scene.focus.key_down(pygame.Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=0))
            stops.append(scene.focus.focused)
        # The arrows choose among a picker's parts, and the keys type what the pencil would spell.
        wholes = [stop.whole for stop in stops if stop.adjust or stop.capture]
        unreached += [
            f"{type(scene).__name__}: {control.id}"
            for control in controls
            if (control.press or control.adjust) and not (control.key or control in stops)
            if not any(box.holds(control.whole.centre) for box in wholes)
            # The arrows turn the menu's shelf, and walk the Road.
            if not control.id.startswith(("box:", "stop:"))
        ]
    assert unreached == []
