"""A player that knows no rules: it presses what the screen offers, by posting real events."""

import time
from collections.abc import Callable
from random import Random
from typing import Final, Literal

import pygame
from pygame import Event

from game.match.press_guard import GUARD_SECONDS
from game.match.turn_loop import LATE_SKIP_SECONDS
from game.scenes.common.app import App
from game.scenes.play.play import PlayScene
from game.scenes.results.results import ResultsScene
from game.ui.controls import Control
from game.ui.gamepad import BUTTON_KEYS
from game.ui.geometry import Point
from game.ui.window import Window

Device = Literal["mouse", "keys", "gamepad"]

_TOOLS: Final = {"undo", "hint", "rules", "log", "menu", "skip", "hide", "replay"}
_READING: Final = {"recap", "docked-log", "undock"}
_GUARDED: Final = {"take-screen", "go-on"}
_MOST_PRESSES: Final = 20_000
_PATIENCE_SECONDS: Final = 60


class RobotStuck(Exception):
    """The screen did not offer what a player would need next."""


class Robot:
    def __init__(self, window: Window, app: App, device: Device = "mouse", seed: int = 0) -> None:
        self.window, self.app, self.stack = window, app, app.stack
        self.device = device
        self.on_frame: Callable[[], object] = lambda: None
        self._rng = Random(seed)

    @property
    def controls(self) -> list[Control]:
        return self.stack.scene.focus.controls

    def wait(self, seconds: float = 0.25) -> None:
        """Let one frame pass, which takes that long in the game's own time."""
        self.app.tick()
        self.window.frame(seconds)
        if self.stack.scenes and not self.controls:
            self.window.frame(0)  # A computer's move has put a new screen's first frame off.
        self.on_frame()

    def key(self, key: int, mod: int = 0, seconds: float = 0.25) -> None:
        self.stack.double_press.disarm()  # Each of the robot's presses is meant.
        if self.device == "gamepad":
            button = next(button for button in BUTTON_KEYS if BUTTON_KEYS[button] == (key, mod))
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                pygame.event.post(Event(kind, button=button, instance_id=0))
        else:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(Event(kind, key=key, mod=mod, unicode=""))
        self.wait(seconds)

    def type(self, text: str) -> None:
        pygame.event.post(Event(pygame.TEXTINPUT, text=text))
        self.wait()

    def drag(self, start: Point, end: Point) -> None:
        """Press the mouse button at one point and let it go at another."""
        tip = self.stack.scene.focus.find("rule-tip")
        if tip and start != tip.box.centre and tip.box.holds(start):
            self.drag(tip.box.centre, tip.box.centre)  # It is in the way.
        self.stack.double_press.disarm()
        moves = ((start, pygame.MOUSEBUTTONDOWN), (end, pygame.MOUSEBUTTONUP))
        for point, kind in moves:
            position = self.stack.canvas.to_pixel(point)
            pygame.event.post(
                Event(pygame.MOUSEMOTION, pos=position, rel=(0, 0), buttons=(0, 0, 0))
            )
            pygame.event.post(Event(kind, pos=position, button=pygame.BUTTON_LEFT))
        self.wait()

    def press(self, name: str) -> None:
        """Use the control with this id, or else the button that a person would call so."""
        by_id = (control for control in self.controls if control.id == name)
        by_label = (each for each in self.controls if each.is_button and str(each.label) == name)
        control = next(by_id, None) or next(by_label, None)
        if control is None:
            offered = ", ".join(control.id for control in self.controls)
            raise RobotStuck(f"{type(self.stack.scene).__name__} has no {name}, only {offered}")
        self.use(control)

    def use(self, control: Control) -> None:
        focused = self.stack.scene.focus.focused
        if self.device == "mouse":
            self.drag(control.box.centre, control.box.centre)
        elif control.primary and not (focused and focused.is_button):
            self.key(pygame.K_RETURN)
        else:
            self._tab_to(control)
            self.key(pygame.K_SPACE)

    def settle(self) -> None:
        """Skip and wait until the screen wants something from a person."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while isinstance(scene := self.stack.scene, PlayScene) and not self._choices():
            if time.monotonic() > deadline:
                raise RobotStuck("the table waits for nobody")
            if scene.animator.is_playing and self._rng.random() < 0.6:
                self._skip()
            elif self.app.worker.busy:
                time.sleep(0.005)
            self.wait(0.45)
        self.wait(LATE_SKIP_SECONDS)

    def take_turn(self) -> None:
        """Press one thing: most often the primary button, else anything that is lit."""
        self.settle()
        if isinstance(self.stack.scene, ResultsScene):
            return
        is_guarded = any(control.id in _GUARDED for control in self.controls)
        if is_guarded:
            self.wait(GUARD_SECONDS)
        choices = self._choices()
        primary = next((control for control in choices if control.primary), None)
        # Without this, a table that never makes End turn gold would take far more presses.
        primary = primary or next((each for each in choices if each.id == "end-turn"), None)
        if primary and (
            is_guarded or not isinstance(self.stack.scene, PlayScene) or self._rng.random() < 0.7
        ):
            self.use(primary)
        elif choices:
            self.use(self._rng.choice(choices))

    def play_to_results(self) -> None:
        for _ in range(_MOST_PRESSES):
            if isinstance(self.stack.scene, ResultsScene):
                return
            self.take_turn()
        raise RobotStuck("the game did not end")

    def _skip(self) -> None:
        if self.device == "mouse":
            self.drag((8, 8), (8, 8))
        else:
            self.key(pygame.K_SPACE)

    def _choices(self) -> list[Control]:
        scene = self.stack.scene
        if isinstance(scene, PlayScene) and not scene.loop.is_awaiting_person:
            return []
        return [
            control
            for control in self.controls
            if control.press and control.is_live and control.id not in _TOOLS | _READING
            if (control.focusable and control.is_tab_stop) or self.device == "mouse"
        ]

    def _tab_to(self, control: Control) -> None:
        focus = self.stack.scene.focus
        for _ in range(len(self.controls) + 1):
            if focus.by_keys and focus.focused_id == control.id:
                return
            self.key(pygame.K_TAB, seconds=0)
        raise RobotStuck(f"Tab does not reach {control.id}")
