"""What moves at rest, and when it stops."""

import pygame
import pytest
from pygame import Event

from game.ui import scenery
from game.ui.ambient_clock import AWAKE_SECONDS, AmbientClock
from game.ui.geometry import Box
from game.ui.placement import SMALLEST
from game.ui.scene_stack import Scene
from game.ui.window import Window, use_dummy_drivers
from tests.driving import pixels, running

SEA = Box(100, 500, 1700, 400)


class Harbour(Scene):
    layouts = 0

    def draw(self, c):
        self.layouts += 1
        c.box(c.bounds, "#1F7A8C")
        with c.shifted(10, 20), c.clipped(Box(0, 0, 1500, 1080)):
            c.ambient(self.draw_scenery)
        c.box(Box(600, 400, 400, 400), "#3B2A20")
        c.magnified(2, (50, 50)).ambient(lambda c, t: scenery.smoke(c, t, (100, 200)))

    def draw_scenery(self, c, seconds):
        scenery.ripples(c, seconds, scenery.scattered(SEA, 9))
        scenery.twinkles(c, seconds, scenery.scattered(SEA, 4))
        scenery.birds(c, seconds, Box(0, 100, 1900, 100), 3, "#FFFFFF")
        scenery.pennant(c, seconds, (580, 420), 60, "#D1495B")
        scenery.flame_light(c, seconds, (1200, 300), 60)


@pytest.fixture
def harbour():
    use_dummy_drivers()
    window = Window("Test", SMALLEST)
    window.stack.start(Harbour(window.stack))
    window.stack.ambient_clock.is_on = True
    for _ in range(3):
        window.frame(0.5)
    yield window
    window.close()


def has_moved(window):
    before = pixels(window.stack)
    window.frame(0.3)
    return pixels(window.stack) != before


def test_scenery_moves_without_a_new_layout_and_looks_as_one_would(harbour):
    layouts = harbour.stack.scene.layouts
    assert has_moved(harbour) and has_moved(harbour)
    assert harbour.stack.scene.layouts == layouts
    moved = pixels(harbour.stack)
    harbour.stack.refresh()
    harbour.stack.draw()
    assert pixels(harbour.stack) == moved


@pytest.mark.parametrize(
    ("stop", "restart"),
    [
        (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED),
        (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED),
    ],
)
def test_scenery_stops_while_the_window_is_out_of_use(harbour, stop, restart):
    pygame.event.post(Event(stop))
    assert not has_moved(harbour)
    pygame.event.post(Event(restart))
    assert has_moved(harbour)


def test_scenery_stops_after_a_minute_without_input(harbour):
    harbour.frame(AWAKE_SECONDS)
    assert not has_moved(harbour)
    pygame.event.post(Event(pygame.MOUSEMOTION, pos=(5, 5), rel=(1, 1), buttons=(0, 0, 0)))
    assert has_moved(harbour)


def test_scenery_is_still_under_an_overlay(harbour):
    class Note(Scene):
        is_overlay = True

        def draw(self, c):
            c.box(Box(800, 400, 300, 200), "#F3E7CB")

    harbour.stack.push(Note(harbour.stack))
    harbour.frame(1)
    assert not has_moved(harbour)
    harbour.stack.pop()
    harbour.frame(1)
    assert has_moved(harbour)


def test_the_menu_moves_only_in_the_real_loop(tmp_path):
    with running(tmp_path) as robot:
        assert not has_moved(robot.window)
        robot.stack.ambient_clock.is_on = True
        assert has_moved(robot.window)


def test_scenery_is_still_under_reduced_motion(harbour):
    harbour.stack.reduced_motion = True
    assert not has_moved(harbour)


def test_a_held_step_comes_a_frame_later_and_loses_no_time():
    clock = AmbientClock()
    clock.is_on = True
    clock.hold()
    assert [clock.advance(0.25), clock.advance(0.25), clock.seconds] == [False, True, 0.5]
