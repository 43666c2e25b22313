"""Which key a press means on any keyboard, and the names of keys."""

import sys
from typing import Final

import pygame
from pygame import Event

from game.text import Message

FUNCTION_KEYS: Final = range(pygame.K_F1, pygame.K_F12 + 1)
KEY_NAMES: Final = {
    pygame.K_ESCAPE: "Esc",
    pygame.K_DELETE: "Del",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_LEFT: "←",
    pygame.K_RIGHT: "→",
    pygame.K_UP: "↑",
    pygame.K_DOWN: "↓",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    **{key: f"F{number}" for number, key in enumerate(FUNCTION_KEYS, 1)},
    **{getattr(pygame, f"K_KP{digit}"): str(digit) for digit in range(10)},
    **{code: chr(code).upper() for code in range(ord("!"), ord("z") + 1)},
}
"""What `Control.key` calls each key."""
ENTER_KEYS: Final = (pygame.K_RETURN, pygame.K_KP_ENTER)
ARROWS: Final = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}

_LABELS: Final = {
    "Enter": Message("Enter"),
    "Esc": Message("Esc"),
    "Space": Message("Space"),
    "Del": Message("Del"),
    "Backspace": Message("Backspace"),
    "Home": Message("Home"),
    "End": Message("End"),
    "Tab": Message("Tab"),
}


_LETTER_AT: Final = dict(enumerate(range(pygame.K_a, pygame.K_z + 1), pygame.KSCAN_A))
_DIGIT_AT: Final = dict(enumerate(map(ord, "1234567890"), pygame.KSCAN_1))
"""What an American keyboard has at each scancode, which is a key's physical place."""
_KEYPAD_WITHOUT_NUM_LOCK: Final = {
    pygame.K_KP0: pygame.K_INSERT,
    pygame.K_KP1: pygame.K_END,
    pygame.K_KP2: pygame.K_DOWN,
    pygame.K_KP3: pygame.K_PAGEDOWN,
    pygame.K_KP4: pygame.K_LEFT,
    pygame.K_KP6: pygame.K_RIGHT,
    pygame.K_KP7: pygame.K_HOME,
    pygame.K_KP8: pygame.K_UP,
    pygame.K_KP9: pygame.K_PAGEUP,
    pygame.K_KP_PERIOD: pygame.K_DELETE,
}
_BEYOND_LATIN: Final = range(0x250, sys.maxunicode + 1)


def intended_key(event: Event) -> int:
    """The key that a person means by a press, whatever the keyboard's layout.

    A Latin letter is itself wherever it lies, as on Dvorak. A layout without that alphabet has
    it printed on the keys in the American places, and AZERTY's top row is printed with digits.
    """
    key: int = event.key
    place = getattr(event, "scancode", pygame.KSCAN_UNKNOWN)
    if pygame.K_a <= key <= pygame.K_z:
        return key
    if place in _DIGIT_AT:
        return _DIGIT_AT[place]
    if place in _LETTER_AT and (key in _BEYOND_LATIN or not _layout_has(_LETTER_AT[place])):
        return _LETTER_AT[place]
    # A Mac's keypad has no Num Lock, and always gives digits.
    if place and sys.platform != "darwin" and not event.mod & (pygame.KMOD_NUM | pygame.KMOD_SHIFT):
        return _KEYPAD_WITHOUT_NUM_LOCK.get(key, key)
    return key


def is_command(mod: int) -> bool:
    """Ctrl, or a Mac's Cmd. Windows reports AltGr, which types letters, as Ctrl with Alt."""
    return bool(mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not mod & pygame.KMOD_ALT


def _layout_has(key: int) -> bool:
    # Indexed by a key, this looks up its scancode in the layout. Scancode 0 means that it has none.
    return pygame.key.ScancodeWrapper(scancode != 0 for scancode in range(512))[key]


def key_label(key: str) -> str:
    """A `Control.key` in the player's language, to be shown or spoken."""
    return str(_LABELS.get(key, key))
