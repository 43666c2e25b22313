import pygame
from pygame import Event

from game.ui.gamepad import Gamepads


def stick(pads, value):
    key = pads.key_for(
        Event(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTX, value=value)
    )
    return key and key.key


def test_a_stick_presses_an_arrow_once_until_it_comes_back():
    pads = Gamepads()
    presses = [stick(pads, value) for value in (5_000, 25_000, 18_000, 30_000, 0, -25_000)]
    assert presses == [None, pygame.K_RIGHT, None, None, None, pygame.K_LEFT]


def test_a_held_direction_repeats_until_the_pad_is_unplugged():
    pads = Gamepads()
    pads.open_devices()
    stick(pads, 30_000)
    assert pads.repeated_key(0.2) is None
    assert pads.repeated_key(0.3).key == pygame.K_RIGHT
    pads.key_for(Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0))
    assert pads.repeated_key(1) is None
