"""How each event is animated. These generators change only the display state."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Final

from game.rules.castle import events
from game.rules.castle.pieces import CHAPEL, STOREY_OF, Phase, Storey, is_level_card
from game.rules.castle.view import CastleView
from game.rules.core import Event
from game.tables import cards
from game.tables.cards import Card, Pose
from game.tables.castle import faces, layout, words
from game.tables.castle.building import floor_sprite
from game.tables.castle.display import HIDDEN, Display, hand_cards, seen_hand, tray_cards
from game.tables.castle.faces import BACK
from game.tables.castle.graveyard import tombstone
from game.tables.castle.layout import (
    CARD_H,
    CARD_W,
    GHOST_GLOW,
    GHOST_LIGHT,
    RUBBLE,
    SPARKS,
    SPOTLIGHT,
    VIOLET,
    Plot,
)
from game.tables.table import Host
from game.text import joined, say, signed, tr, tr_n
from game.ui import art, palette
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, clamp, lerp
from game.ui.motion import EASE_OUT, LINEAR, Animation, Motion, together, with_prewarming

_DECK: Final = Pose(layout.DECK.centre)
_PILE: Final = Pose(layout.PILE.centre)
_HELD_UP: Final = Pose(SPOTLIGHT, 2)
_LANDING_SCALE: Final = 0.4


def animate(display: Display, host: Host, event: Event, after: CastleView) -> Animation:
    match event:
        case events.Dealt(seat, card):
            yield from _draw(
                display, host, seat, card, after, 0.2 if seat == display.home else 0.13
            )
            if after.phase is not Phase.DEAL:
                display.view = after
                yield from _shuffle_in_architects(display, host)
        case events.Drew(seat, card):
            yield from _draw(display, host, seat, card, after, _fetch_seconds(display, seat))
        case events.Offered(seat, card):
            yield from _offer(display, host, seat, card, after)
        case events.Kept(seat, card):
            yield from _keep(display, host, seat, card, after)
        case events.Rejected(seat, card):
            yield from _reject(display, host, seat, card, after)
        case events.DrewNothing():
            host.speaker.play("blocked")
            host.effects.rising(tr("Empty"), (_DECK.at[0], layout.DECK.y), size=34)
            yield Motion(0.4)
        case events.Took(seat, card):
            display.view = replace(display.view, discards=after.discards)
            yield from _receive(display, host, seat, faces.face(card), _PILE, after, 0.4)
        case events.ArchitectDied(_, number):
            yield from _bury(display, host, number, after)
        case events.Built():
            yield from _build(display, host, event, after)
        case events.ChapelPlaced():
            yield from _place_chapel(display, host, event, after)
        case events.Discarded(seat, card):
            yield from _play(display, host, seat, card, _PILE, after)
            _land_on_pile(display, host, after)
        case events.Declined(seat):
            host.speaker.play("token")
            host.effects.rising(
                tr("No Mausoleum"), display.plots[seat].point(layout.DECLINED_LABEL), size=36
            )
            yield Motion(0.35)
        case events.MausoleumBegun(seat):
            yield from _begin_mausoleum(display, host, seat, after)
        case events.Finished(_, winners):
            yield from _celebrate(display, host, winners, after)


def _fetch_seconds(display: Display, seat: int) -> float:
    """A card that stays face down is not worth watching for long."""
    return 0.35 if seat == display.home else 0.22


def _draw(
    display: Display, host: Host, seat: int, card: str | None, after: CastleView, seconds: float
) -> Animation:
    display.deck_size -= 1
    is_turned = card is not None and seat == display.home
    face = faces.face(card) if card and is_turned else BACK
    yield from _receive(
        display, host, seat, face, _DECK, after, seconds, BACK if is_turned else None
    )


def _shuffle_in_architects(display: Display, host: Host) -> Animation:
    count = display.view.rules.architects
    row = Box.around(SPOTLIGHT, count * (CARD_W + 16), CARD_H).columns(count)
    shown = [(faces.architect(index + 1), Pose(box.centre)) for index, box in enumerate(row)]
    display.caption = say("The king’s **four architects** are shuffled into the deck.")
    yield together(*(cards.flip(BACK, face, pose, 0.25) for face, pose in shown))
    yield together(*(cards.linger(face, pose, 0.7) for face, pose in shown))
    host.speaker.play("shuffle")
    yield together(*(cards.fly(BACK, pose, _DECK, 0.45, turns_from=face) for face, pose in shown))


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
        yield display.hand.deal(new, face, start, list(held), seconds, turns_from=turns_from)
    else:
        yield cards.fly(face, start, display.plots[seat].hand_pose, seconds)


def _offer(
    display: Display, host: Host, seat: int, card: str | None, after: CastleView
) -> Animation:
    if seat != display.home:
        yield from _draw(display, host, seat, card, after, 0.15)
        return
    display.deck_size -= 1
    display.tray_cards, display.hand.box = tray_cards(after, seat), layout.HAND_BESIDE_TRAY
    ids, face = list(display.tray_cards), faces.face(card or HIDDEN)
    host.speaker.play("card-slide")
    yield together(
        display.hand.sort(list(display.hand_cards)),
        display.tray.deal(ids[-1], face, _DECK, ids, 0.35, turns_from=BACK if card else None),
    )


def _keep(
    display: Display, host: Host, seat: int, card: str | None, after: CastleView
) -> Animation:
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
        cards.fly(rejected, display.tray.take(other), _PILE, turns_from=turns_from),
    )
    display.view = replace(display.view, offered=())
    _land_on_pile(display, host, after)


def _reject(display: Display, host: Host, seat: int, card: str, after: CastleView) -> Animation:
    if not display.view.offered:  # It went with the kept card.
        return
    start, closing = display.plots[seat].hand_pose, Motion(0)
    was_hidden = card not in display.view.offered
    if seat == display.home:
        start, display.hand.box = display.tray.take(display.tray_cards.popitem()[0]), layout.HAND
        closing = display.hand.sort(list(display.hand_cards))
    display.view = replace(display.view, hands=after.hands, hand_sizes=after.hand_sizes, offered=())
    yield from _fly_out(display, host, seat, card, start, _PILE, was_hidden, closing)
    _land_on_pile(display, host, after)


def _land_on_pile(display: Display, host: Host, after: CastleView) -> None:
    host.speaker.play("card-place")
    display.view = replace(display.view, discards=after.discards)


def _copy_that_moves(row: dict[str, str], card: str, last_picked: str) -> str:
    copies = [card_id for card_id in row if row[card_id] == card]
    return last_picked if last_picked in copies else copies[-1]


def _play(
    display: Display, host: Host, seat: int, card: str, end: Pose, after: CastleView
) -> Animation:
    """A card leaves a hand for `end`."""
    start, closing = display.plots[seat].hand_pose, Motion(0)
    was_hidden = card not in seen_hand(display.view, seat)
    if seat == display.home:
        held = display.hand_cards
        card_id = _copy_that_moves(held, HIDDEN if was_hidden else card, display.last_picked)
        start = display.hand.take(card_id)
        del held[card_id]
        closing = display.hand.sort(list(held))
    display.view = replace(
        display.view, hands=after.hands, hand_sizes=after.hand_sizes, known=after.known
    )
    yield from _fly_out(display, host, seat, card, start, end, was_hidden, closing)


def _fly_out(
    display: Display,
    host: Host,
    seat: int,
    card: str,
    start: Pose,
    end: Pose,
    was_hidden: bool,
    closing: Motion,
) -> Animation:
    """A rival's card is held up on its way to a castle. The hand is `closing` its gap."""
    face = faces.face(card)
    host.speaker.play("card-flip")
    if seat == display.view.seat:
        yield together(cards.fly(face, start, end, 0.32), closing)
        return
    turns_from = BACK if was_hidden else None
    if end == _PILE:  # It can be read where it lands.
        yield together(cards.fly(face, start, end, 0.45, lift=110, turns_from=turns_from), closing)
        return
    shown = Pose((display.plots[seat].origin[0], 300), 1.2)
    rising = cards.fly(face, start, shown, 0.25, turns_from=turns_from)
    yield with_prewarming(together(rising, closing), _large(face, shown))
    yield Motion(0.28, lambda c, _t: face.draw_large(c, face.box(shown)))
    yield cards.fly(face, shown, end, 0.22)


def _build(display: Display, host: Host, event: events.Built, after: CastleView) -> Animation:
    plot = display.plots[event.seat]
    slot = plot.place(layout.SLOTS[event.card])
    yield from _play(
        display, host, event.seat, event.card, Pose(slot.centre, _LANDING_SCALE), after
    )
    if is_level_card(event.card):
        yield from _raise_floor(host, plot, STOREY_OF[event.card], display.seats[event.seat].colour)
    else:
        host.speaker.play("chime")
        _light_room(host, plot, slot)
    display.view = replace(display.view, castles=after.castles)
    yield from _count(display, host, event.seat, event.points, (slot.cx, slot.y))


def _raise_floor(host: Host, plot: Plot, storey: Storey, colour: int) -> Animation:
    base = plot.place(layout.FLOORS[storey.card])
    host.speaker.play("build")
    for step in range(5):
        host.effects.puff((lerp(base.x, base.right, step / 4), base.bottom), 130 * plot.scale)
    yield _rise(floor_sprite(storey, colour), plot.origin, plot.scale, 0.35)
    host.effects.shake(5 * plot.scale)
    host.effects.scatter((base.cx, base.y), RUBBLE, 18, size=6 * plot.scale, angles=(180, 360))


def _rise(sprite: str, at: Point, scale: float, seconds: float) -> Motion:
    """A building comes up out of whatever it stands on."""
    own = art.sprite_box(sprite)
    box = Box(*(edge * scale for edge in own)).moved(*at)

    def draw(c: Canvas, t: float) -> None:
        with c.clipped(box):
            c.sprite(sprite, (at[0], at[1] + box.h * (1 - t)), scale)

    return Motion(seconds, draw, ease=EASE_OUT)


def _light_room(host: Host, plot: Plot, slot: Box) -> None:
    def shine(c: Canvas, t: float) -> None:
        c.glow(slot.centre, slot.w * 1.1, slot.h * 1.5, palette.HOT, 1 - t)
        c.sprite("castle/daylight", (slot.x, slot.y), plot.scale, alpha=(1 - t) ** 2)

    host.effects.add(0.7, shine)
    host.effects.scatter(slot.centre, SPARKS, 16, speed=340 * plot.scale, gravity=300, size=4)


def _count(display: Display, host: Host, seat: int, gain: int, at: Point) -> Animation:
    start = display.scores[seat]

    def count(t: float) -> None:
        display.scores[seat] = start + gain * t

    host.effects.rising(signed(gain), at, size=52, seconds=0.7)
    yield Motion(0.15, update=count, ease=LINEAR)


def _place_chapel(
    display: Display, host: Host, event: events.ChapelPlaced, after: CastleView
) -> Animation:
    plot = display.plots[event.seat]
    at = plot.point(layout.CHAPELS[event.level])
    above = at[0], at[1] - 60 * plot.scale
    yield from _play(display, host, event.seat, CHAPEL, Pose(above, _LANDING_SCALE), after)
    display.caption = say(
        "The chapel stands: nobody may build above **level {level}**.", level=event.level
    )
    host.speaker.play("chapel")
    yield _rise("castle/chapel", at, plot.scale, 0.6)
    display.view = replace(display.view, chapel=after.chapel)
    host.effects.flash(VIOLET, 0.35)
    host.effects.shake(8)
    host.effects.scatter(above, (VIOLET, *SPARKS), 36, gravity=200, seconds=1.2)
    if event.level in layout.CEILINGS:
        for site in display.plots:
            for x in (-330, 0, 330):
                spot = site.point((x, layout.CEILINGS[event.level]))
                host.effects.scatter(spot, (VIOLET, palette.WHITE), 8, speed=220, gravity=0, size=5)
    yield from _count(display, host, event.seat, event.points, above)
    yield Motion(0.9)


def _large(face: Card, pose: Pose) -> Callable[[Canvas], None]:
    return partial(face.draw_large, box=face.box(pose))


def _hold_up(face: Card, colour: str, seconds: float) -> Motion:
    def draw(c: Canvas, t: float) -> None:
        c.glow(SPOTLIGHT, 2 * CARD_W, 1.8 * CARD_H, colour, clamp(6 * min(t, 1 - t)))
        face.draw_large(c, face.box(_HELD_UP))

    return Motion(seconds, draw, ease=LINEAR)


def _bury(display: Display, host: Host, number: int, after: CastleView) -> Animation:
    face, grave, alive = faces.architect(number), layout.grave(number), after.architects_alive
    display.deck_size -= 1
    host.speaker.play("card-flip")
    yield with_prewarming(
        cards.fly(face, _DECK, _HELD_UP, 0.35, turns_from=BACK), _large(face, _HELD_UP)
    )
    death = say("**{who} has died.**", who=words.architect_name(number))
    left = tr_n("{count} architect is left.", "{count} architects are left.", alive)
    display.caption = joined([death, left if alive else tr("That was the last architect.")])
    host.speaker.play("knell")
    host.effects.shake(6 if alive else 16)
    host.effects.scatter(
        SPOTLIGHT, (GHOST_LIGHT, GHOST_GLOW), 30, speed=520, gravity=-160, seconds=1.3
    )
    if not alive:
        host.speaker.play("thunder")
        host.effects.flash(GHOST_LIGHT)
    yield _hold_up(face, GHOST_GLOW, 0.8 if alive else 1.6)
    yield cards.fly(face, _HELD_UP, Pose((grave[0], grave[1] - 30), 0.3), 0.3)
    host.speaker.play("thud")
    host.effects.puff(grave, 110)
    yield _rise(tombstone(number), grave, 1, 0.25)
    display.view = replace(display.view, graveyard=number, deck_size=after.deck_size)


def _begin_mausoleum(display: Display, host: Host, seat: int, after: CastleView) -> Animation:
    plot, face = display.plots[seat], faces.mausoleum()
    at = plot.point(layout.MAUSOLEUM)
    yield from _play(display, host, seat, CHAPEL, _HELD_UP, after)
    display.caption = say("Work begins on the **Mausoleum**: one last round!")
    host.speaker.play("chapel")
    yield with_prewarming(cards.flip(faces.face(CHAPEL), face, _HELD_UP), _large(face, _HELD_UP))
    host.effects.scatter(SPOTLIGHT, (VIOLET, *SPARKS), 40, speed=640, gravity=200, seconds=1.2)
    yield _hold_up(face, VIOLET, 1.0)
    yield cards.fly(face, _HELD_UP, Pose(at, _LANDING_SCALE))
    host.speaker.play("build")
    host.effects.shake(8)
    host.effects.puff(at, 160 * plot.scale)
    yield _rise("castle/mausoleum", at, plot.scale, 0.6)


def _celebrate(
    display: Display, host: Host, winners: tuple[int, ...], after: CastleView
) -> Animation:
    display.view = after
    for height in (-420, -470, -380):
        host.speaker.play("chime")
        for seat in winners:
            colours = (palette.SEAT_COLOURS[display.seats[seat].colour], *SPARKS)
            at = display.plots[seat].point(((height + 420) * 4, height))
            host.effects.scatter(at, colours, 36, speed=380, gravity=220, size=6, seconds=1.1)
        yield Motion(0.25)
