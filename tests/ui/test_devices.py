"""Sound devices that come and go."""

import pygame
import pytest
from pygame import Event


@pytest.fixture
def speaker(scene, monkeypatch):
    """One that found no device at the start, though there is one now."""
    pygame.mixer.quit()
    with monkeypatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "none")
        scene.stack.speaker.open_devices()
    assert not pygame.mixer.get_init()
    yield scene.stack.speaker
    pygame.mixer.quit()


def test_a_sound_device_that_appears_later_is_used(scene, speaker):
    speaker.play("click")
    scene.window.frame(1)
    assert not pygame.mixer.get_init(), "it is not looked for in every frame"
    scene.window.frame(3)
    speaker.play("click")
    assert pygame.mixer.get_busy()


def test_no_device_is_looked_for_while_there_is_nothing_to_play(scene, speaker):
    scene.window.frame(60)
    assert not pygame.mixer.get_init()


def test_an_unplugged_device_is_replaced(scene, speaker):
    speaker.open_devices()
    speaker.play("fanfare")
    pygame.event.post(Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0))
    scene.window.frame(0)
    assert not pygame.mixer.get_busy()
    speaker.play("fanfare")
    assert pygame.mixer.get_busy()
