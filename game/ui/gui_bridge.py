"""pygame-gui, themed to our look and writing with our fonts. It is slow to import."""

from typing import Any

import pygame
from pygame import Color, Rect, Surface
from pygame_gui import UIManager
from pygame_gui.core.interfaces.gui_font_interface import IGUIFontInterface
from pygame_gui.elements import UIHorizontalSlider, UITextEntryLine

from game.ui import fonts, palette
from game.ui.art import blank
from game.ui.fonts import Face

_CLEAR = "#00000000"


class Manager(UIManager):
    """Holds one element, which fills it. It is told where the pointer is, and never asks."""

    def __init__(self, size: tuple[int, int], scale: float) -> None:
        super().__init__(size, _theme(scale), enable_live_theme_updates=False)

    def _update_mouse_position(self) -> None:
        pass

    def _update_mouse_cursor(self) -> None:
        pass

    def entry(self, text: str, limit: int, size: int) -> UITextEntryLine:
        entry = UITextEntryLine(Rect((0, 0), self.window_resolution), manager=self)
        entry.font = _Font(size)
        entry.set_text_length_limit(limit)
        entry.set_text(text)
        entry.rebuild()  # type: ignore[no-untyped-call]
        entry.focus()  # type: ignore[no-untyped-call]
        entry.select_range, entry.edit_position = [0, len(text)], len(text)
        entry.cursor_has_moved_recently = True
        return entry

    def slider(self, percent: int) -> UIHorizontalSlider:
        rect = Rect((0, 0), self.window_resolution)
        return UIHorizontalSlider(rect, percent, (0, 100), manager=self, click_increment=10)


class _Font(IGUIFontInterface):
    """pygame-gui's own fonts have no fallback, and refuse letters that they lack."""

    underline = False
    underline_adjustment = 0.0

    def __init__(self, size: int) -> None:
        self._size = size
        self._height = round(size * 1.3)

    def size(self, text: str) -> tuple[int, int]:
        return self.get_rect(text).size

    def get_rect(self, text: str) -> Rect:
        return Rect(0, self._size, fonts.width(text, Face.DISPLAY, self._size), self._height)

    def get_metrics(self, text: str) -> list[tuple[int, int, int, int, int]]:
        widths = [self.get_rect(character).w for character in text]
        return [(0, width, 0, self._size, width) for width in widths]

    def get_point_size(self) -> int:
        return self._size

    def get_padding_height(self) -> int:
        return self._height - self._size

    def get_direction(self) -> int:
        return pygame.DIRECTION_LTR

    def render_premul(self, text: str, text_color: Color) -> Surface:
        return self.render_premul_to(text, text_color, self.size(text), (0, self._size))

    def render_premul_to(
        self,
        text: str,
        text_colour: Color,
        surf_size: tuple[int, int],
        surf_position: tuple[int, int],
    ) -> Surface:
        picture = blank(surf_size)
        colour = "#" + bytes(text_colour[:3]).hex()
        fonts.write(picture, text, Face.DISPLAY, self._size, colour, *surf_position)
        return picture.premul_alpha() if all(surf_size) else picture


def _theme(scale: float) -> dict[str, Any]:
    def rounded(radius: float, border: int) -> dict[str, str]:
        return {
            "shape": "rounded_rectangle",
            "shape_corner_radius": str(round(radius * scale)),
            "border_width": str(border),
            "shadow_width": "0",
        }

    return {
        "text_entry_line": {
            "colours": {
                "dark_bg": palette.WELL,
                "selected_bg": palette.SEA,
                "normal_text": palette.PARCHMENT,
                "selected_text": palette.WHITE,
                "text_cursor": palette.HOT,
                "normal_border": _CLEAR,
            },
            "misc": {"border_width": "0", "shadow_width": "0", "padding": "0,0"},
        },
        "horizontal_slider": {
            "colours": {"dark_bg": palette.WELL, "normal_border": palette.EDGE},
            "misc": rounded(14, 1)
            | {"enable_arrow_buttons": "0", "sliding_button_width": str(round(72 * scale))},
        },
        "horizontal_slider.#sliding_button": {
            "colours": {
                "normal_bg": palette.BRASS,
                "hovered_bg": palette.GOLD,
                "active_bg": palette.HOT,
                "selected_bg": palette.BRASS,
            },
            "misc": rounded(13, 0),
        },
    }
