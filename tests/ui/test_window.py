"""The window's loop."""

import pygame
import pytest
from pygame import Event

from game.ui.scene_stack import Scene
from game.ui.window import Window, use_dummy_drivers


class Counting(Scene):
    draws = 0

    def draw(self, c):
        self.draws += 1


@pytest.fixture
def window():
    use_dummy_drivers()
    window = Window("Test", (1024, 640))
    window.stack.start(Counting(window.stack))
    window.frame(1)
    yield window
    window.close()


@pytest.mark.parametrize(
    "event",
    [Event(pygame.MOUSEBUTTONDOWN, pos=(1, 1), button=3), Event(pygame.TEXTINPUT, text="a")],
)
def test_a_frame_drawn_for_input_that_means_nothing_is_still_shown(window, event):
    window.stack.is_stale = True
    window.stack.handle(event)
    assert window.frame(0)
    assert not window.frame(0)


def test_a_resized_window_is_drawn_once_its_size_rests(window):
    scene, before = window.stack.scene, window.stack.scene.draws
    for width in (1100, 1200, 1300):
        window._window.size = (width, 700)
        window.frame(0.02)
    assert scene.draws == before
    window.frame(0.2)
    assert (scene.draws, window.stack.canvas.surface.size) == (before + 1, (1300, 700))


@pytest.mark.parametrize("kind", [pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED])
def test_a_surface_that_the_system_may_have_wiped_is_painted_whole(window, kind):
    surface, ground = window.stack.canvas.surface, pygame.Surface((1024, 640))
    window.stack.scene.draw = lambda c: c.stamp(ground)
    window.stack.draw()
    surface.fill("red")
    pygame.event.post(Event(kind))
    window.frame(0)
    assert surface.get_at((500, 300)) == pygame.Color("black")


def test_a_click_on_a_double_density_display_lands_where_it_should(window):
    window._size = (2048, 1280)
    window._dispatch(Event(pygame.MOUSEMOTION, pos=(256, 160)))
    assert window.stack.scene.focus.pointer == pytest.approx((960, 540))
