"""The cards in front of the viewer: ideas, By the Ways, and the two that a pass is made from."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Final

from game.rules.clip.cards import Power
from game.tables.cards import Held, Look
from game.tables.clip import layout, power_wording, wording
from game.tables.clip.display import Display, card_of
from game.tables.clip.faces.ideas import idea_face, idea_in_hand, large_idea
from game.tables.clip.faces.secrets import large_secret, secret_face
from game.tables.clip.layout import CYAN, VOID
from game.tables.clip.selection import Selection
from game.text import joined, tr
from game.ui import buttons, palette
from game.ui.canvas import Canvas
from game.ui.controls import Control

_SECRET_KEYS: Final = "AB"

_Describe = Callable[[Display, Selection | None, str | None], Held]


def draw_hands(c: Canvas, display: Display, selection: Selection | None) -> None:
    c.box(layout.SECRETS.inset(4), VOID, 16, edge=CYAN, dash=9, alpha=0.3)
    if selection and selection.idea:
        _offer_top_uses(c, display, selection.idea)

    def held(describe: _Describe, control_id: str) -> Held:
        return _with_key_and_ring(describe(display, selection, card_of(control_id)))

    hands = (
        (display.passing, _held_pass),
        (display.secrets, _held_secret),
        (display.ideas, _held_idea),
    )
    # A dragged card passes over the other hands.
    for hand, describe in sorted(hands, key=lambda pair: pair[0].dragged is not None):
        hand.draw(c, partial(held, describe))


def _offer_top_uses(c: Canvas, display: Display, idea: str) -> None:
    """The selected idea rises out of its own control, and this covers what sticks out."""
    hand, card = display.view.hands[display.view.turn], display.view.decks.ideas[idea]
    home = idea_face(card).box(display.ideas.places(len(hand))[hand.index(idea)])
    label = tr("On top: {uses}", uses=wording.all_uses(card.top))
    box = home.part(0, -48, home.w, 48)
    c.control(Control(f"top:{idea}", box, label, tip=label, focusable=False))


def _held_idea(display: Display, selection: Selection | None, idea: str | None) -> Held:
    view, face = display.view, idea_in_hand(display, idea)
    if idea is None:
        return Held(face, tr("A hidden idea"), zoom=face.zoom(1))
    card = view.decks.ideas[idea]
    label, zoom = wording.idea_text(card), large_idea(card).zoom(1)
    if selection is None:
        return Held(face, label, zoom=zoom)
    if selection.can_play(idea):
        resting, remark = Look.LIT, wording.effect_on_camera(view.video, view.turn, idea)
    else:
        resting, remark = Look.DIMMED, tr("It does not link.")
    return Held(
        face,
        joined([label, remark]),
        Look.SELECTED if idea == selection.card else resting,
        partial(selection.press, idea),
        key="" if selection.targets else str(view.hands[view.turn].index(idea) + 1),
        tip=wording.changed_worth(view.video, idea, Power.BOOST in view.used),
        why_not=selection.why_not_again(idea),
        drop=partial(selection.drop_idea, idea),
        zoom=zoom,
    )


def _held_secret(display: Display, selection: Selection | None, secret: str | None) -> Held:
    if secret is None:
        return Held(secret_face(None), tr("A hidden By the Way"), zoom=secret_face(None).zoom(1))
    view, card = display.view, display.view.decks.secrets[secret]
    face, label, zoom = (
        secret_face(card),
        power_wording.secret_text(card),
        large_secret(card).zoom(1),
    )
    if selection is None:
        return Held(face, label, zoom=zoom)
    why_not = selection.why_not(secret)
    return Held(
        face,
        label,
        Look.PLAIN if why_not else Look.SELECTED if secret == selection.card else Look.LIT,
        partial(selection.press, secret),
        key="" if why_not else _SECRET_KEYS[view.secrets[view.turn].index(secret)],
        why_not=why_not,
        drop=None if why_not else partial(selection.drop_secret, secret),
        zoom=zoom,
    )


def _held_pass(display: Display, selection: Selection | None, secret: str | None) -> Held:
    assert secret, "only the viewer's own cards are laid out for a pass"
    view, card = display.view, display.view.decks.secrets[secret]
    face, label = large_secret(card), power_wording.secret_text(card)
    if selection is None:
        return Held(face, label)
    return Held(
        face,
        label,
        Look.SELECTED if secret == selection.card else Look.PLAIN if selection.card else Look.LIT,
        partial(selection.press, secret),
        key=str(view.secrets[view.turn].index(secret) + 1),
        drop=partial(selection.drop_pass, secret),
    )


def _with_key_and_ring(held: Held) -> Held:
    """The card with its key on its corner, and a ring if it may be chosen."""
    card = held.card
    if not held.key and held.look is not Look.LIT:
        return held

    def paint(c: Canvas) -> None:
        if held.look is Look.LIT:
            c.box(c.bounds.inset(-4), palette.BRASS, card.radius + 4)
        card.paint(c)
        if held.key:
            buttons.keycap(c, held.key, (card.w - 22, -4))

    return replace(held, card=replace(card, key=(card.key, held.key), paint=paint))
