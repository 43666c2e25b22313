"""Cards on their way between the deck, the hands, the tray and the pile."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.rules.castle.pieces import Phase
from game.rules.castle.view import CastleView
from game.tables import cards
from game.tables.cards import Card, Pose
from game.tables.castle import faces, layout
from game.tables.castle.display import HIDDEN, Display, hand_cards, seen_hand, tray_cards
from game.tables.castle.drawing.home_hand import prewarm_choice
from game.tables.castle.faces import BACK
from game.tables.table import Host
from game.text import tr
from game.ui.canvas import Canvas
from game.ui.motion import Animation, Motion, together, with_prewarming


def deal(display: Display, host: Host, seat: int, card: str | None, after: CastleView) -> Animation:
    return _from_deck(display, host, seat, card, after, 0.2 if seat == display.home else 0.13)


def draw(display: Display, host: Host, seat: int, card: str | None, after: CastleView) -> Animation:
    """A rival's card stays face down, and is not worth watching for long."""
    return _from_deck(display, host, seat, card, after, 0.35 if seat == display.home else 0.22)


def find_deck_empty(host: Host) -> Animation:
    host.speaker.play("blocked")
    host.effects.rising(tr("Empty"), (layout.DECK.cx, layout.DECK.y), size=34)
    yield Motion(0.4)


def take(display: Display, host: Host, seat: int, card: str, after: CastleView) -> Animation:
    display.view = replace(display.view, discards=after.discards)
    yield from _receive(display, host, seat, faces.face(card), layout.PILE_POSE, after, 0.4)


def offer(
    display: Display, host: Host, seat: int, card: str | None, after: CastleView
) -> Animation:
    if seat != display.home:
        yield from _from_deck(display, host, seat, card, after, 0.15)
        return
    display.deck_size -= 1
    display.tray_cards, display.hand.box = tray_cards(after, seat), layout.HAND_BESIDE_TRAY
    ids, face = list(display.tray_cards), faces.face(card or HIDDEN)
    host.speaker.play("card-slide")
    yield together(
        display.hand.sort(list(display.hand_cards)),
        display.tray.deal(
            ids[-1], face, layout.DECK_POSE, ids, 0.35, turns_from=BACK if card else None
        ),
    )


def keep(display: Display, host: Host, seat: int, card: str | None, after: CastleView) -> Animation:
    """Both cards leave the tray at once, so that either goes on from where it was dropped."""
    if seat != display.home:
        return
    kept = _copy_that_moves(display.tray_cards, card or HIDDEN, display.last_picked)
    [other] = display.tray_cards.keys() - {kept}
    held = hand_cards(after, seat)
    [new] = held.keys() - display.hand_cards.keys()
    display.hand_cards, display.tray_cards, display.hand.box = held, {}, layout.HAND
    rejected, turns_from = faces.face(after.discards[-1]), None if card else BACK
    host.speaker.play("card-slide")
    yield together(
        display.hand.deal(new, faces.face(card or HIDDEN), display.tray.take(kept), list(held)),
        cards.fly(rejected, display.tray.take(other), layout.PILE_POSE, turns_from=turns_from),
    )
    display.view = replace(display.view, offered=())
    _land_on_pile(display, host, after)


def reject(display: Display, host: Host, seat: int, card: str, after: CastleView) -> Animation:
    if not display.view.offered:  # It went with the kept card.
        return
    start, close_gap = display.plots[seat].hand_pose, Motion(0)
    was_hidden = card not in display.view.offered
    if seat == display.home:
        start, display.hand.box = display.tray.take(display.tray_cards.popitem()[0]), layout.HAND
        close_gap = display.hand.sort(list(display.hand_cards))
    display.view = replace(display.view, hands=after.hands, hand_sizes=after.hand_sizes, offered=())
    yield from _fly_out(display, host, seat, card, start, layout.PILE_POSE, was_hidden, close_gap)
    _land_on_pile(display, host, after)


def discard(display: Display, host: Host, seat: int, card: str, after: CastleView) -> Animation:
    yield from play(display, host, seat, card, layout.PILE_POSE, after)
    _land_on_pile(display, host, after)


def play(
    display: Display, host: Host, seat: int, card: str, end: Pose, after: CastleView
) -> Animation:
    """A card leaves a hand for `end`."""
    start, close_gap = display.plots[seat].hand_pose, Motion(0)
    was_hidden = card not in seen_hand(display.view, seat)
    if seat == display.home:
        held = display.hand_cards
        card_id = _copy_that_moves(held, HIDDEN if was_hidden else card, display.last_picked)
        start = display.hand.take(card_id)
        del held[card_id]
        close_gap = display.hand.sort(list(held))
    display.view = replace(
        display.view, hands=after.hands, hand_sizes=after.hand_sizes, known=after.known
    )
    yield from _fly_out(display, host, seat, card, start, end, was_hidden, close_gap)


def large_painter(face: Card, pose: Pose) -> Callable[[Canvas], None]:
    """For prewarming a card that is about to be held up."""
    return partial(face.draw_large, box=face.box(pose))


def _from_deck(
    display: Display, host: Host, seat: int, card: str | None, after: CastleView, seconds: float
) -> Animation:
    display.deck_size -= 1
    is_turned = card is not None and seat == display.home
    face = faces.face(card) if card and is_turned else BACK
    yield from _receive(
        display, host, seat, face, layout.DECK_POSE, after, seconds, BACK if is_turned else None
    )


def _receive(
    display: Display,
    host: Host,
    seat: int,
    face: Card,
    start: Pose,
    after: CastleView,
    seconds: float,
    turns_from: Card | None = None,
) -> Animation:
    host.speaker.play("card-slide")
    if seat == display.home:
        held = hand_cards(after, seat)
        new = next(card_id for card_id in held if card_id not in display.hand_cards)
        display.hand_cards = held
        flight = display.hand.deal(new, face, start, list(held), seconds, turns_from=turns_from)
        if after.phase is Phase.PLAY and after.seat == seat:
            flight = with_prewarming(flight, partial(prewarm_choice, display.hand, after))
        yield flight
    else:
        yield cards.fly(face, start, display.plots[seat].hand_pose, seconds)


def _fly_out(
    display: Display,
    host: Host,
    seat: int,
    card: str,
    start: Pose,
    end: Pose,
    was_hidden: bool,
    close_gap: Motion,
) -> Animation:
    """A rival's card is held up on its way to a castle. `close_gap` moves the rest of the hand."""
    face = faces.face(card)
    host.speaker.play("card-flip")
    if seat == display.view.seat:
        yield together(cards.fly(face, start, end, 0.32), close_gap)
        return
    turns_from = BACK if was_hidden else None
    if end == layout.PILE_POSE:  # It can be read where it lands.
        yield together(
            cards.fly(face, start, end, 0.45, lift=110, turns_from=turns_from), close_gap
        )
        return
    shown = Pose((display.plots[seat].origin[0], 300), 1.2)
    rising = cards.fly(face, start, shown, 0.25, turns_from=turns_from)
    yield with_prewarming(together(rising, close_gap), large_painter(face, shown))
    yield Motion(0.28, lambda c, _t: face.draw_large(c, face.box(shown)))
    yield cards.fly(face, shown, end, 0.22)


def _land_on_pile(display: Display, host: Host, after: CastleView) -> None:
    host.speaker.play("card-place")
    display.view = replace(display.view, discards=after.discards)


def _copy_that_moves(row: dict[str, str], card: str, last_picked: str) -> str:
    copies = [card_id for card_id in row if row[card_id] == card]
    return last_picked if last_picked in copies else copies[-1]
