"""Where the window opens, and what it remembers."""

import pygame
import pytest
from pygame import Event, Rect

from game.ui.placement import SMALLEST, Placement, opening_rect, screens
from game.ui.window import Window, use_dummy_drivers

MAIN, LEFT = Rect(0, 0, 1920, 1080), Rect(-2560, -200, 2560, 1440)
LASTS = [
    None,
    Placement(100, 80, 1200, 700),
    Placement(1700, 900, 1200, 700),
    Placement(-2400, 0, 2200, 1200),
    Placement(0, -300, 3840, 2160),
    Placement(5, 5, 1, -1),
    Placement(0, 0, 1280, 720),
]


@pytest.mark.parametrize("last", [Placement(100, 80, 1200, 700), Placement(-2400, 0, 2200, 1200)])
def test_a_window_that_still_fits_opens_where_it_was(last):
    assert opening_rect(last, [MAIN, LEFT]) == last[:4]


@pytest.mark.parametrize("size", [(800, 600), (1024, 600), (1280, 720), (1366, 768), (1080, 1920)])
def test_a_window_opens_wholly_on_any_screen(size):
    screen = Rect((0, 0), size)
    for last in LASTS:
        rect = opening_rect(last, [screen])
        assert screen.contains(rect) and rect.top > 0
        assert rect.w >= min(SMALLEST[0], screen.w) and rect.h >= min(SMALLEST[1], screen.h - 40)


def test_a_window_across_two_screens_moves_onto_the_one_that_had_more_of_it():
    assert LEFT.contains(opening_rect(Placement(-900, 100, 1200, 700), [MAIN, LEFT]))


def test_a_window_whose_screen_has_gone_opens_in_the_middle_of_the_main_one():
    rect = opening_rect(Placement(-2400, 0, 1200, 700), [MAIN])
    assert (rect.size, rect.centerx) == ((1200, 700), MAIN.centerx)


def test_the_screens_are_found(unseen_window, monkeypatch):
    (size,) = pygame.display.get_desktop_sizes()
    assert screens() == [Rect((0, 0), size)]
    # SDL puts a window for a display that it lacks on the main one.
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [size, size])
    assert screens() == [Rect((0, 0), size)] * 2


def test_maximising_and_filling_the_screen_do_not_replace_the_remembered_size(unseen_window):
    window = unseen_window
    window._window.size, window._window.position = (1100, 650), (30, 60)
    window.frame(1)
    window._window.size = (1900, 1000)
    window.frame(0.02)
    pygame.event.post(Event(pygame.WINDOWMAXIMIZED))
    window.frame(1)
    assert window.placement == (30, 60, 1100, 650, True)
    for kind in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED):
        pygame.event.post(Event(kind))
        window.frame(1)
        assert window.placement == (30, 60, 1100, 650, True)
    window._window.size = (1100, 650)
    pygame.event.post(Event(pygame.WINDOWRESTORED))
    window.frame(1)
    window.set_full_screen(True)
    window.frame(1)
    assert window.placement == (30, 60, 1100, 650, False)


def test_a_window_opens_as_it_was_left():
    use_dummy_drivers()
    window = Window("Test", last=Placement(0, 50, 1024, 700))
    assert window.placement == (0, 50, 1024, 700, False)
    window.close()
