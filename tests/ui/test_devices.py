"""Sound devices that come and go, and a speech server that outlives its client."""

import sys
import time

import pygame
import pytest
from pygame import Event

from game.ui import speech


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


def test_a_speech_server_is_told_to_stop_before_the_next_sentence(tmp_path, monkeypatch):
    log = tmp_path / "log"

    def program(delay, line):
        script = f"import sys, time; time.sleep({delay}); open(sys.argv[1], 'a').write({line})"
        return [sys.executable, "-S", "-c", script, str(log)]

    def wait_for(text):
        deadline = time.monotonic() + 20
        while not (log.exists() and text in log.read_text()) and time.monotonic() < deadline:
            voice.poll()
            time.sleep(0.005)

    monkeypatch.setattr(speech, "speech_command", lambda: program(0, "sys.stdin.read()"))
    monkeypatch.setitem(speech._CANCEL_COMMANDS, sys.executable, program(0.1, "'cancel\\n'"))
    voice = speech.Voice()
    voice.say("secret")
    wait_for("secret")
    voice.stop()
    voice.say("public")
    wait_for("public")
    assert log.read_text().split() == ["secret", "cancel", "public"]
