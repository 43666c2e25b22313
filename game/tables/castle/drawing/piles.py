"""Draws the deck, the discard pile, and the pile spread out to be looked through."""

from collections import Counter
from functools import partial
from typing import Final

from game.rules.castle.moves import Discard, Draw, Reject, Take
from game.tables import cards
from game.tables.cards import Look
from game.tables.castle import faces, layout, words
from game.tables.castle.display import Display
from game.tables.castle.layout import DECK, PILE
from game.tables.castle.selection import Selection
from game.text import joined, say, tr, tr_in, tr_n
from game.ui import buttons, widgets
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.typeset import BODY

_NAMED_IN_ORDER: Final = 6


def draw_deck(c: Canvas, display: Display, selection: Selection) -> None:
    count, can_draw = display.deck_size, Draw() in selection.moves
    label = tr_n("Deck, {count} card", "Deck, {count} cards", count)
    control = Control("deck", DECK, label, radius=layout.CARD_RADIUS)
    control.press = partial(selection.commit, Draw()) if can_draw else None
    look = selection.look_of(Draw())
    cards.pile(c, control, faces.BACK, count, tr_in("a pile of cards", "Deck"), look)


def draw_pile(c: Canvas, display: Display, selection: Selection) -> None:
    view, top, moves = display.view, None, selection.moves
    control = Control("pile", PILE, tr("Discard pile, empty"), radius=layout.CARD_RADIUS)
    if view.discards:
        card = view.discards[-1]
        top = faces.face(card, note="")  # The pile's count lies where the small print would.
        control.label = tr("Discard pile, {card} on top", card=words.name(card))
        # After a take or a discard the pointer rests here, and a zoom would hide the castle.
        if moves and not view.taken:
            whole = faces.face(card, words.note_for(view, display.home, card))
            control.zoom = whole.zoom(faces.ZOOM)
    look, discard = Look.PLAIN, Discard(selection.picked_card)
    if Take() in moves:
        control.press, look = partial(selection.commit, Take()), selection.look_of(Take())
    elif Draw() in moves:
        control.why_not = words.why_not_take(view)
    elif discard in moves:
        control.press = partial(selection.choose, discard)
        control.label = tr("Discard the {card}", card=words.name(discard.card))
        look = Look.LIT if selection.selected == discard or selection.drag else Look.PLAIN
    elif selection.drag and Reject(discard.card) in moves:
        look = Look.LIT
    cards.pile(c, control, top, len(view.discards), tr_in("a pile of cards", "Discard"), look)
    if view.discards:
        label = tr("Look through the pile (P)")
        browse = Action(label, selection.toggle_browser, "P", icon="castle/icon-look", id="browse")
        buttons.round_button(c, browse, layout.BROWSE_BUTTON, 24)


def draw_browser(c: Canvas, display: Display, selection: Selection) -> None:
    """Copies lie on one another, so that even the largest pile fits at full size."""
    view, close = display.view, selection.toggle_browser
    newest_first = view.discards[::-1]
    copies = Counter(newest_first)
    panel = layout.browser_panel(len(copies))
    c.new_layer(modal=True)
    c.veil()
    c.control(Control("browser", c.bounds, "", close, focusable=False))
    title = tr_n(
        "The discard pile: {count} card", "The discard pile: {count} cards", len(newest_first)
    )
    room = widgets.titled_panel(c, panel, title)
    buttons.button(c, Action(tr("Close"), close, "P", id="browse"), layout.BROWSER_CLOSE)
    order = str(joined(map(words.name, newest_first[:_NAMED_IN_ORDER]), ", "))
    if len(newest_first) > _NAMED_IN_ORDER:
        from_top = say("From the top: **{cards}**…", cards=order)
    else:
        from_top = say("From the top: **{cards}**", cards=order)
    c.text(from_top, room.part(*layout.BROWSER_ORDER), BODY)
    for index, (card, count) in enumerate(copies.items()):
        pose = layout.browser_place(room, index)
        face = faces.face(card, words.note_for(view, display.home, card))
        box = face.box(pose)
        label = tr_n("{card}, {count} copy", "{card}, {count} copies", count, card=words.name(card))
        why_not = words.why_not_build(view, display.home, card)
        tip = joined([words.description(view.rules, card), why_not], "\n")
        c.control(
            Control(f"discarded:{card}", box, label, tip=tip, zoom=face.zoom(), radius=face.radius)
        )
        face.draw(c, pose)
        if count > 1:
            widgets.pill(c, f"×{count}", (box.right - 24, box.y + 14))
