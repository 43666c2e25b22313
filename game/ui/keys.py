"""The names of keys: as a control's shortcut, and as a keycap shows them."""

from typing import Final

import pygame

from game.text import Message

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
    pygame.K_F1: "F1",
    pygame.K_F2: "F2",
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


def key_label(key: str) -> str:
    """A `Control.key` in the player's language, to be shown or spoken."""
    return str(_LABELS.get(key, key))
