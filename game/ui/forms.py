"""Text entries and sliders."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Final

import pygame
from pygame import Event, Rect

from game.text import percent, tr
from game.ui import widgets
from game.ui.art import blank
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.editor_view import EditorView
from game.ui.focus import Focus
from game.ui.geometry import Box, clamp
from game.ui.keys import ENTER_KEYS, FUNCTION_KEYS
from game.ui.line_editor import LineEditor, on_one_line
from game.ui.typeset import NAME, NOTE, SMALLEST

if TYPE_CHECKING:
    from pygame_gui.elements import UIHorizontalSlider

_SCREEN_KEYS: Final = (
    *ENTER_KEYS,
    *FUNCTION_KEYS,
    pygame.K_TAB,
    pygame.K_ESCAPE,
    pygame.K_UP,
    pygame.K_DOWN,
    pygame.K_PAGEUP,
    pygame.K_PAGEDOWN,
)
"""A field leaves these to the screen that it is on."""
_TYPED: Final = NAME.but(30)


class Entry:
    """A line of text. It has an editor only while it has the focus."""

    def __init__(self, control_id: str, label: str, text: str, limit: int) -> None:
        self.id, self.label, self.text, self.limit = control_id, label, text, limit
        self._view: EditorView | None = None

    def draw(
        self, c: Canvas, box: Box, hint: str = "", spell: Callable[[], object] | None = None
    ) -> None:
        """`spell` opens another way to write it, for somebody with no keyboard."""
        label = tr("{setting}: {value}", setting=self.label, value=self.text)
        c.control(Control(self.id, box, label, capture=partial(self._capture, c.focus, spell)))
        widgets.well(c, box)
        room = box.part(16, 6, box.w - (68 if spell else 32), box.h - 12)
        if c.focus.focused_id == self.id:
            if self._view is None or self._view.editor.text != self.text:
                self._view = EditorView(LineEditor(self.text, self.limit))
            size = max(SMALLEST, round(min(_TYPED.size, room.h * 0.7) * c.scale))
            self._view.draw(c, room, size)
        else:
            self._view = None
            c.text(self.text or hint, room, _TYPED if self.text else NOTE, may_cut=True)
        if spell:
            pencil = Box.around((box.right - 28, box.cy), 44, 44)
            tip = tr("Spell it on the screen")
            c.control(Control(f"{self.id}:spell", pencil, tip, spell, tip=tip, focusable=False))
            c.sprite("common/icon-pencil", pencil.centre)

    def _capture(self, focus: Focus, spell: Callable[[], object] | None, event: Event) -> bool:
        if (view := self._view) is None:
            return False
        match event.type:
            case pygame.KEYDOWN if getattr(event, "from_gamepad", False):
                if not (spell and event.key == pygame.K_SPACE):
                    return False
                spell()
            case pygame.KEYDOWN if view.composition:
                pass  # Even Enter and Esc belong to the input method.
            case pygame.KEYDOWN if event.key not in _SCREEN_KEYS:
                view.editor.key_down(event.key, event.mod)
            case pygame.TEXTEDITING:
                view.composition, view.composition_caret = on_one_line(event.text), event.start
            case pygame.TEXTINPUT:
                view.composition = ""
                view.editor.insert(event.text)
            case pygame.MOUSEMOTION if view.is_selecting and focus.is_held(self.id):
                view.drag_to(event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                view.click(event.pos, event.dict.get("clicks", 1))
                return False
            case pygame.MOUSEBUTTONUP | pygame.WINDOWFOCUSLOST:
                view.is_selecting, view.composition = False, ""
                return False
            case _:
                return False
        self.text = view.editor.text
        return True


class Slider:
    """A share from 0 to 1: a pygame-gui element in a picture of its own."""

    def __init__(self, control_id: str, label: str, change: Callable[[float], object]) -> None:
        self.id, self.label, self._change = control_id, label, change
        self._element: UIHorizontalSlider | None = None
        self._rect = Rect()
        self._value = 0.0
        self._is_grabbed = False

    def draw(self, c: Canvas, box: Box, value: float) -> None:
        self._value = value
        label = tr("{setting}: {value}", setting=self.label, value=percent(value))
        capture = partial(self._capture, c.focus)
        c.control(Control(self.id, box, label, adjust=self._adjust, capture=capture))
        self._drop_if_cancelled(c.focus)
        if self._element is None or self._rect != c.to_rect(box):
            from game.ui.gui_bridge import Manager

            self._rect = c.to_rect(box)
            self._element = Manager(self._rect.size, c.scale).slider(round(value * 100))
        self._element.ui_manager.update(0)
        self._element.ui_manager.draw_ui(picture := blank(self._rect.size))
        c.stamp(picture, self._rect.topleft)

    def _adjust(self, step: int) -> None:
        self._change(clamp(round(self._value + step / 10, 2)))
        self._element = None

    def _drop_if_cancelled(self, focus: Focus) -> None:
        """The element would hold on to the pointer until it saw the button come up."""
        if self._is_grabbed and not focus.is_held(self.id):
            self._element, self._is_grabbed = None, False

    def _capture(self, focus: Focus, event: Event) -> bool:
        self._drop_if_cancelled(focus)
        if self._element and hasattr(event, "pos"):
            if event.type != pygame.MOUSEMOTION and event.button == pygame.BUTTON_LEFT:
                self._is_grabbed = event.type == pygame.MOUSEBUTTONDOWN
            inside = round(event.pos[0]) - self._rect.x, round(event.pos[1]) - self._rect.y
            manager = self._element.ui_manager
            manager.mouse_position = inside  # type: ignore[attr-defined]
            manager.process_events(Event(event.type, event.dict | {"pos": inside}))
            manager.update(0)
            if (value := round(self._element.get_current_value()) / 100) != self._value:
                self._change(value)
        return False
