"""Every card of a game, with a search."""

import math
import re
import unicodedata
from collections.abc import Sequence
from functools import partial
from typing import Final

from game.scenes.common.app import App
from game.scenes.common.screen import Overlay, sheet
from game.scenes.common.spelling import SpellingScene
from game.tables.cards import Look, Pose
from game.tables.presentation import ListedCard
from game.text import (
    Text,
    tr,
    tr_n,
)
from game.ui import pickers
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.forms import Entry
from game.ui.geometry import Box
from game.ui.scroll import Scroller
from game.ui.typeset import BODY

_COLUMNS: Final = 5
_CELL: Final = (238, 286)
_CLOSE_UP_WIDTH: Final = 520
_LONGEST_SEARCH: Final = 40


def search(cards: Sequence[ListedCard], query: str) -> list[ListedCard]:
    """The cards on which every word of the query begins a word. Matching names come first."""
    words = _words(query).split()

    def has_all(text: str) -> bool:
        plain = f" {_words(text)}"
        return all(f" {word}" in plain for word in words)

    found = [each for each in cards if has_all(f"{each.name} {each.text}")]
    return sorted(found, key=lambda each: not has_all(each.name))


class CardBrowserScene(Overlay):
    def __init__(self, app: App, cards: Sequence[ListedCard]) -> None:
        super().__init__(app)
        self._cards = cards
        self._decks = [tr("All"), *dict.fromkeys(each.deck for each in cards)]
        self._deck = 0
        self._entry = Entry("search", tr("Search"), "", _LONGEST_SEARCH)
        self._scroller = Scroller("cards")
        self._searched = ("", 0)
        self.found = list(cards)
        self._chosen = 0
        self.focus.focused_id = self._entry.id

    def announcement(self) -> Text:
        return tr_n("{count} card", "{count} cards", len(self.found))

    def description(self) -> list[Text]:
        return [self.announcement(), *(each.text for each in self.found[self._chosen :][:1])]

    def draw(self, c: Canvas) -> None:
        self._search()
        clear = Action(
            tr("Clear"),
            self._clear,
            why_not="" if self._entry.text else tr("The search is empty."),
            id="clear",
        )
        actions = [clear, Action(tr("Close"), self.stack.pop, "Esc", primary=True, id="close")]
        note = tr_n(
            "{found} of {count} card",
            "{found} of {count} cards",
            len(self._cards),
            found=len(self.found),
        )
        room = sheet(c, Box(40, 28, 1840, 1026), tr("The cards"), note, actions)
        left = room._replace(w=room.w - _CLOSE_UP_WIDTH - 12)
        self._entry.draw(
            c,
            left.part(0, 0, 480, 60),
            tr("Search names, tags and rules"),
            lambda: self.stack.push(SpellingScene(self.app, self._entry)),
        )
        tabs, choose = left.part(496, 0, left.w - 506, 60), partial(setattr, self, "_deck")
        pickers.segmented(c, "deck", tabs, tr("Deck"), self._decks, self._deck, choose)
        self._draw_grid(c, left.part(0, 72, left.w, left.h - 72))
        if not self.found:
            c.text(tr("No card has all of those words."), left, BODY.but(30), "centre")
            return
        card, stand = self.found[self._chosen].close_up, room.inset(0, 16)
        scale = min(_CLOSE_UP_WIDTH / card.w, stand.h / card.h, 1.3)
        centre = room.right - _CLOSE_UP_WIDTH / 2 + 8, stand.cy
        card.draw_large(c, Box.around(centre, card.w * scale, card.h * scale))

    def _search(self) -> None:
        if self._searched != (self._entry.text, self._deck):
            self._searched = self._entry.text, self._deck
            deck = self._decks[self._deck]
            among = [each for each in self._cards if not self._deck or each.deck == deck]
            self.found = search(among, self._entry.text)
            self._chosen, self._scroller.top = 0, 0

    def _clear(self) -> None:
        self._entry = Entry(self._entry.id, self._entry.label, "", _LONGEST_SEARCH)

    def _draw_grid(self, c: Canvas, box: Box) -> None:
        (w, h), rows = _CELL, math.ceil(len(self.found) / _COLUMNS)
        with self._scroller.showing(c, box, rows * h + 16) as in_sight:
            # One row beyond each end, so that the keys can step to it.
            first = max(0, int((in_sight.y - box.y) // h) - 1)
            shown = range(first * _COLUMNS, (first + int(box.h // h) + 4) * _COLUMNS)
            for index in shown[: max(0, len(self.found) - shown.start)]:
                row, column = divmod(index, _COLUMNS)
                self._draw_card(c, index, box.part(column * w, row * h + 8, w, h), in_sight)

    def _draw_card(self, c: Canvas, index: int, cell: Box, in_sight: Box) -> None:
        listed, pose = self.found[index], Pose((cell.cx, cell.cy + 6))
        choose = partial(self._choose, index, cell)
        box = listed.card.box(pose)
        c.control(Control(f"card:{index}", box, listed.text, choose, on_focus=choose))
        if cell.inset(-20).overlaps(in_sight):
            listed.card.draw(c, pose, Look.SELECTED if index == self._chosen else Look.PLAIN)

    def _choose(self, index: int, cell: Box) -> None:
        self._chosen = index
        if self.focus.by_keys:
            self._scroller.reveal(cell)


def _words(text: str) -> str:
    """Without case, accents or punctuation, so that "im" finds "I’m"."""
    plain = unicodedata.normalize("NFKD", text.casefold()).replace("-", " ")
    return " ".join(re.sub(r"[^\w\s]", "", plain).split())
