"""The deck of ideas, the discards, and the Guess What slot."""

from functools import partial

from game.rules.clip.moves import Verb
from game.rules.clip.view import ClipView
from game.tables.cards import Card
from game.tables.clip import layout, outcome_wording
from game.tables.clip.display import Display, Forecast
from game.tables.clip.faces.guess_whats import (
    draw_slot,
    forecast_basis,
    large_guess_what,
)
from game.tables.clip.faces.ideas import idea_face
from game.tables.clip.faces.parts import card_back
from game.tables.clip.layout import BOLD, GUESS_WHAT, SOFT, VIOLET, VOID
from game.tables.clip.odds import odds_in_words
from game.tables.clip.selection import Selection
from game.tables.clip.wording import name_of
from game.text import joined, listed, number, tr, tr_n
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control
from game.ui.geometry import Box


def draw_idea_piles(c: Canvas, view: ClipView, selection: Selection | None) -> None:
    left = tr_n("{count} idea is in the deck.", "{count} ideas are in the deck.", view.ideas_left)
    deck = Control(
        "deck", layout.DECK, left, tip=joined([left, tr("Each turn begins with a draw.")])
    )
    _draw_pile(c, deck, card_back("idea") if view.ideas_left else None, number(view.ideas_left))

    discarded = [view.decks.ideas[idea] for idea in view.discards]
    tip = (
        tr("Discarded: {names}.", names=listed(map(name_of, discarded)))
        if discarded
        else tr("Nothing has been discarded in this video.")
    )
    discards = Control("discards", layout.DISCARDS, tr("Discards"), tip=tip)
    if selection and selection.idea:
        discards.press = partial(selection.make, Verb.DISCARD, selection.idea)
        discards.focusable = False
    _draw_pile(c, discards, idea_face(discarded[-1]) if discarded else None, tr("Bin"))


def draw_guess_what(c: Canvas, display: Display, selection: Selection | None) -> None:
    view, decks = display.view, display.view.decks
    slot = selection.slot if selection else display.slot
    control = Control("guess-what", GUESS_WHAT, tr("The next Guess What"), radius=20)
    if shown := view.waiting or next(reversed(view.video.flipped), None):
        control.label = outcome_wording.guess_what_text(decks, decks.guess_whats[shown])
        control.zoom = large_guess_what(decks, decks.guess_whats[shown]).zoom(1)
    if isinstance(slot, Forecast):
        control.tip = joined([forecast_basis(display, slot), odds_in_words(slot.odds)], "\n")
    c.control(control)
    if slot:
        draw_slot(c, display, slot, GUESS_WHAT)


def _draw_pile(c: Canvas, control: Control, top: Card | None, label: str) -> None:
    box = control.box
    c.control(control)
    c.box(box, VOID, 8, edge=SOFT, dash=7, alpha=0.6)
    if top:
        top.draw(c, layout.on_pile(box))
    _draw_tab(c, box, label)


@cached_draw
def _draw_tab(c: Canvas, box: Box, label: str) -> None:
    tab = Box.around((box.cx, box.bottom + 2), 60 * c.text_size, 28 * c.text_size)
    c.box(tab, VOID, tab.h / 2, edge=VIOLET)
    with c.enlarged():
        c.text(label, tab, BOLD, "centre")
