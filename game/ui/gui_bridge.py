"""pygame-gui, themed to our look. It is slow to import."""

from typing import Any

from pygame import Rect
from pygame_gui import UIManager
from pygame_gui.elements import UIHorizontalSlider

from game.ui import palette


class Manager(UIManager):
    """Holds one element, which fills it. It is told where the pointer is, and never asks."""

    def __init__(self, size: tuple[int, int], scale: float) -> None:
        super().__init__(size, _theme(scale), enable_live_theme_updates=False)

    def _update_mouse_position(self) -> None:
        pass

    def _update_mouse_cursor(self) -> None:
        pass

    def slider(self, percent: int) -> UIHorizontalSlider:
        rect = Rect((0, 0), self.window_resolution)
        return UIHorizontalSlider(rect, percent, (0, 100), manager=self, click_increment=10)


def _theme(scale: float) -> dict[str, Any]:
    def rounded(radius: float, border: int) -> dict[str, str]:
        return {
            "shape": "rounded_rectangle",
            "shape_corner_radius": str(round(radius * scale)),
            "border_width": str(border),
            "shadow_width": "0",
        }

    return {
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
