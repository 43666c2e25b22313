"""A scene that belongs to this app."""

from typing import TYPE_CHECKING, ClassVar

from game.text import Text
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.scene_stack import Scene
from game.ui.typeset import GILT, NOTE
from game.ui.widgets import Action

if TYPE_CHECKING:
    from game.scenes.app import App


class Screen(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app.stack)
        self.app = app

    def announcement(self) -> Text:
        """What is read aloud when it comes up, and again when this changes."""
        return ""

    def description(self) -> list[Text]:
        """What is read aloud on request. By default, all that is written on the screen."""
        return [written.text for written in self.stack.canvas.written]

    def is_confidential(self) -> bool:
        """Whether others in the room must not overhear what is on it."""
        return False

    def is_public(self, control: Control) -> bool:
        """Whether a control of a confidential screen may be read aloud all the same."""
        return False

    def discreet_announcement(self) -> Text:
        return ""

    def back(self, label: str = "Back") -> Action:
        return Action(label, self.stack.pop, "Esc")


class Overlay(Screen):
    is_overlay: ClassVar[bool] = True


def sheet(c: Canvas, box: Box, title: Text, note: Text, actions: list[Action]) -> Box:
    """A large panel with a gilt title above and buttons below. Returns the room between."""
    widgets.panel(c, box, radius=26)
    inner = box.inset(44, 0)
    with c.enlarged(False):
        used = c.text(
            title, inner.part(0, 30, inner.w * (0.55 if note else 1), 76), GILT, may_cut=True
        )
        widgets.button_row(c, actions, Box(inner.x, box.bottom - 106, inner.w, 72))
    c.text(
        note,
        Box(used.right + 30, box.y + 54, inner.right - used.right - 30, 44),
        NOTE.but(24),
        "right",
    )
    c.box(inner.part(0, 122, inner.w, 1.5), palette.BRASS, alpha=0.35)
    return inner.part(0, 144, inner.w, box.h - 144 - 128)
