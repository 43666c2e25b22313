import pygame
import pytest

from game.ui.window import Window, work_unseen
from tests.ui.sample_scene import SampleScene


@pytest.fixture
def unseen_window():
    """A real window on SDL's dummy driver, with no scene yet."""
    work_unseen()
    window = Window("Test", (1280, 720))
    pygame.event.clear()
    yield window
    window.close()


@pytest.fixture
def scene(unseen_window):
    return SampleScene(unseen_window)
