"""A scene that belongs to this app, and the large panel that most of them stand on."""

from typing import ClassVar

from game.scenes.common.app import App
from game.scenes.common.narrator import SpokenScene
from game.text import Text, tr
from game.ui import buttons, palette, widgets
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.geometry import SCREEN, Box
from game.ui.layout import Form, Item
from game.ui.typeset import GILT, NOTE

_MARGIN = 44
_HEADER, _FOOTER = 144, 128
_HIGHEST = 1026


class Screen(SpokenScene):
    def __init__(self, app: App) -> None:
        super().__init__(app.stack)
        self.app = app

    def back(self, label: str = "") -> Action:
        return Action(label or tr("Back"), self.stack.pop, "Esc", id="back")

    def done(self, label: str = "") -> Action:
        """The gold button of a screen that only has to be closed."""
        return Action(label or tr("Close"), self.stack.pop, "Esc", primary=True, id="close")


class Overlay(Screen):
    is_overlay: ClassVar[bool] = True


def sheet(c: Canvas, box: Box, title: Text, note: Text, actions: list[Action]) -> Box:
    """A large panel with a gilt title above and buttons below. Returns the room between."""
    widgets.panel(c, box, radius=26)
    inner = box.inset(_MARGIN, 0)
    with c.enlarged(False):
        used = c.text(
            title, inner.part(0, 30, inner.w * (0.55 if note else 1), 76), GILT, may_cut=True
        )
    _draw_buttons(c, box, actions)
    c.text(
        note,
        Box(used.right + 30, box.y + 54, inner.right - used.right - 30, 44),
        NOTE.but(24),
        "right",
    )
    c.box(inner.part(0, 122, inner.w, 1.5), palette.BRASS, alpha=0.35)
    return inner.part(0, _HEADER, inner.w, box.h - _HEADER - _FOOTER)


def form_sheet(
    c: Canvas, form: Form, item: Item, width: float, title: Text, note: Text, actions: list[Action]
) -> None:
    """A `sheet` in the middle of the screen, as high as its content needs or the screen allows."""
    height = min(_HIGHEST, item.height(c, width - 2 * _MARGIN) + _HEADER + _FOOTER + 8)
    box = Box.around(SCREEN.centre, width, height)
    form.draw(c, sheet(c, box, title, note, []), item)
    _draw_buttons(c, box, actions)  # Last, so that Tab reaches the form first.


def _draw_buttons(c: Canvas, box: Box, actions: list[Action]) -> None:
    with c.enlarged(False):
        buttons.button_row(c, actions, box.part(_MARGIN, box.h - 106, box.w - 2 * _MARGIN, 72))
