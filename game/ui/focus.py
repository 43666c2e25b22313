"""One screen's pointer and keyboard focus, and what input does to its controls."""

import math
from collections.abc import Callable
from typing import Final

import pygame
from pygame import Event

from game.ui.controls import Control, ControlState
from game.ui.geometry import Box, Point
from game.ui.keys import ARROWS, ENTER_KEYS, KEY_NAMES, is_command

_PAGE_NOTCHES: Final = {pygame.K_PAGEUP: -6, pygame.K_PAGEDOWN: 6}
_DRAG_DISTANCE: Final = 14
_MODIFIERS: Final = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI | pygame.KMOD_MODE


class Focus:
    def __init__(self, use: Callable[[Control], None] = lambda _control: None) -> None:
        self.controls: list[Control] = []
        """As last drawn, from the back to the front."""
        self.pointer: Point | None = None
        self.by_keys = False
        """The keys were used last, so the focus ring shows and the pointer is ignored."""
        self.focused_id = ""
        self._hovered_id = ""
        self._pointed_id = ""
        """What the pointer last moved on. A control that slides under it shows no tip."""
        self._held_id = ""
        self._held_at: Point = (0, 0)
        self.is_dragging = False
        self._use = use

    @property
    def focused(self) -> Control | None:
        return self.find(self.focused_id)

    @property
    def tooltip_target(self) -> Control | None:
        """The control whose tip is wanted."""
        if self.is_dragging:
            return None
        if self.by_keys:
            return self.focused
        return self.find(self._hovered_id) if self._hovered_id == self._pointed_id else None

    def find(self, control_id: str) -> Control | None:
        return next((control for control in self.controls if control.id == control_id), None)

    def with_key(self, key: str | None) -> Control | None:
        return next((control for control in reversed(self.controls) if control.key == key), None)

    def touch(self, control_id: str) -> ControlState:
        is_held = control_id == self._held_id
        return ControlState(
            hovered=not self.by_keys and control_id == self._hovered_id,
            focused=self.by_keys and control_id == self.focused_id,
            pressed=is_held and control_id == self._hovered_id,
            dragged_to=self.pointer if is_held and self.is_dragging else None,
        )

    def drag_position(self, *control_ids: str) -> Point | None:
        """Where the pointer is, if it is dragging one of these."""
        return self.pointer if self.is_dragging and self._held_id in control_ids else None

    def is_held(self, control_id: str) -> bool:
        """Whether the mouse button went down on it, and the press has not ended since."""
        return control_id == self._held_id

    def set_controls(self, controls: list[Control]) -> bool:
        """Take a new frame's controls. True if another one now lies under the resting pointer."""
        self.controls = controls
        before, under = self._hovered_id, self._under_pointer()
        self._hovered_id = under.id if under else ""
        self._report_touches()
        return self._hovered_id != before

    def point_at(self, pointer: Point | None) -> bool:
        """Follow the mouse. True if the screen has to change."""
        was_by_keys = self.by_keys
        self.pointer, self.by_keys = pointer, False
        held = self.find(self._held_id)
        if held and pointer:
            if held.slide:
                held.slide(pointer)
            elif held.drop and math.dist(pointer, self._held_at) > _DRAG_DISTANCE:
                self.is_dragging = True
        has_moved_on = self.set_controls(self.controls)
        self._pointed_id = self._hovered_id
        if has_moved_on and (under := self._under_pointer()) and under.on_focus:
            under.on_focus()
        return has_moved_on or was_by_keys or held is not None

    def button_down(self, pointer: Point) -> bool:
        """True if the press landed on a control that does something."""
        self.point_at(pointer)
        under = self._under_pointer()
        self._held_id = under.id if under else ""
        self.focused_id = under.id if under and under.focusable else ""
        self._held_at, self.is_dragging = pointer, False
        if under and under.slide:
            under.slide(pointer)
        return bool(under and (under.is_live or under.slide))

    def button_up(self, pointer: Point) -> None:
        self.point_at(pointer)
        held, was_dragging = self.find(self._held_id), self.is_dragging
        self.release()
        if held and held.drop and was_dragging:
            held.drop(pointer)
        elif held and held.id == self._hovered_id:
            self._use(held)

    def release(self) -> None:
        """Cancel a press or a drag."""
        self._held_id, self.is_dragging = "", False
        self._report_touches()

    def scroll(self, notches: float) -> bool:
        areas = [control for control in self.controls if control.scroll]
        pointed = [area for area in areas if self.pointer and area.box.holds(self.pointer)]
        if areas and (scroll := (pointed or areas)[-1].scroll):
            scroll(notches)
        return bool(areas)

    def key_down(self, event: Event) -> bool:
        """True if the key meant something here."""
        focused = self.focused if self.by_keys else None
        if event.key == pygame.K_z and is_command(event.mod) and (undo := self.find("undo")):
            self._use(undo)
        elif event.mod & _MODIFIERS:
            return False
        elif event.key in (pygame.K_LEFT, pygame.K_RIGHT) and focused and focused.adjust:
            focused.adjust(ARROWS[event.key][0])
        elif shortcut := self.with_key(KEY_NAMES.get(event.key)):
            self._use(shortcut)
        elif event.key == pygame.K_TAB:
            self._tab(-1 if event.mod & pygame.KMOD_SHIFT else 1)
        elif event.key in ARROWS:
            self._step(ARROWS[event.key])
        elif event.key in _PAGE_NOTCHES:
            return self.scroll(_PAGE_NOTCHES[event.key])
        elif event.key in (*ENTER_KEYS, pygame.K_SPACE):
            return self._confirm(focused, is_enter=event.key in ENTER_KEYS)
        else:
            return False
        return True

    def move_to(self, control: Control) -> None:
        self.focused_id, self.by_keys = control.id, True
        if control.on_focus:
            control.on_focus()

    def _confirm(self, focused: Control | None, is_enter: bool) -> bool:
        primary = next((control for control in self.controls if control.primary), None)
        if focused and not (focused.press or focused.why_not):
            focused = None
        if is_enter and primary and primary.is_live and not (focused and focused.is_button):
            focused = None
        if target := focused or primary:
            self._use(target)
        return target is not None

    def _tab_order(self) -> list[Control]:
        """What can be done comes before what can only be read."""
        stops = [control for control in self.controls if control.focusable]
        return sorted(stops, key=lambda control: not control.is_live)

    def _tab(self, direction: int) -> None:
        order = [control for control in self._tab_order() if control.is_tab_stop]
        ids = [control.id for control in order]
        if self.focused_id in ids:
            self.move_to(order[(ids.index(self.focused_id) + direction) % len(order)])
        elif order:
            self.move_to(order[0 if direction > 0 else -1])

    def _step(self, direction: tuple[int, int]) -> None:
        start = self.focused
        if start is None:
            self._tab(1)
            return
        if start.scroll and direction[1] and start.scroll(2 * direction[1]):
            return
        ahead = [
            (cost, control)
            for control in self._tab_order()
            if (cost := _distance(start.whole, control.whole, direction)) is not None
        ]
        # A list is walked to its end before the focus leaves it.
        ahead = [
            pair for pair in ahead if start.scrolls_in and pair[1].scrolls_in == start.scrolls_in
        ] or ahead
        self.move_to(min(ahead, key=lambda pair: pair[0])[1] if ahead else start)

    def _report_touches(self) -> None:
        for control in self.controls:
            if control.on_touch:
                control.on_touch(self.touch(control.id))

    def _under_pointer(self) -> Control | None:
        pointer = self.pointer
        if pointer is None:
            return None
        return next((c for c in reversed(self.controls) if c.box.holds(pointer)), None)


def _distance(start: Box, end: Box, direction: tuple[int, int]) -> float | None:
    """How far `end` lies that way, with sideways gaps counting extra; None if it does not."""
    dx, dy = end.cx - start.cx, end.cy - start.cy
    if direction[0]:
        along, drift, overlap = dx * direction[0], abs(dy), (start.h + end.h) / 2
        gap = along - (start.w + end.w) / 2
    else:
        along, drift, overlap = dy * direction[1], abs(dx), (start.w + end.w) / 2
        gap = along - (start.h + end.h) / 2
    if along < 8:
        return None
    return max(gap, 0) + 0.1 * along + 3 * max(0, drift - overlap + 8) + 0.2 * drift
