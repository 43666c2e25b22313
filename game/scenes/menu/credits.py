"""Who made the games, the type and the pictures."""

from typing import Final

from game import __version__
from game.scenes.common.app import App
from game.scenes.common.dialog import form_card
from game.scenes.common.screen import Overlay
from game.text import Message, Text, tr
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.layout import Column, Form, Paragraph
from game.ui.typeset import HEADING, INKED

CREDITS: Final = (
    (
        Message("The games"),
        Message(
            "**Hands Off Me Booty!** is by Bradley Crouch. Die Race 2000, The Last Castle,"
            " Quarreling Corsairs and One Clip Wonder are adapted from short designs by hobby"
            " designers. None of the designers has endorsed or licensed this edition."
        ),
    ),
    (
        Message("Type"),
        Message(
            "**Fira Sans** (the Mozilla Foundation and Telefónica), **Fraunces** (the Fraunces"
            " Project Authors) and **Noto Sans** (the Noto Project Authors), under the SIL Open"
            " Font License."
        ),
    ),
    (
        Message("Card pictures and emoji"),
        Message(
            "**Twemoji**, by Twitter, Inc. and other contributors, under CC BY 4.0. Some are shown"
            " with an outline added."
        ),
    ),
    (
        Message("Music and sound"),
        Message("Written for this game, and played by its own synthesiser."),
    ),
    (
        Message("Translations"),
        Message("Made by a language model. No native speaker has reviewed them."),
    ),
    (
        Message("Made with"),
        Message("Python, pygame-ce, pygame-gui, SDL, Babel, Prism, python-bidi and others."),
    ),
)


class CreditsScene(Overlay):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._form = Form("credits", tr("Credits"))

    def announcement(self) -> Text:
        return tr("Credits")

    def draw(self, c: Canvas) -> None:
        heading = HEADING.but(colour=palette.INK)
        sections = [
            Column([Paragraph(str(title), heading), Paragraph(text.say(), INKED)], 12)
            for title, text in CREDITS
        ]
        title = tr("Rogues’ Table {version}", version=__version__)
        form_card(c, self._form, Column(sections, 36), title, [self.done()], 1400)
