"""The stack of screens: which one is shown, how one gives way to the next, and who gets input."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import ClassVar, Final

import pygame
from pygame import Event, Surface

from game.text import Text
from game.ui import tips
from game.ui.art import with_alpha
from game.ui.cache import CACHES
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.focus import Focus
from game.ui.geometry import Point, clamp
from game.ui.keys import ENTER_KEYS
from game.ui.sound import Speaker
from game.ui.stamps import DirtyRectPainter

_INPUT: Final = {
    pygame.MOUSEMOTION,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.MOUSEWHEEL,
    pygame.WINDOWLEAVE,
    pygame.KEYDOWN,
    pygame.TEXTINPUT,
    pygame.DROPFILE,
}
_SKIPPING_KEYS: Final = (pygame.K_SPACE, *ENTER_KEYS)
_FADE_SECONDS: Final = 0.2
_TIP_DELAY: Final = 0.3
_NOTICE_FADE: Final = 0.3


class Scene(ABC):
    """One screen. It is drawn afresh whenever something may have changed."""

    is_overlay: ClassVar[bool] = False
    """The scenes below show through it, dimmed and stopped."""

    def __init__(self, stack: "SceneStack") -> None:
        self.stack = stack
        self.focus = Focus(stack.use)

    @abstractmethod
    def draw(self, c: Canvas) -> None: ...

    def update(self, seconds: float) -> bool:
        """Let time pass. True if the screen has to be drawn again."""
        return False

    def skip(self) -> bool:
        """Cut an animation short, at a click or key that means nothing else. True if it did."""
        return False

    def enter(self) -> None:  # noqa: B027
        """It has come to the top, for the first time or again."""

    def close(self) -> None:  # noqa: B027
        """It has left the stack for good."""


class SceneStack:
    def __init__(self, surface: Surface) -> None:
        self.speaker = Speaker()
        self.text_size = 1.0
        self.reduced_motion = False
        self.shortcuts: dict[int, Callable[[], object]] = {}
        """Keys that work on every screen."""
        self.on_file_dropped: Callable[[Path], object] = lambda _path: None
        self.scenes: list[Scene] = []
        self.canvas = Canvas.for_window(surface)
        """The last frame."""
        self._painter = DirtyRectPainter(surface)
        self.is_stale = True
        self.is_unshown = False
        """The last frame has yet to reach the screen. Input can cause one to be drawn too."""
        self.skips_frame = False
        """Drawing waits for one turn of the loop."""
        self._fading_frame: Surface | None = None
        self._fade_left = 0.0
        self._dimmed_background: Surface | None = None
        self._pointer: Point | None = None
        self._key_changed_scene = False
        """The key's letter comes next, and must not be typed into the screen that it opened."""
        self._tooltip_id = ""
        self._tooltip_seconds = 0.0
        self.notice: Text = ""
        self._notice_left = 0.0

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self._change([*self.scenes, scene])

    def pop(self) -> None:
        self._change(self.scenes[:-1])

    def replace(self, scene: Scene) -> None:
        self._change([*self.scenes[:-1], scene])

    def start(self, *scenes: Scene) -> None:
        """Close every scene, and show these instead. With none, the app ends."""
        self._change(list(scenes))

    def notify(self, text: Text) -> None:
        """Show a warning over any screen, for long enough to read it."""
        self.notice, self._notice_left = text, 2.0 + len(str(text)) / 16
        self.is_stale = True

    def use(self, control: Control) -> None:
        if control.why_not:
            self.speaker.play("refuse")
            self.notify(control.why_not)
        elif control.press:
            self.speaker.play("click", 0.7)
            control.press()

    def resize(self, surface: Surface) -> None:
        for cache in CACHES:
            cache.reset(surface.size)
        self.canvas = Canvas.for_window(surface)
        self._fading_frame = None
        self.refresh()

    def refresh(self) -> None:
        """Draw everything again, also the scenes under an overlay."""
        self._painter = DirtyRectPainter(self.canvas.surface)
        self._dimmed_background, self.is_stale = None, True

    def handle(self, event: Event) -> None:
        """Take an event whose position, if it has one, is in the surface's pixels."""
        if not self.scenes or event.type not in _INPUT:
            return
        is_echo = self._key_changed_scene and event.type == pygame.TEXTINPUT
        self._key_changed_scene = False
        if is_echo:
            return
        if self.is_stale and event.type != pygame.MOUSEMOTION:
            # Input must never act on the controls of a screen that has since changed.
            self.draw()
        focus = self.scene.focus
        if (focused := focus.focused) and focused.capture and focused.capture(event):
            self.is_stale = True
            return
        match event.type:
            case pygame.MOUSEMOTION:
                self._pointer = self.canvas.to_design(event.pos)
                self.is_stale |= focus.point_at(self._pointer)
                return
            case pygame.WINDOWLEAVE:
                self._pointer = None
                focus.point_at(None)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._pointer = self.canvas.to_design(event.pos)
                if not focus.button_down(self._pointer) and self.scene.skip():
                    focus.let_go()
                if (new := focus.focused) and new.capture and new is not focused:
                    new.capture(event)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                focus.button_up(self.canvas.to_design(event.pos))
            case pygame.MOUSEWHEEL:
                focus.scroll(-event.y)
            case pygame.KEYDOWN if event.key in self.shortcuts:
                self.shortcuts[event.key]()
            case pygame.KEYDOWN if event.key in _SKIPPING_KEYS and self.scene.skip():
                pass
            case pygame.KEYDOWN:
                if not (focus.key_down(event) or self.scene.skip()):
                    return
                has_left = bool(self.scenes) and self.scene.focus is not focus
                self._key_changed_scene = has_left and bool(getattr(event, "unicode", "").strip())
            case pygame.DROPFILE:
                self.on_file_dropped(Path(event.file))
            case _:
                return
        self.is_stale = True

    def update(self, seconds: float) -> None:
        if not self.scenes:
            return
        self._update_tooltip_delay(seconds)
        if self._fading_frame:
            self._fade_left -= seconds
            self._fading_frame = self._fading_frame if self._fade_left > 0 else None
            self.is_stale = True
        if self.notice:
            self._notice_left -= seconds
            self.is_stale |= self._notice_left < _NOTICE_FADE
            self.notice = self.notice if self._notice_left > 0 else ""
        has_changed = self.scene.update(seconds)
        self.is_stale |= has_changed

    def draw(self) -> None:
        scene = self.scene
        c = self._new_canvas(self.canvas.surface, scene.focus)
        if scene.is_overlay:
            c.stamp(self._draw_dimmed_background())
        with c.enlarged():
            scene.draw(c)
        self.canvas = c
        self.is_stale, self.is_unshown = scene.focus.offer(c.controls), True
        if control := scene.focus.tooltip_target:
            if scene.focus.by_keys:
                tips.focus_ring(c, control)
            if control.id == self._tooltip_id and self._tooltip_seconds >= _TIP_DELAY:
                tips.explain(c, control)
        if self._fading_frame:
            c.stamp(self._fading_frame, alpha=self._fade_left / _FADE_SECONDS)
        if self.notice:
            tips.notice(c, self.notice, clamp(self._notice_left / _NOTICE_FADE))
        self._painter.show(c.stamps)
        for cache in CACHES:
            cache.trim(c.stamps)

    def draw_settled(self) -> None:
        """Draw the top scene with no transition left over."""
        self._fading_frame = None
        self.draw()

    def _new_canvas(self, surface: Surface, focus: Focus | None) -> Canvas:
        c = Canvas.for_window(surface, focus)
        c.text_size, c.reduced_motion = self.text_size, self.reduced_motion
        c.follow(self.canvas)
        return c

    def _draw_dimmed_background(self) -> Surface:
        if self._dimmed_background is None:
            base = next(scene for scene in reversed(self.scenes) if not scene.is_overlay)
            c = self._new_canvas(Surface(self.canvas.surface.size), None)
            with c.enlarged():
                base.draw(c)
            self._dimmed_background = c.finish()
            self._dimmed_background.fill("#55585E", special_flags=pygame.BLEND_RGB_MULT)
        return self._dimmed_background

    def _update_tooltip_delay(self, seconds: float) -> None:
        control = self.scene.focus.tooltip_target
        if control is None or control.id != self._tooltip_id:
            self._tooltip_id, self._tooltip_seconds = control.id if control else "", 0.0
        elif self._tooltip_seconds < _TIP_DELAY:
            self._tooltip_seconds += seconds
            self.is_stale |= self._tooltip_seconds >= _TIP_DELAY

    def _change(self, scenes: list[Scene]) -> None:
        old, self.scenes = self.scenes, scenes
        for scene in reversed(old):
            scene.focus.let_go()
            if scene not in scenes:
                scene.close()
        if not scenes:
            return
        if old:
            self._fading_frame, self._fade_left = with_alpha(self.canvas.surface), _FADE_SECONDS
            self.scene.focus.by_keys = old[-1].focus.by_keys
        self.scene.focus.pointer = self._pointer
        self.refresh()
        self.scene.enter()
