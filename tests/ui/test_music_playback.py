"""What the mixer is told as screens change, speech comes and the window is left."""

import pygame
import pytest
from pygame.mixer import music as stream

from game.ui.music import CROSSFADE_SECONDS, UNDER_SPEECH
from game.ui.sound import Speaker
from game.ui.window import use_dummy_drivers


def wait(speaker, seconds):
    for _ in range(round(seconds * 20) + 2):
        speaker.advance_music(1 / 20)


@pytest.fixture
def speaker():
    """One that is playing the menu's piece."""
    use_dummy_drivers()
    speaker = Speaker()
    speaker.open_devices()
    speaker.music.piece = "menu"
    wait(speaker, CROSSFADE_SECONDS)
    assert stream.get_busy() and stream.get_volume() == 1
    pygame.mixer.stop()
    yield speaker
    pygame.mixer.quit()


def test_the_next_piece_opens_while_the_last_fades(speaker):
    speaker.music.piece = "booty"
    wait(speaker, CROSSFADE_SECONDS / 2)
    assert pygame.mixer.get_busy() and stream.get_busy() and 0.3 < stream.get_volume() < 0.6
    wait(speaker, CROSSFADE_SECONDS / 2)
    assert stream.get_busy() and stream.get_volume() == 1


def test_music_ducks_quickly_under_speech_and_comes_back_slowly(speaker):
    speaker.is_under_speech = True
    wait(speaker, 0.2)
    assert stream.get_volume() == UNDER_SPEECH
    speaker.is_under_speech = False
    wait(speaker, 0.2)
    assert UNDER_SPEECH < stream.get_volume() < 0.5
    wait(speaker, 1)
    assert stream.get_volume() == 1


@pytest.mark.parametrize("plays_on", [False, True])
def test_the_background_is_silent_unless_sound_is_wanted_there(speaker, plays_on):
    speaker.plays_in_background, speaker.is_in_background = plays_on, True
    wait(speaker, 0.3)
    speaker.play("fanfare")
    assert stream.get_busy() == pygame.mixer.get_busy() == plays_on
    speaker.is_in_background = False
    wait(speaker, 0)
    assert stream.get_busy()


def test_a_piece_that_was_left_in_silence_does_not_return_with_the_volume(speaker):
    speaker.music_volume, speaker.music.piece = 0, "castle"
    wait(speaker, 5)
    assert not stream.get_busy() and not pygame.mixer.get_busy()
    speaker.music_volume = 0.5
    wait(speaker, 0)
    assert stream.get_volume() == 0
    wait(speaker, CROSSFADE_SECONDS)
    assert stream.get_volume() == 0.25


def test_music_waits_for_a_lost_device_and_begins_again_on_the_next(speaker):
    speaker.close_device()
    wait(speaker, 5)
    speaker.use_idle_frame()
    wait(speaker, CROSSFADE_SECONDS)
    assert stream.get_busy()


def test_a_missing_piece_is_silence(speaker, caplog):
    speaker.music.piece = "no-such-piece"
    wait(speaker, CROSSFADE_SECONDS)
    assert not stream.get_busy() and "Music could not be played" in caplog.text
