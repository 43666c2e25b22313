"""A question or a message in front of another screen."""

from game.scenes.common.app import App
from game.scenes.common.screen import Overlay
from game.text import Text, joined
from game.ui import buttons, palette, widgets
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.geometry import SCREEN, Box
from game.ui.layout import Form, Item, Paragraph
from game.ui.typeset import HEADING, INKED

_MOST_ROOM = 790


class Dialog(Overlay):
    def __init__(self, app: App, title: str, text: Text, actions: list[Action]) -> None:
        super().__init__(app)
        self.title, self.text, self.actions = title, text, actions
        self._form = Form("text")

    def announcement(self) -> Text:
        return joined([self.title, self.text], "\n")

    def draw(self, c: Canvas) -> None:
        form_card(c, self._form, Paragraph(self.text, INKED.but(28)), self.title, self.actions)


def card(c: Canvas, title: Text, height: float, actions: list[Action], width: float = 900) -> Box:
    """A parchment card in the middle of the screen, with `height` of room for its content."""
    box = Box.around(SCREEN.centre, width + 88, height + 236)
    widgets.panel(c, box, light=True, radius=22)
    c.text(title, box.part(44, 28, width, 56), HEADING.but(40, palette.INK), may_cut=True)
    buttons.button_row(c, actions, Box(box.x + 44, box.bottom - 104, width, 70))
    return box.part(44, 104, width, height)


def form_card(
    c: Canvas, form: Form, item: Item, title: Text, actions: list[Action], width: float = 900
) -> None:
    """A `card` as high as its content needs or the screen allows."""
    height = min(_MOST_ROOM, item.height(c, width) + 8)
    form.draw(c, card(c, title, height, actions, width), item)
