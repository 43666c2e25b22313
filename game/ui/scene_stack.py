"""The stack of screens: which one is shown, how one gives way to the next, and who gets input."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import ClassVar, Final

import pygame
from pygame import Event, Surface

from game.text import Text
from game.ui import tips
from game.ui.ambient_clock import AmbientClock
from game.ui.art import with_alpha
from game.ui.cache import CACHES
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.double_press import DoublePressGuard, Press
from game.ui.focus import Focus
from game.ui.geometry import Point
from game.ui.keys import ENTER_KEYS, KEY_NAMES
from game.ui.notice import Notice
from game.ui.prewarming import Prewarmer
from game.ui.sound import Speaker
from game.ui.stamps import DirtyRectPainter
from game.ui.tip_delay import TipDelay

_INPUT: Final = {
    pygame.MOUSEMOTION,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.MOUSEWHEEL,
    pygame.WINDOWLEAVE,
    pygame.WINDOWFOCUSLOST,
    pygame.KEYDOWN,
    pygame.TEXTEDITING,
    pygame.TEXTINPUT,
    pygame.DROPFILE,
}
_CONFIRMING_KEYS: Final = (pygame.K_SPACE, *ENTER_KEYS)
_FADE_SECONDS: Final = 0.2


class Scene(ABC):
    """One screen. It is drawn afresh whenever something may have changed."""

    is_overlay: ClassVar[bool] = False
    """The scenes below show through it, dimmed and stopped."""

    def __init__(self, stack: "SceneStack") -> None:
        self.stack = stack
        self.focus = Focus(stack.use)
        self.opened_by_key = ""
        """The shortcut of the control that opened this overlay, which also closes it."""
        self.music = ""
        """The piece that plays while this scene is at the bottom of the stack."""

    @property
    def side_room(self) -> float:
        """What it needs to the right of the usual screen, which shrinks to make way."""
        return 0

    @property
    def foot_room(self) -> float:
        """The same, below the usual screen."""
        return 0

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

    def reword(self) -> None:  # noqa: B027
        """The language has changed, so any text that it has kept must be made again."""

    def close(self) -> None:  # noqa: B027
        """It has left the stack for good."""


class SceneStack:
    def __init__(self, surface: Surface) -> None:
        self.speaker = Speaker()
        self.double_press = DoublePressGuard()
        """A scene arms it when a press has made a move."""
        self.text_size = 1.0
        self.reduced_motion = False
        self.has_focus = True
        """The window is the one that the player is using."""
        self.ambient_clock = AmbientClock()
        self.shortcuts: dict[int, Callable[[], object]] = {}
        """Keys that work on every screen."""
        self.on_file_dropped: Callable[[Path], object] = lambda _path: None
        self.scenes: list[Scene] = []
        self.canvas = Canvas.for_window(surface)
        """The last frame."""
        self._painter = DirtyRectPainter(surface)
        self._prewarmer = Prewarmer()
        self.is_stale = True
        self.needs_flip = False
        """The last frame has yet to reach the screen. Input can cause one to be drawn too."""
        self.skips_frame = False
        """Drawing waits for one turn of the loop."""
        self._fading_frame: Surface | None = None
        self._fade_left = 0.0
        self._dimmed_background: Surface | None = None
        self._pointer: Point | None = None
        """In pixels, since two scenes may differ in scale."""
        self._key_changed_scene = False
        """The key's letter comes next, and must not be typed into the screen that it opened."""
        self._tip_delay = TipDelay()
        self._notice: Notice | None = None

    @property
    def notice(self) -> Text:
        return self._notice.text if self._notice else ""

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

    def notify(self, text: Text, *, is_good_news: bool = False) -> None:
        """Show a warning, or good news, over any screen, for long enough to read it."""
        self._notice, self.is_stale = Notice(text, is_good_news), True

    def use(self, control: Control) -> None:
        if self.double_press.is_second_press:
            return
        if control is self.scene.focus.tooltip_target and (control.press or control.why_not):
            self._tip_delay.note_press(control)
        if control.why_not:
            self.speaker.play("refuse")
            self._notice, self.is_stale = Notice(control.why_not, refused_id=control.id), True
        elif control.press:
            if self._notice and self._notice.refused_id:
                self._notice = None
            self.speaker.play("click", 0.7)
            below = list(self.scenes)
            control.press()
            if self.scenes[:-1] == below and self.scenes and self.scene.is_overlay:
                self.scene.opened_by_key = control.key

    def reword(self) -> None:
        for scene in self.scenes:
            scene.reword()
        self.resize(self.canvas.surface)  # Cached pictures have text in them.

    def resize(self, surface: Surface) -> None:
        for cache in CACHES:
            cache.reset(surface.size)
        self.canvas = Canvas.for_window(surface)
        self._fading_frame, self._prewarmer = None, Prewarmer()
        for scene in self.scenes:
            scene.focus.release()
        self.refresh()

    def refresh(self) -> None:
        """Draw everything again, also the scenes under an overlay."""
        self._painter = DirtyRectPainter(self.canvas.surface)
        self._dimmed_background, self.is_stale = None, True

    def handle(self, event: Event) -> None:
        """Take an event whose position, if it has one, is in the surface's pixels."""
        if not self.scenes or event.type not in _INPUT:
            return
        self.ambient_clock.wake()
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
                self._pointer = event.pos
                self.is_stale |= focus.point_at(self.canvas.to_design(event.pos))
                return
            case pygame.WINDOWLEAVE:
                self._pointer = None
                focus.point_at(None)
            case pygame.WINDOWFOCUSLOST:
                # The button will be let go in another window, and this one will not be told.
                focus.release()
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._pointer, place = event.pos, self.canvas.to_design(event.pos)
                self.double_press.note(
                    Press(place=Canvas.for_window(self.canvas.surface).to_design(event.pos))
                )
                if not focus.button_down(place) and self._skip():
                    focus.release()
                if (new := focus.focused) and new.capture and new is not focused:
                    new.capture(event)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                focus.button_up(self.canvas.to_design(event.pos))
            case pygame.MOUSEBUTTONDOWN if (
                event.button == pygame.BUTTON_RIGHT and focus.is_dragging
            ):
                focus.release()
            case pygame.MOUSEWHEEL:
                focus.scroll(-event.y)
            case pygame.KEYDOWN:
                if not self._key_down(event):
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
        self.double_press.advance(seconds)
        self.is_stale |= self._tip_delay.advance(self.scene.focus.tooltip_target, seconds)
        if self._fading_frame:
            self._fade_left -= seconds
            self._fading_frame = self._fading_frame if self._fade_left > 0 else None
            self.is_stale = True
        if self._notice:
            self.is_stale |= self._notice.advance(seconds)
            self._notice = self._notice if self._notice.seconds_left > 0 else None
        has_changed = self.scene.update(seconds)
        self.is_stale |= has_changed

    def draw(self) -> None:
        scene, started_at = self.scene, time.perf_counter()
        c = self._new_canvas(self.canvas.surface, scene, scene.focus)
        if self._pointer and c.bounds != self.canvas.bounds:
            scene.focus.pointer = c.to_design(self._pointer)
        if scene.is_overlay:
            c.stamp(self._draw_dimmed_background())
        with c.enlarged():
            scene.draw(c)
        self.canvas = c
        self.is_stale, self.needs_flip = scene.focus.set_controls(c.controls), True
        if control := scene.focus.tooltip_target:
            if scene.focus.by_keys:
                tips.focus_ring(c, control)
            if self._tip_delay.is_due(control):
                tips.explain(c, control)
        if self._fading_frame:
            c.stamp(self._fading_frame, alpha=self._fade_left / _FADE_SECONDS)
        if self._notice and not self._notice.is_true(scene.focus):
            self._notice = None
        if self._notice:
            self._notice.draw(c)
        self._painter.show(c.stamps, c.shake)
        self._prewarmer.finish_frame(c, started_at)
        for cache in CACHES:
            cache.trim(c.stamps)

    def move_scenery(self, seconds: float) -> bool:
        """Let ambient time pass. True if that alone has changed the picture."""
        clock = self.ambient_clock
        if self.reduced_motion or not self.has_focus or not clock.advance(seconds) or self.is_stale:
            return False
        if stamps := self.canvas.stamps_at(clock.seconds):
            self._painter.show(stamps)
        return bool(stamps)

    def cut_transition(self) -> None:
        """Leave no trace of the last screen, as when it showed a secret."""
        self._fading_frame = None

    def draw_settled(self) -> None:
        """Draw the top scene with no transition left over."""
        self.cut_transition()
        self.draw()

    def _key_down(self, event: Event) -> bool:
        """True if the key did something."""
        scene, is_held = self.scene, getattr(event, "is_held", False)
        key = pygame.K_RETURN if event.key in ENTER_KEYS else event.key
        self.double_press.note(Press(key, is_held=is_held))
        if key in self.shortcuts:
            self.shortcuts[key]()
        elif key == pygame.K_ESCAPE and scene.focus.is_dragging:
            scene.focus.release()
        elif not (key in _CONFIRMING_KEYS and self._skip()):
            is_opener = KEY_NAMES.get(key) == scene.opened_by_key and not is_held
            if is_opener and not scene.focus.with_key(scene.opened_by_key):
                event = Event(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=event.mod)
            return scene.focus.key_down(event) or self._skip()
        return True

    def _skip(self) -> bool:
        if has_skipped := self.scene.skip():
            self._guard_next_screen()
        return has_skipped

    def _guard_next_screen(self) -> None:
        """A click, Enter or Space would press whatever comes next. A shortcut has one meaning."""
        press = self.double_press.press
        if press and (press.key is None or press.key in _CONFIRMING_KEYS):
            self.double_press.arm()

    def _new_canvas(self, surface: Surface, scene: Scene, focus: Focus | None) -> Canvas:
        c = Canvas.for_window(surface, focus, scene.side_room, scene.foot_room)
        c.text_size, c.reduced_motion = self.text_size, self.reduced_motion
        c.ambient_seconds = self.ambient_clock.seconds
        c.follow(self.canvas)
        return c

    def _draw_dimmed_background(self) -> Surface:
        if self._dimmed_background is None:
            base = next(scene for scene in reversed(self.scenes) if not scene.is_overlay)
            c = self._new_canvas(Surface(self.canvas.surface.size), base, None)
            with c.enlarged():
                base.draw(c)
            self._dimmed_background = c.finish()
            self._dimmed_background.fill("#55585E", special_flags=pygame.BLEND_RGB_MULT)
        return self._dimmed_background

    def _change(self, scenes: list[Scene]) -> None:
        old, self.scenes = self.scenes, scenes
        for scene in reversed(old):
            scene.focus.release()
            if scene not in scenes:
                scene.close()
        if not scenes:
            return
        self.speaker.music.piece = scenes[0].music
        if old:
            self._guard_next_screen()
            self._fading_frame, self._fade_left = with_alpha(self.canvas.surface), _FADE_SECONDS
            self.scene.focus.by_keys = old[-1].focus.by_keys
        self.scene.focus.pointer = self._pointer and self.canvas.to_design(self._pointer)
        self.refresh()
        self.scene.enter()
