"""The page that lists the controls."""

from game.scenes.common.app import App
from game.scenes.common.dialog import form_card
from game.scenes.common.screen import Overlay
from game.text import Text, tr, tr_in
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.keys import key_label
from game.ui.layout import Column, Form, Framed, Item, Paragraph, Row
from game.ui.typeset import INKED, LABEL

_HEADING = LABEL.but(26, palette.INK)


class ControlsScene(Overlay):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._form = Form("controls", tr("Controls"))

    def announcement(self) -> Text:
        return tr("The controls. Press F2 to hear them.")

    def description(self) -> list[Text]:
        return [tr("{task}: {keys}", task=task, keys=keys) for task, _, keys, _ in _controls()]

    def draw(self, c: Canvas) -> None:
        headings = (tr_in("do what", "To"), tr("Mouse"), tr("Keys"), tr("Gamepad"))
        rows = [_row(number, texts) for number, texts in enumerate([headings, *_controls()])]
        form_card(c, self._form, Column(rows, 0), tr("Controls"), [self.done()], 1500)


def _controls() -> list[tuple[str, str, str, str]]:
    """Each task, and how the mouse, the keys and a gamepad do it."""
    space, click, settings = key_label("Space"), tr("Click"), tr("Settings")
    return [
        (tr("Move about"), tr("Point"), tr("Arrows, Tab"), tr("Stick, pad, LB, RB")),
        (tr("Choose"), tr("Click or drag"), space, "A"),
        (tr("Press the gold button"), click, key_label("Enter"), tr("X or Start")),
        (tr("Go back, or pause"), tr("Back, Menu"), key_label("Esc"), "B"),
        (tr("Skip an animation"), click, space, "A"),
        (tr("Have a thing explained"), tr("Rest on it"), tr("Move to it"), tr("Move to it")),
        (tr("Scroll"), tr("Wheel"), tr("Page Up, Page Down"), tr("Right stick")),
        (tr("Undo, hint, rules, log"), tr("Top bar"), tr("U, H, R, L"), tr("Top bar; Y is hint")),
        (tr("Hear the whole screen"), "", "F2", tr("Press the left stick")),
        (tr("Hear the focused thing"), "", "F3", tr("Press the right stick")),
        (tr("Let secrets be spoken"), "", tr("F4, until you pass on"), ""),
        (tr("Switch speech on or off"), settings, "F5", settings),
        (tr("Fill the screen"), settings, tr("F11 or Alt+Enter"), settings),
    ]


def _row(number: int, texts: tuple[str, ...]) -> Item:
    def stripe(c: Canvas, box: Box) -> None:
        if number % 2:
            c.box(box, "#A9793A", 8, alpha=0.14)

    cells = [
        Paragraph(text, INKED if number and column else _HEADING, middle=True)
        for column, text in enumerate(texts)
    ]
    return Framed(Row(cells, gap=28), stripe, (14, 11))
