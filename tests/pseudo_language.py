"""A language with no plain Latin letter, so that any that is shown has bypassed the catalogue."""

import re
from contextlib import contextmanager
from functools import cache
from gettext import NullTranslations
from string import ascii_letters
from unittest.mock import patch

from game.text import messages
from game.text.languages import ENGLISH, LANGUAGES
from game.ui import typeset
from game.ui.cache import CACHES
from game.ui.canvas import Canvas
from translations.extract import gather

NAMES = ["Анна", "Борис", "Вера", "Глеб", "Даша", "Егор"]
_ACCENTED = str.maketrans(ascii_letters, "áþçðéƒĝĥíĵķĺµñóπøŕšţúνŵ×ýžÁßÇÐÉΓĜĤÍĴĶĹΜÑÓÞØŔŠŢÚΛŴΧÝŽ")
_KEYCAP = re.compile(r"^[A-Z]$|\bF\d+\b")


@cache
def catalogue():
    return gather()


def pseudo(template):
    pieces = re.split(r"(\{.*?\})", template)
    return "".join(each if each.startswith("{") else each.translate(_ACCENTED) for each in pieces)


class PseudoTranslations(NullTranslations):
    """It knows only what the extractor finds, as a real catalogue would."""

    def gettext(self, message):
        return self.pgettext(None, message)

    def pgettext(self, context, message):
        return pseudo(message) if catalogue().get(message, context) else message

    def ngettext(self, one, many, count):
        form = one if count == 1 else many
        return pseudo(form) if catalogue().get(one) else form


class Shown(set):
    """The texts that have been drawn, measured or offered to the voice. A test may add more."""

    def untranslated(self, *allowed):
        """`allowed` are texts of the test's own, such as a path."""
        texts = {str(text) for text in self}
        for own in allowed:
            texts = {text.replace(str(own), "") for text in texts}
        return sorted(text for text in texts if re.search("[A-Za-z]", _KEYCAP.sub("", text)))


@contextmanager
def pseudo_language():
    shown, fit, offer = Shown(), typeset.fit, Canvas.control

    def noting_fit(text, *args):
        shown.add(text)
        return fit(text, *args)

    def noting_offer(canvas, control):
        shown.update((control.label, control.tip, control.why_not))
        return offer(canvas, control)

    _install(PseudoTranslations(), "ru")
    try:
        with (
            patch.object(typeset, "fit", noting_fit),
            patch.object(Canvas, "control", noting_offer),
        ):
            yield shown
    finally:
        _install(NullTranslations(), LANGUAGES[ENGLISH].locale)


def _install(translations, locale):
    messages.install(translations, locale)
    for pictures in CACHES:
        pictures.reset((0, 0))
