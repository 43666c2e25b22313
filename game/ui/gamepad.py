"""Gamepads, as another way to press the keys that every screen already knows."""

import logging
from typing import Final

import pygame
from pygame import Event
from pygame._sdl2 import controller

from game.ui.keys import ARROWS

BUTTON_KEYS: Final = {
    pygame.CONTROLLER_BUTTON_A: (pygame.K_SPACE, 0),
    pygame.CONTROLLER_BUTTON_B: (pygame.K_ESCAPE, 0),
    pygame.CONTROLLER_BUTTON_X: (pygame.K_RETURN, 0),
    pygame.CONTROLLER_BUTTON_Y: (pygame.K_h, 0),
    pygame.CONTROLLER_BUTTON_START: (pygame.K_RETURN, 0),
    pygame.CONTROLLER_BUTTON_BACK: (pygame.K_F1, 0),
    pygame.CONTROLLER_BUTTON_LEFTSTICK: (pygame.K_F2, 0),
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: (pygame.K_F3, 0),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: (pygame.K_TAB, pygame.KMOD_SHIFT),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: (pygame.K_TAB, 0),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: (pygame.K_LEFT, 0),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: (pygame.K_RIGHT, 0),
    pygame.CONTROLLER_BUTTON_DPAD_UP: (pygame.K_UP, 0),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: (pygame.K_DOWN, 0),
}
_AXIS_KEYS: Final = {
    pygame.CONTROLLER_AXIS_LEFTX: (pygame.K_LEFT, pygame.K_RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (pygame.K_UP, pygame.K_DOWN),
    pygame.CONTROLLER_AXIS_RIGHTY: (pygame.K_PAGEUP, pygame.K_PAGEDOWN),
}
# A stick has to come most of the way back before it counts again, or its jitter would.
_PUSHED: Final = 20_000
_RELEASED: Final = 10_000
_REPEAT_AFTER: Final = 0.45
_REPEAT_EVERY: Final = 0.14


class Gamepads:
    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        self._pushed_axes: set[int] = set()
        self._held: int | None = None
        self._repeat_in = 0.0

    def open_devices(self) -> None:
        """From now on, a pad is opened whenever it is plugged in."""
        try:
            pygame.joystick.init()
            controller.init()
        except pygame.error as error:
            logging.info("Playing without gamepads: %s", error)

    def key_for(self, event: Event) -> Event | None:
        """The key press that a gamepad's event stands for, if any."""
        match event.type:
            case pygame.CONTROLLERDEVICEADDED | pygame.CONTROLLERDEVICEREMOVED:
                self._reopen()
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTON_KEYS:
                return self._press(*BUTTON_KEYS[event.button])
            case pygame.CONTROLLERBUTTONUP:
                self._held = None
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXIS_KEYS:
                if abs(event.value) > _PUSHED and event.axis not in self._pushed_axes:
                    self._pushed_axes.add(event.axis)
                    return self._press(_AXIS_KEYS[event.axis][event.value > 0])
                if abs(event.value) < _RELEASED and event.axis in self._pushed_axes:
                    self._pushed_axes.remove(event.axis)
                    self._held = None
        return None

    def repeated_key(self, seconds: float) -> Event | None:
        self._repeat_in -= seconds
        if self._held is None or self._repeat_in > 0:
            return None
        event = self._press(self._held)
        event.is_held, self._repeat_in = True, _REPEAT_EVERY
        return event

    def release(self) -> None:
        """For when a release might never be reported."""
        self._held = None
        self._pushed_axes.clear()

    def _press(self, key: int, mod: int = 0) -> Event:
        self._held, self._repeat_in = key if key in ARROWS else None, _REPEAT_AFTER
        return Event(pygame.KEYDOWN, key=key, mod=mod, unicode="", from_gamepad=True)

    def _reopen(self) -> None:
        self.release()
        try:
            found = filter(controller.is_controller, range(controller.get_count()))
            self._open = [controller.Controller(index) for index in found]
        except pygame.error as error:
            logging.info("A gamepad could not be opened: %s", error)
