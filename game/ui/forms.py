"""Text entries and sliders: pygame-gui elements inside our own focus system."""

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
from game.ui.geometry import Box, clamp
from game.ui.keys import ENTER_KEYS
from game.ui.typeset import NAME, NOTE, SMALLEST

if TYPE_CHECKING:
    from pygame_gui.elements import UIHorizontalSlider, UITextEntryLine

    from game.ui.gui_bridge import Manager

_LEAVING_KEYS: Final = (*ENTER_KEYS, pygame.K_TAB, pygame.K_ESCAPE, pygame.K_UP, pygame.K_DOWN)
_TYPED: Final = NAME.but(30)


def _on_one_line(text: str) -> str:
    return "".join(letter for letter in text if letter >= " ")


class _Field:
    """One pygame-gui element in a picture of its own, made again when its place changes."""

    def __init__(self, control_id: str, label: str) -> None:
        self.id, self.label = control_id, label
        self._manager: Manager | None = None
        self._rect: Rect | None = None

    def _renewed(self, c: Canvas, box: Box) -> "Manager | None":
        """An empty manager if the element has to be made, else None."""
        if self._rect == c.to_rect(box):
            return None
        from game.ui.gui_bridge import Manager

        self._rect = c.to_rect(box)
        self._manager = Manager(self._rect.size, c.scale)
        return self._manager

    def _forward(self, event: Event) -> None:
        if self._manager and self._rect:
            if hasattr(event, "pos"):
                inside = round(event.pos[0]) - self._rect.x, round(event.pos[1]) - self._rect.y
                event = Event(event.type, event.dict | {"pos": inside})
                self._manager.mouse_position = inside
            self._manager.process_events(event)
            self._manager.update(0)

    def _draw_element(self, c: Canvas) -> None:
        if self._manager and self._rect:
            self._manager.update(0)
            self._manager.draw_ui(picture := blank(self._rect.size))
            c.stamp(picture, self._rect.topleft)


class Entry(_Field):
    """A line of text. It is a live element only while it has the focus."""

    def __init__(self, control_id: str, label: str, text: str, limit: int) -> None:
        super().__init__(control_id, label)
        self.text, self.limit = text, limit
        self._element: UITextEntryLine | None = None

    def draw(
        self, c: Canvas, box: Box, hint: str = "", spell: Callable[[], object] | None = None
    ) -> None:
        """`spell` opens another way to write it, for somebody with no keyboard."""
        label = tr("{setting}: {value}", setting=self.label, value=self.text)
        c.control(Control(self.id, box, label, capture=partial(self._capture, spell)))
        widgets.well(c, box)
        room = box.part(16, 6, box.w - (68 if spell else 32), box.h - 12)
        if c.focus.focused_id == self.id:
            if manager := self._renewed(c, room):
                size = max(SMALLEST, round(min(_TYPED.size, room.h * 0.7) * c.scale))
                self._element = manager.entry(self.text, self.limit, size)
            self._draw_element(c)
        else:
            self._rect = self._manager = self._element = None
            c.text(self.text or hint, room, _TYPED if self.text else NOTE, may_cut=True)
        if spell:
            pencil = Box.around((box.right - 28, box.cy), 44, 44)
            tip = tr("Spell it on the screen")
            c.control(Control(f"{self.id}:spell", pencil, tip, spell, tip=tip, focusable=False))
            c.sprite("common/icon-pencil", pencil.centre)

    def _capture(self, spell: Callable[[], object] | None, event: Event) -> bool:
        if event.type == pygame.KEYDOWN and getattr(event, "from_gamepad", False):
            if spell and event.key == pygame.K_SPACE:
                spell()
                return True
            return False
        if event.type == pygame.KEYDOWN and event.key in _LEAVING_KEYS:
            return False
        if event.type == pygame.TEXTINPUT:
            event.text = _on_one_line(event.text)
        if self._element:
            self._forward(event)
            self.text = _on_one_line(self._element.get_text())
            if self.text != self._element.get_text():  # A line's end has been pasted.
                self._element.set_text(self.text)
                self._element.edit_position = len(self.text)
        return event.type in (pygame.KEYDOWN, pygame.TEXTINPUT)


class Slider(_Field):
    """A share from 0 to 1."""

    def __init__(self, control_id: str, label: str, change: Callable[[float], object]) -> None:
        super().__init__(control_id, label)
        self._change = change
        self._element: UIHorizontalSlider | None = None
        self._value = 0.0

    def draw(self, c: Canvas, box: Box, value: float) -> None:
        self._value = value
        label = tr("{setting}: {value}", setting=self.label, value=percent(value))
        c.control(Control(self.id, box, label, adjust=self._adjust, capture=self._capture))
        if manager := self._renewed(c, box):
            self._element = manager.slider(round(value * 100))
        self._draw_element(c)

    def _adjust(self, step: int) -> None:
        self._change(clamp(round(self._value + step / 10, 2)))
        self._rect = None

    def _capture(self, event: Event) -> bool:
        if self._element and hasattr(event, "pos"):
            self._forward(event)
            if (value := round(self._element.get_current_value()) / 100) != self._value:
                self._change(value)
        return False
