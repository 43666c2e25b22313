import pygame
import pytest

from game.ui.window import Window, use_dummy_drivers
from tests.ui.sample_scene import SampleScene


@pytest.fixture
def unseen_window():
    """A real window on SDL's dummy driver, with no scene yet."""
    use_dummy_drivers()
    window = Window("Test", (1280, 720))
    pygame.event.clear()
    yield window
    window.close()


@pytest.fixture
def scene(unseen_window):
    return SampleScene(unseen_window)
