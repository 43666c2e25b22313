"""The deck of ideas, the discards, and the Guess What slot."""

from collections.abc import Callable

from game.match.record import Seat
from game.rules.clip.decks import Decks
from game.rules.clip.view import ClipView
from game.tables.cards import Card
from game.tables.clip import layout, outcome_wording
from game.tables.clip.display import Display, Forecast, Slot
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
    _draw_deck(c, view.ideas_left)
    discard = selection.discard if selection and selection.idea else None
    _draw_discards(c, view.decks, view.discards, discard)


@cached_draw
def _draw_deck(c: Canvas, count: int) -> None:
    left = tr_n("{count} idea is in the deck.", "{count} ideas are in the deck.", count)
    deck = Control(
        "deck", layout.DECK, left, tip=joined([left, tr("Each turn begins with a draw.")])
    )
    _draw_pile(c, deck, card_back("idea") if count else None, number(count))


@cached_draw
def _draw_discards(
    c: Canvas, decks: Decks, ideas: tuple[str, ...], discard: Callable[[], object] | None
) -> None:
    discarded = [decks.ideas[idea] for idea in ideas]
    tip = (
        tr("Discarded: {names}.", names=listed(map(name_of, discarded)))
        if discarded
        else tr("Nothing has been discarded in this video.")
    )
    control = Control(
        "discards", layout.DISCARDS, tr("Discards"), discard, tip=tip, focusable=not discard
    )
    _draw_pile(c, control, idea_face(discarded[-1]) if discarded else None, tr("Bin"))


def draw_guess_what(c: Canvas, display: Display, selection: Selection | None) -> None:
    view, slot = display.view, selection.slot if selection else display.slot
    shown = view.waiting or next(reversed(view.video.flipped), None)
    _draw_guess_what(c, view.decks, tuple(display.seats), shown, slot)


@cached_draw
def _draw_guess_what(
    c: Canvas, decks: Decks, seats: tuple[Seat, ...], shown: str | None, slot: Slot | None
) -> None:
    """`shown` is the card that its control enlarges and reads aloud."""
    control = Control("guess-what", GUESS_WHAT, tr("The next Guess What"), radius=20)
    if shown:
        control.label = outcome_wording.guess_what_text(decks, decks.guess_whats[shown])
        control.zoom = large_guess_what(decks, decks.guess_whats[shown]).zoom(1)
    basis = forecast_basis(decks, seats, slot)
    if isinstance(slot, Forecast):
        control.tip = joined([basis, odds_in_words(slot.odds)], "\n")
    c.control(control)
    if slot:
        draw_slot(c, decks, slot, GUESS_WHAT, basis)


def _draw_pile(c: Canvas, control: Control, top: Card | None, label: str) -> None:
    box = control.box
    c.control(control)
    c.box(box, VOID, 8, edge=SOFT, dash=7, alpha=0.6)
    if top:
        top.draw(c, layout.on_pile(box))
    tab = Box.around((box.cx, box.bottom + 2), 60 * c.text_size, 28 * c.text_size)
    c.box(tab, VOID, tab.h / 2, edge=VIOLET)
    with c.enlarged():
        c.text(label, tab, BOLD, "centre")
