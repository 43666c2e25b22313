"""Two pages to read: the controls, and the credits."""

from typing import Final

from game import __version__
from game.scenes.common.dialog import card
from game.scenes.common.screen import Overlay
from game.text import Text, say
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.typeset import HEADING, INKED, LABEL
from game.ui.widgets import Action

CONTROLS: Final = (
    ("To", "Mouse", "Keys", "Gamepad"),
    ("Move about", "Point", "Arrows, Tab", "Stick, pad, LB, RB"),
    ("Choose", "Click or drag", "Space", "A"),
    ("Press the gold button", "Click", "Enter", "X or Start"),
    ("Go back, or pause", "Back, Menu", "Esc", "B"),
    ("Skip an animation", "Click", "Space", "A"),
    ("Have a thing explained", "Rest on it", "Move to it", "Move to it"),
    ("Scroll", "Wheel", "Page Up, Page Down", "Right stick"),
    ("Undo, hint, rules, log", "Top bar", "U, H, R, L", "Top bar; Y is hint"),
    ("Hear the whole screen", "", "F2", "Press the left stick"),
    ("Hear the focused thing", "", "F3", "Press the right stick"),
    ("Let secrets be spoken", "", "F4, until you pass on", ""),
    ("Switch speech on or off", "Settings", "F5", "Settings"),
    ("Fill the screen", "Settings", "F11 or Alt+Enter", "Settings"),
)

CREDITS: Final = (
    (
        "The games",
        "**Hands Off Me Booty!** is by Bradley Crouch. Die Race 2000, The Last Castle, Quarreling"
        " Corsairs and One Clip Wonder are adapted from short designs by hobby designers. None of"
        " the designers has endorsed or licensed this edition.",
    ),
    (
        "Type",
        "**Fira Sans** (the Mozilla Foundation and Telefónica), **Fraunces** (the Fraunces Project"
        " Authors) and **Noto Sans** (the Noto Project Authors), under the SIL Open Font License.",
    ),
    (
        "Card pictures and emoji",
        "**Twemoji**, by Twitter, Inc. and other contributors, under CC BY 4.0. Some are shown with"
        " an outline added.",
    ),
    ("Made with", "Python, pygame-ce, pygame-gui and SDL."),
)


class ControlsScene(Overlay):
    def announcement(self) -> Text:
        return "The controls. Press F2 to hear them."

    def description(self) -> list[Text]:
        return [f"{row[0]}: {row[2]}" for row in CONTROLS[1:]]

    def draw(self, c: Canvas) -> None:
        room = card(
            c, "Controls", 740, [Action("Close", self.stack.pop, "Esc", primary=True)], 1500
        )
        for number, (texts, row) in enumerate(zip(CONTROLS, room.rows(len(CONTROLS)), strict=True)):
            if number % 2:
                c.box(row, "#A9793A", 8, alpha=0.14)
            for column, (text, cell) in enumerate(zip(texts, row.columns(4), strict=True)):
                is_heading = not number or not column
                c.text(text, cell.inset(14, 4), LABEL.but(26, palette.INK) if is_heading else INKED)


class CreditsScene(Overlay):
    def announcement(self) -> Text:
        return "Credits"

    def draw(self, c: Canvas) -> None:
        close = Action("Close", self.stack.pop, "Esc", primary=True)
        room = card(c, f"Rogues’ Table {__version__}", 680, [close], 1400)
        for (title, text), row in zip(CREDITS, room.rows(len(CREDITS), 16), strict=True):
            c.text(title, row._replace(h=40), HEADING.but(colour=palette.INK))
            c.paragraph(say(text), row.part(0, 48, row.w, row.h - 48), INKED)
