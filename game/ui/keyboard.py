"""Turns a keyboard's raw events into the presses and the text that a person means."""

from typing import Final

import pygame
from pygame import Event

from game.ui.keys import ARROWS, ENTER_KEYS, intended_key, is_command

_REPEATING_KEYS: Final = (
    *ARROWS,
    pygame.K_TAB,
    pygame.K_BACKSPACE,
    pygame.K_DELETE,
    pygame.K_PAGEUP,
    pygame.K_PAGEDOWN,
)
"""Any other acts once, so that a held Enter does not run on through the next screens."""


class Keyboard:
    def __init__(self) -> None:
        self._down: set[tuple[str, int]] = set()
        self._is_command_down = False

    def filter(self, event: Event) -> Event | None:
        """The event as the screens should get it, if at all. A press gains `is_held`."""
        match event.type:
            case pygame.WINDOWFOCUSLOST:
                self._down.clear()
                self._is_command_down = False
            case pygame.KEYUP:
                self._down.discard(_physical_key(event))
                self._is_command_down = False
            case pygame.TEXTINPUT if self._is_command_down:
                return None  # X11 types "ф" for Ctrl+A on a Russian keyboard.
            case pygame.KEYDOWN:
                return self._press(event)
        return event

    def _press(self, event: Event) -> Event | None:
        key, is_held = intended_key(event), _physical_key(event) in self._down
        self._down.add(_physical_key(event))
        self._is_command_down = is_command(event.mod)
        if is_held and key not in _REPEATING_KEYS:
            return None
        if key in ENTER_KEYS and event.mod & pygame.KMOD_ALT:
            key = pygame.K_F11  # macOS keeps F11 for itself.
        return Event(event.type, event.dict | {"key": key, "is_held": is_held})


def _physical_key(event: Event) -> tuple[str, int]:
    """By its place if that is known, since the layout can change while a key is down."""
    place = getattr(event, "scancode", pygame.KSCAN_UNKNOWN)
    return ("place", place) if place else ("key", event.key)
