"""The deck, the discard pile, and the pile spread out to be looked through."""

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING, Final

from game.tables import cards
from game.tables.cards import Look, Pose
from game.tables.castle import faces, words
from game.tables.castle.layout import BROWSER, DECK, PILE
from game.text import joined, say
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.typeset import BODY
from game.ui.widgets import Action
from game.ui.words import counted

if TYPE_CHECKING:
    from game.tables.castle.table import CastleTable

_COLUMNS: Final = 8
_NAMED_IN_ORDER: Final = 6


def draw_deck(c: Canvas, table: "CastleTable") -> None:
    count, can_draw = table.deck_size, "draw" in table.moves
    control = Control("deck", DECK, f"Deck, {counted(count, 'card')}", radius=11)
    control.press = partial(table.commit, "draw") if can_draw else None
    cards.pile(c, control, faces.BACK, count, "Deck", Look.LIT if can_draw else Look.PLAIN)


def draw_pile(c: Canvas, table: "CastleTable") -> None:
    view, top = table.view, None
    control = Control("pile", PILE, "Discard pile, empty", radius=11)
    if view.discards:
        card = view.discards[-1]
        top = faces.face(card, words.note(card, view.obstacle(table.home, card)))
        control.label = f"Discard pile, {words.name(card)} on top"
        # After a take or a discard the pointer rests here, and a zoom would hide the castle.
        control.zoom = top.zoom(faces.ZOOM) if table.moves and not view.taken else None
    look, discard = Look.PLAIN, f"discard {table.picked_card}"
    if "take" in table.moves:
        control.press, look = partial(table.commit, "take"), Look.LIT
    elif "draw" in table.moves and (bar := view.take_bar(view.current)):
        control.why_not = words.TAKE_BARS[bar]
    elif discard in table.moves:
        control.press = partial(table.choose, discard)
        control.label = f"Discard the {words.name(table.picked_card)}"
        look = Look.LIT if table.selected == discard or table.drag else Look.PLAIN
    cards.pile(c, control, top, len(view.discards), "Discard", look)
    if view.discards:
        browse = Action(
            "Look through the pile (P)", table.browse, "P", icon="castle/icon-look", id="browse"
        )
        widgets.round_button(c, browse, (PILE.right - 2, PILE.y + 8), 24)


def draw_browser(c: Canvas, table: "CastleTable") -> None:
    """Copies lie on one another, so that even the largest pile fits at full size."""
    view = table.view
    newest_first = view.discards[::-1]
    copies = Counter(newest_first)
    panel = BROWSER._replace(h=BROWSER.h - 226 * (2 - max(0, len(copies) - 1) // _COLUMNS))
    c.new_layer(modal=True)
    c.veil()
    c.control(Control("browser", c.bounds, "", table.browse, focusable=False))
    room = widgets.titled_panel(c, panel, f"The discard pile: {counted(len(newest_first), 'card')}")
    close = Action("Close", table.browse, "P", id="browse")
    widgets.button(c, close, panel.part(panel.w - 200, 16, 176, 56))
    order = ", ".join(map(words.name, newest_first[:_NAMED_IN_ORDER]))
    more = "…" if len(newest_first) > _NAMED_IN_ORDER else ""
    c.text(
        say("From the top: **{order}**{more}", order=order, more=more),
        room.part(8, 0, 1160, 40),
        BODY,
    )
    for index, (card, count) in enumerate(copies.items()):
        row, column = divmod(index, _COLUMNS)
        pose = Pose((room.x + 95 + 170 * column, room.y + 164 + 226 * row))
        face = faces.face(card, words.note(card, view.obstacle(table.home, card)))
        box, label = face.box(pose), f"{words.name(card)}, {counted(count, 'copy', 'copies')}"
        tip = joined([words.about(card), words.why_not_build(view, table.home, card)], "\n")
        c.control(Control(f"discarded:{card}", box, label, tip=tip, zoom=face.zoom(), radius=11))
        face.draw(c, pose)
        if count > 1:
            widgets.pill(c, f"×{count}", (box.right - 24, box.y + 14))
