"""Where the window opens: where it was last, as far as today's screens allow."""

from collections.abc import Sequence
from typing import Final, NamedTuple

import pygame
from pygame import Event, Rect

SMALLEST: Final = (1024, 640)
# SDL tells neither of these before a window is shown, so they are generous guesses.
_TITLE_BAR: Final = 40
_TASK_BAR: Final = 48
_THINNEST_TITLE_BAR: Final = 16
_REST_SECONDS: Final = 0.4


class Placement(NamedTuple):
    """The inside of the window when it is not maximised, in the desktop's units."""

    x: int
    y: int
    width: int
    height: int
    is_maximised: bool = False


def screens() -> list[Rect]:
    """Each display's part of the desktop, the main one first."""
    sizes, found = pygame.display.get_desktop_sizes(), []
    if len(sizes) == 1:
        return [Rect((0, 0), sizes[0])]
    for index, size in enumerate(sizes):
        # pygame gives no display's position, but it can put a hidden window in the middle of one.
        middle = pygame.WINDOWPOS_CENTERED | index
        probe = pygame.Window(size=(2, 2), position=(middle, middle), hidden=True)
        x, y = probe.position
        found.append(Rect((x - (size[0] - 2) // 2, y - (size[1] - 2) // 2), size))
        probe.destroy()
    return found


def opening_rect(last: Placement | None, screens: Sequence[Rect]) -> Rect:
    """A place that lies wholly on one of `screens`."""
    wished = Rect(last[:4]) if last else Rect(0, 0, 0, 0)
    screen = max(screens, key=lambda screen: screen.clip(wished).w * screen.clip(wished).h)
    room = Rect(screen.x, screen.y + _TITLE_BAR, screen.w, screen.h - _TITLE_BAR)
    room.h = max(room.h - _TASK_BAR, min(room.h, SMALLEST[1]))
    was_on_it = screen.colliderect(wished)
    if last is None:
        wished.w = round(min(screen.w, screen.h * 16 / 9) * 5 / 6)
        wished.h = wished.w * 9 // 16
    wished.size = max(wished.w, SMALLEST[0]), max(wished.h, SMALLEST[1])
    if was_on_it and screen.contains(wished) and wished.y >= screen.y + _THINNEST_TITLE_BAR:
        return wished
    wished.size = min(wished.w, room.w), min(wished.h, room.h)
    return wished.clamp(room) if was_on_it else wished.move_to(center=room.center)


class PlacementTracker:
    """Follows a window as it is moved, resized and maximised."""

    def __init__(self, window: pygame.Window, opened_as: Placement) -> None:
        self._window, self.placement = window, opened_as
        self._is_said_to_be_maximised = opened_as.is_maximised
        self._maximised_size: tuple[int, int] | None = None
        self._rest_left = _REST_SECONDS

    def handle(self, event: Event) -> None:
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self._is_said_to_be_maximised = event.type == pygame.WINDOWMAXIMIZED
        elif event.type not in (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED):
            return
        # A new size may be the start of maximising, which is reported last.
        self._rest_left = _REST_SECONDS

    def advance(self, seconds: float) -> None:
        """Only while it is an ordinary window: not minimised, and not filling the screen."""
        if self._rest_left > 0:
            self._rest_left -= seconds
            if self._rest_left <= 0:
                self.measure()

    def measure(self) -> None:
        size = self._window.size
        if self._is_said_to_be_maximised:
            self._maximised_size = size
        # On X11, a maximised window that comes back from the task bar is said to be restored.
        if size == self._maximised_size:
            self.placement = self.placement._replace(is_maximised=True)
        else:
            self.placement, self._maximised_size = Placement(*self._window.position, *size), None
