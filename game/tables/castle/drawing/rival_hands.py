"""Draws a rival's hand in small, with the cards that the viewer knows it to hold."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from game.match.record import Seat
from game.tables.cards import Pose
from game.tables.castle import faces, words
from game.tables.castle.display import HIDDEN
from game.tables.castle.layout import CARD_H, CARD_W, Plot
from game.text import Text, say, say_n, stressed, tr, tr_n
from game.ui import palette
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control, Zoom
from game.ui.geometry import Box
from game.ui.typeset import BODY

_STEP: Final = 13
_TEXT: Final = BODY.but(22)


def draw_small_hand(c: Canvas, plot: Plot, player: Seat, hand: Sequence[str]) -> None:
    box, known = plot.hand, tuple(card for card in hand if card != HIDDEN)
    tip = tr("A card taken from the discard pile shows here until it is played.")
    if known:
        label = tr_n(
            "{who}: {count} card, with {known}",
            "{who}: {count} cards, with {known}",
            len(hand),
            who=player.name,
            known=words.names(known),
        )
    else:
        label = tr_n("{who}: {count} card", "{who}: {count} cards", len(hand), who=player.name)
    c.control(Control(f"hand:{player.colour}", box, label, tip=tip, zoom=_known_cards_zoom(known)))
    _draw_hand(c, box, tuple(hand), known)


@cached_draw
def _draw_hand(c: Canvas, box: Box, hand: tuple[str, ...], known: tuple[str, ...]) -> None:
    left = 44 + _STEP * max(4, len(hand) - 1)
    room = box.part(left, 0, box.w - left - 8, box.h)
    *full, shortest = _captions(hand, known)
    with c.enlarged(False):  # Larger text must not say less.
        text = next((text for text in full if c.measure(text, _TEXT)[0] <= room.w), shortest)
    w, h = c.measure(text, _TEXT)
    strip = Box(box.x + 8, box.cy - h / 2 - 5, left + min(room.w, w) + 4, h + 10)
    c.box(strip, palette.NIGHT, strip.h / 2, alpha=0.75)
    fan = box.part(0, -4, left, box.h + 8)
    c.cached_layer(("castle-hand", *hand), fan, partial(_paint_fan, hand))
    c.text(text, room, _TEXT)


def _paint_fan(hand: Sequence[str], p: Canvas) -> None:
    for index, card in enumerate(hand):
        faces.face(card).draw(p, Pose((20 + _STEP * index, p.bounds.cy), 0.2, 3 * index - 6))


def _captions(hand: Sequence[str], known: tuple[str, ...]) -> list[Text]:
    """From the fullest to the shortest."""
    if not known:
        return [words.card_count(len(hand))]
    return [
        say("Holds **{known}**", known=words.names(known)),
        stressed(words.names(known)),
        say_n("**{count}** known", "**{count}** known", len(known)),
    ]


def _known_cards_zoom(known: tuple[str, ...]) -> Zoom | None:
    def draw(c: Canvas, box: Box) -> None:
        for card, place in zip(known, box.columns(len(known)), strict=True):
            faces.face(card).draw_large(c, place)

    return Zoom(1.3 * CARD_W * len(known), 1.3 * CARD_H, draw) if known else None
