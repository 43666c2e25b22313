"""Draws the hand along the bottom, and the tray with two drawn cards to choose from."""

from functools import partial

from game.rules.castle.moves import BeginMausoleum
from game.rules.castle.pieces import CHAPEL, Phase
from game.rules.castle.view import CastleView
from game.tables.cards import Hand, Held, Look
from game.tables.castle import faces, layout, words
from game.tables.castle.display import HIDDEN, Display, seen_hand
from game.tables.castle.selection import Selection
from game.text import joined, tr
from game.ui import palette
from game.ui.canvas import Canvas


def draw_home_hand(c: Canvas, display: Display, selection: Selection) -> None:
    display.hand.draw(c, partial(_held, display, selection, display.hand_cards, Phase.PLAY))
    if display.tray_cards:
        c.box(layout.TRAY, palette.PANEL_FILL, 18, edge=palette.BRASS)
    display.tray.draw(c, partial(_held, display, selection, display.tray_cards, Phase.KEEP))


def prewarm_choice(hand: Hand, view: CastleView, c: Canvas) -> None:
    """Every card is painted again, with its key, when its owner has to play one."""
    cards = seen_hand(view, view.current)
    for number, (card, pose) in enumerate(zip(cards, hand.places(len(cards)), strict=True), 1):
        face = faces.face(card, words.note_for(view, view.current, card), str(number))
        face.draw(c, pose, Look.DIMMED if view.obstacle(view.current, card) else Look.LIT)


def _held(
    display: Display, selection: Selection, row: dict[str, str], phase: Phase, card_id: str
) -> Held:
    """One card of a `row` from which a person picks in `phase`."""
    view, card = display.view, row[card_id]
    if card == HIDDEN:
        return Held(faces.BACK, tr("A hidden card"))
    note = words.note_for(view, display.home, card)
    why_not = words.why_not_build(view, display.home, card)
    label = joined([words.name(card), note], ", ")
    description, zoom = words.description(view.rules, card), faces.face(card, note).zoom(faces.ZOOM)
    tip = joined([description, why_not], "\n")
    if not selection.moves or view.phase is not phase:
        is_usable = card == CHAPEL and BeginMausoleum() in selection.moves
        press = partial(selection.choose, BeginMausoleum()) if is_usable else None
        look = selection.look_of(BeginMausoleum()) if is_usable else Look.PLAIN
        return Held(faces.face(card, note), label, look, press, tip=tip, zoom=zoom)
    key, is_picked = str(list(row).index(card_id) + 1), card_id == selection.picked
    # A second click would build the picked card, so the reason becomes its refusal.
    is_refused = is_picked and phase is Phase.PLAY
    is_dimmed = bool(why_not) if phase is Phase.PLAY else view.is_useless(display.home, card)
    return Held(
        faces.face(card, note, key),
        label,
        Look.SELECTED if is_picked else Look.DIMMED if is_dimmed else Look.LIT,
        partial(selection.press_card, card_id),
        key=key,
        tip=description if is_refused else tip,
        why_not=why_not if is_refused else "",
        on_drag=partial(selection.drag_card, card_id),
        drop=partial(selection.drop_card, card_id),
        zoom=zoom,
    )
