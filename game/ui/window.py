"""The real window and its loop, which draws only when something has changed."""

import gc
import os
import sys
from collections.abc import Callable
from typing import Final

import pygame
from pygame import Event, Rect

from game.ui import art
from game.ui.gamepad import Gamepads
from game.ui.keyboard import Keyboard
from game.ui.placement import SMALLEST, Placement, PlacementTracker, opening_rect, screens
from game.ui.scene_stack import SceneStack

_RESIZE_DEBOUNCE_SECONDS: Final = 0.12
_LONGEST_FRAME: Final = 0.1
_BUSY_RATE: Final = 60
_IDLE_RATE: Final = 20
_BACKGROUND_RATE: Final = 12
_IDLE_AFTER: Final = 1.0
_IDLE_GC_THRESHOLD: Final = 10
_BUSY_GC_THRESHOLD: Final = 1000
"""How many small garbage collections pass between two full ones."""
_POINTER_EVENTS: Final = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class NoDisplay(Exception):
    """There is no screen to open a window on."""


def use_dummy_drivers() -> None:
    """Let pygame run with no screen and no sound device."""
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


class Window:
    def __init__(
        self, title: str, size: tuple[int, int] | None = None, last: Placement | None = None
    ) -> None:
        """Open with exactly `size`, or else as it was `last` time, fitted to the screen."""
        # Lets a desktop match the window to its launcher. pygame has put the script's name here.
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "rogues-table"
        # Without these, Windows blurs the window, and hides an input method's candidates.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        try:
            pygame.display.init()
            _check_display()
            rect = Rect((0, 0), size) if size else opening_rect(last, screens())
            self._window = pygame.Window(
                title, rect.size, rect.topleft, resizable=True, allow_high_dpi=True
            )
        except pygame.error as error:
            raise NoDisplay(f"cannot open a window: {error}") from error
        self._window.minimum_size = min(SMALLEST[0], rect.w), min(SMALLEST[1], rect.h)
        pygame.event.pump()
        if self._window.position != rect.topleft:
            # On X11 a new window is placed by its frame, so it would creep at every launch.
            self._window.position = rect.topleft
        opened_as = Placement(rect.x, rect.y, rect.w, rect.h, bool(last and last.is_maximised))
        self._tracker = PlacementTracker(self._window, opened_as)
        if opened_as.is_maximised:
            self._window.maximize()
        self._window.set_icon(art.load_sprite("common/app-icon", (128, 128)))
        pygame.key.set_repeat(400, 45)
        pygame.key.stop_text_input()
        self._text_input: Rect | None = None
        pygame.display.set_allow_screensaver(True)
        self.stack = SceneStack(self._window.get_surface())
        self.gamepads = Gamepads()
        self._size = self.stack.canvas.surface.size
        self._resize_left = 0.0
        self._is_full_screen = False
        self._is_minimised = False
        self._keyboard = Keyboard()

    @property
    def placement(self) -> Placement:
        """How to open it next time."""
        if not (self._is_full_screen or self._is_minimised):
            self._tracker.measure()
        return self._tracker.placement

    def set_full_screen(self, is_on: bool) -> None:
        if is_on and not self._is_full_screen:
            self._window.set_fullscreen(desktop=True)
        elif self._is_full_screen and not is_on:
            self._window.set_windowed()
            if self._tracker.placement.is_maximised:
                self._window.maximize()  # X11 forgets.
        self._is_full_screen = is_on

    def run(self, each_frame: Callable[[], object]) -> None:
        """Show the scenes until the last has closed."""
        # A search of all objects for garbage would drop frames, so it waits for a still screen.
        gc.freeze()
        gc.enable()
        gc.set_threshold(*gc.get_threshold()[:2], _BUSY_GC_THRESHOLD)
        self.stack.ambient_clock.is_on = True
        clock, quiet = pygame.Clock(), 0.0
        while self.stack.scenes:
            is_in_background = self._is_minimised or not self.stack.has_focus
            idle_rate = _BACKGROUND_RATE if is_in_background else _IDLE_RATE
            elapsed = clock.tick(idle_rate if quiet > _IDLE_AFTER else _BUSY_RATE) / 1000
            each_frame()
            self.stack.speaker.is_in_background = is_in_background
            self.stack.speaker.advance_music(min(elapsed, _LONGEST_FRAME))
            quiet = 0.0 if self.frame(min(elapsed, _LONGEST_FRAME)) else quiet + elapsed
            if quiet > _IDLE_AFTER and gc.get_count()[2] > _IDLE_GC_THRESHOLD:
                gc.collect()

    def frame(self, seconds: float) -> bool:
        """Take input, let time pass, and draw if need be. False if at most scenery moved."""
        events = pygame.event.get()
        self._handle_resize(seconds)
        for event in events:
            self._dispatch(event)
        if repeat := self.gamepads.repeated_key(seconds):
            self.stack.handle(repeat)
        if self._is_minimised:
            return False
        if not self._is_full_screen:
            self._tracker.advance(seconds)
        stack = self.stack
        stack.update(seconds)
        stack.speaker.advance(seconds)
        if stack.skips_frame:
            stack.skips_frame = False
            return True
        has_scenery_moved = not self._resize_left and stack.move_scenery(seconds)
        if not (stack.scenes and (stack.is_stale or stack.needs_flip)):
            if has_scenery_moved:
                self._window.flip()
            stack.speaker.use_idle_frame()
            return bool(events)
        if stack.is_stale and not self._resize_left:
            stack.draw()
        self._window.flip()
        self._place_text_input(stack.canvas.text_input)
        stack.needs_flip = False
        return True

    def close(self) -> None:
        self.stack.start()
        self._window.destroy()

    @property
    def _density(self) -> float:
        """Pixels to one of the desktop's units."""
        return self._size[0] / self._window.size[0]

    def _place_text_input(self, pixels: Rect | None) -> None:
        """Text input is on only in a field, since an input method would swallow the shortcuts."""
        if pixels == self._text_input:
            return
        if pixels is None:
            pygame.key.stop_text_input()
        else:
            x, y, w, h = (round(measure / self._density) for measure in pixels)
            pygame.key.set_text_input_rect((x, y, w, h))
            if self._text_input is None:
                pygame.key.start_text_input()
        self._text_input = pixels

    def _handle_resize(self, seconds: float) -> None:
        surface = self._window.get_surface()
        if surface.size != self._size or surface is not self.stack.canvas.surface:
            # Every picture is made again for a new size, so that waits until the size rests.
            self._size, self._resize_left = surface.size, _RESIZE_DEBOUNCE_SECONDS
            self.stack.resize(surface)
            surface.fill("#14202B")
        self._resize_left = max(0.0, self._resize_left - seconds)

    def _dispatch(self, event: Event) -> None:
        self._tracker.handle(event)
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.stack.start()
            case pygame.WINDOWMINIMIZED:
                self._is_minimised = True
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWEXPOSED:
                self._is_minimised = False
                self.stack.refresh()
            case pygame.WINDOWSIZECHANGED:
                # The surface may be a blank one, even if it has come back to its old size.
                self.stack.refresh()
            case pygame.WINDOWFOCUSLOST:
                self.stack.has_focus = False
                self.gamepads.release()
            case pygame.WINDOWFOCUSGAINED:
                self.stack.has_focus = True
                self.stack.ambient_clock.wake()
            case pygame.AUDIODEVICEREMOVED if not event.iscapture:
                self.stack.speaker.close_device()
            case kind if kind in _POINTER_EVENTS:
                event.pos = (event.pos[0] * self._density, event.pos[1] * self._density)
        if meant := self.gamepads.key_for(event) or self._keyboard.filter(event):
            self.stack.handle(meant)


def _check_display() -> None:
    # With no screen, SDL quietly falls back to a window that nobody can see or close.
    is_unseen = pygame.display.get_driver() in ("offscreen", "dummy")
    if is_unseen and sys.platform == "linux" and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay("cannot open a window: there is no display")
