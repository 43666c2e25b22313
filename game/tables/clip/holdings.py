"""The cards in front of the viewer: ideas, By the Ways, and the two that a pass is made from."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.rules.clip.cards import Power
from game.rules.clip.decks import BY_THE_WAYS, IDEAS
from game.rules.clip.phases import Phase
from game.rules.clip.seats import left_of
from game.rules.clip.view import Cards, ClipView
from game.tables.cards import Card, Hand, Held, Look
from game.tables.clip import faces, layout, look, wording
from game.tables.clip.choosing import Choice
from game.tables.clip.film import worth_in_words
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Point

_SECRET_KEYS = "AB"
_DISCARD_REACH = 40


def holder(view: ClipView) -> int:
    """Whose cards are in front: the viewer's, and for an onlooker the mover's."""
    return view.seat if view.seat is not None and view.seat >= 0 else view.turn


def ids(kind: str, cards: Cards) -> list[str]:
    """The cards' controls. A hidden card is known by its place."""
    return [f"{kind}:{card or index}" for index, card in enumerate(cards)]


def is_passing(view: ClipView) -> bool:
    """Whether the By the Ways lie large in the middle of the table."""
    return view.phase in (Phase.DEAL_SECRETS, Phase.PASS) and holder(view) == view.seat


def idea_in_hand(view: ClipView, idea: str | None) -> Card:
    if idea is None:
        return faces.idea(None)
    is_turn, video = view.phase is Phase.TURN and view.turn == holder(view), view.video
    marks = faces.marks_in(video, idea, is_turn and Power.BOOST in view.used)
    if f"play {idea}" in view.legal:
        marks = marks._replace(lit_top=video.links(idea), takes_camera=video.takes_camera(idea))
    return faces.idea(idea, marks)


class Holdings:
    def __init__(self, refuse: Callable[[], object]) -> None:
        self.ideas = Hand(layout.HAND, faces.IDEA_SIZE[0], gap=24, fan=1.4)
        self.secrets = Hand(layout.SECRETS, faces.TILE_SIZE[0])
        self.passing = Hand(layout.PASSING, faces.LARGE_SECRET_SIZE[0], gap=70, zooms=False)
        self._refuse = refuse

    def hold(self, view: ClipView) -> None:
        secrets = ids("secret", view.secrets[holder(view)])
        self.ideas.hold(ids("idea", view.hands[holder(view)]))
        self.secrets.hold(() if is_passing(view) else secrets)
        self.passing.hold(secrets if is_passing(view) else ())

    def update(self, seconds: float, choice: Choice | None) -> bool:
        """A card in the air is selected, so that the preview and the targets are its own."""
        has_changed = False
        for hand in (self.ideas, self.secrets, self.passing):
            has_changed |= hand.update(seconds)
            card = hand.dragged[0].partition(":")[2] if hand.dragged else ""
            if choice and card and card != choice.card:
                choice.select(card)
                has_changed = True
        return has_changed

    def draw(self, c: Canvas, view: ClipView, choice: Choice | None) -> None:
        c.box(layout.SECRETS.inset(4), look.VOID, 16, edge=look.CYAN, dash=9, alpha=0.3)
        if choice and choice.idea:
            self._offer_top_uses(c, view.hands[view.turn], choice.idea)
        hands = (
            (self.passing, self._describe_pass),
            (self.secrets, self._describe_secret),
            (self.ideas, self._describe_idea),
        )
        for hand, describe in sorted(hands, key=lambda pair: pair[0].dragged is not None):
            hand.draw(c, partial(_dressed, partial(describe, view, choice)))

    def _offer_top_uses(self, c: Canvas, hand: Cards, idea: str) -> None:
        """The selected idea rises out of its own control, and this covers what sticks out."""
        home = faces.idea(idea).box(self.ideas.places(len(hand))[hand.index(idea)])
        label = f"On top: {wording.uses(IDEAS[idea].top, 'and')}"
        c.control(
            Control(f"top:{idea}", home.part(0, -48, home.w, 48), label, tip=label, focusable=False)
        )

    def _describe_idea(self, view: ClipView, choice: Choice | None, card_id: str) -> Held:
        idea = card_id.partition(":")[2]
        if idea not in IDEAS:
            return _face_down(faces.idea(None), "A hidden idea")
        card, label = idea_in_hand(view, idea), wording.idea_text(IDEAS[idea])
        zoom = faces.close_up(faces.large_idea(idea))
        if choice is None:
            return Held(card, label, zoom=zoom)
        is_playable = f"play {idea}" in view.legal
        resting = Look.LIT if is_playable else Look.DIMMED
        return Held(
            card,
            f"{label} {choice.verdict(idea) + '.' if is_playable else 'It does not link.'}",
            Look.SELECTED if idea == choice.card else resting,
            partial(choice.press, idea),
            key="" if choice.targets else str(view.hands[view.turn].index(idea) + 1),
            tip=worth_in_words(view.video, idea, Power.BOOST in view.used),
            why_not=choice.why_not_again(idea),
            drop=partial(self._drop_idea, choice, idea),
            zoom=zoom,
        )

    def _describe_secret(self, view: ClipView, choice: Choice | None, card_id: str) -> Held:
        secret = card_id.partition(":")[2]
        if secret not in BY_THE_WAYS:
            return _face_down(faces.secret(None), "A hidden By the Way")
        card, label = faces.secret(secret), wording.secret_text(BY_THE_WAYS[secret])
        zoom = faces.close_up(faces.large_secret(secret))
        if choice is None:
            return Held(card, label, zoom=zoom)
        why_not = choice.why_not(secret)
        return Held(
            card,
            label,
            Look.PLAIN if why_not else Look.SELECTED if secret == choice.card else Look.LIT,
            partial(choice.press, secret),
            key="" if why_not else _SECRET_KEYS[view.secrets[view.turn].index(secret)],
            why_not=why_not,
            drop=None if why_not else partial(self._drop_secret, choice, secret),
            zoom=zoom,
        )

    def _describe_pass(self, view: ClipView, choice: Choice | None, card_id: str) -> Held:
        secret = card_id.partition(":")[2]
        card, label = faces.large_secret(secret), wording.secret_text(BY_THE_WAYS[secret])
        if choice is None:
            return Held(card, label)
        return Held(
            card,
            label,
            Look.SELECTED if secret == choice.card else Look.PLAIN if choice.card else Look.LIT,
            partial(choice.press, secret),
            key=str(view.secrets[view.turn].index(secret) + 1),
            drop=partial(self._drop_pass, choice, secret),
        )

    def _drop_idea(self, choice: Choice, idea: str, at: Point) -> None:
        if layout.DISCARDS.inset(-_DISCARD_REACH).holds(at):
            choice.attempt("discard", idea)
        elif not layout.FILM.holds(at):
            choice.select(idea)
        elif not choice.attempt("play", idea):
            self._refuse()

    def _drop_secret(self, choice: Choice, secret: str, at: Point) -> None:
        seat = _seat_at(at, choice.view.players)
        if seat is not None or layout.FILM.holds(at):
            choice.attempt("reveal", secret, seat)
        else:
            choice.select(secret)

    def _drop_pass(self, choice: Choice, secret: str, at: Point) -> None:
        view = choice.view
        if _seat_at(at, view.players) == left_of(view.turn, view.players):
            choice.attempt("pass", secret)
        else:
            choice.select(secret)


def _dressed(describe: Callable[[str], Held], card_id: str) -> Held:
    """The card with its key on its corner, and a ring if it may be chosen."""
    held = describe(card_id)
    card = held.card

    def paint(c: Canvas) -> None:
        if held.look is Look.LIT:
            c.box(c.bounds.inset(-4), palette.BRASS, card.radius + 4)
        card.paint(c)
        if held.key:
            widgets.keycap(c, held.key, (card.w - 22, -4))

    return replace(held, card=replace(card, key=(card.key, held.key), paint=paint))


def _face_down(card: Card, label: str) -> Held:
    return Held(card, label, zoom=card.zoom(1))


def _seat_at(point: Point, players: int) -> int | None:
    return next((s for s in range(players) if layout.plaque(s, players).holds(point)), None)
