"""What each event of the game looks like."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Final

from game.rules.castle import events
from game.rules.castle.pieces import ARCHITECTS, CHAPEL, STOREY_OF, Phase, Storey
from game.rules.castle.view import CastleView
from game.rules.core import Event
from game.tables import cards
from game.tables.cards import Card, Pose
from game.tables.castle import faces, hands, layout, words
from game.tables.castle.building import VIOLET, floor_sprite
from game.tables.castle.faces import BACK, HIDDEN
from game.tables.castle.graveyard import tombstone
from game.tables.castle.layout import CARD_H, CARD_W, SPOTLIGHT, Plot
from game.text import say
from game.ui import art, palette
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, clamp, lerp
from game.ui.motion import EASE_OUT, LINEAR, Animation, Motion, together, with_prewarming
from game.ui.words import counted

if TYPE_CHECKING:
    from game.tables.castle.table import CastleTable

_DECK: Final = Pose(layout.DECK.centre)
_PILE: Final = Pose(layout.PILE.centre)
_HELD_UP: Final = Pose(SPOTLIGHT, 2)
_LANDING_SCALE: Final = 0.4
_SPARKS: Final = (palette.HOT, palette.PARCHMENT, palette.WHITE)
_RUBBLE: Final = ("#C9A08E", "#927A8C", "#625884")


def animate(table: "CastleTable", event: Event, after: CastleView) -> Animation:
    match event:
        case events.Dealt(seat, card):
            yield from _draw(table, seat, card, after, 0.2 if seat == table.home else 0.13)
            if after.phase is not Phase.DEAL:
                table.view = after
                yield from _shuffle_in_architects(table)
        case events.Drew(seat, card):
            yield from _draw(table, seat, card, after, 0.4)
        case events.DrewNothing():
            table.sound("blocked")
            table.effects.rising("Empty", (_DECK.at[0], layout.DECK.y), size=34)
            yield Motion(0.4)
        case events.Took(seat, card):
            table.view = replace(table.view, discards=after.discards)
            yield from _receive(table, seat, faces.face(card), _PILE, after, 0.45)
        case events.ArchitectDied(_, number):
            yield from _bury(table, number, after)
        case events.Built():
            yield from _build(table, event, after)
        case events.ChapelPlaced():
            yield from _place_chapel(table, event, after)
        case events.Discarded(seat, card):
            yield from _play(table, seat, card, _PILE, after)
            table.sound("card-place")
            table.view = replace(table.view, discards=after.discards)
        case events.Declined(seat):
            table.sound("token")
            table.effects.rising("No Mausoleum", table.plots[seat].point((0, -260)), size=36)
            yield Motion(0.7)
        case events.MausoleumBegun(seat):
            yield from _begin_mausoleum(table, seat, after)
        case events.Finished(_, winners):
            yield from _celebrate(table, winners, after)


def _draw(
    table: "CastleTable", seat: int, card: str | None, after: CastleView, seconds: float
) -> Animation:
    table.deck_size -= 1
    is_turned = card is not None and seat == table.home
    face = faces.face(card) if card and is_turned else BACK
    yield from _receive(table, seat, face, _DECK, after, seconds, BACK if is_turned else None)


def _shuffle_in_architects(table: "CastleTable") -> Animation:
    row = Box.around(SPOTLIGHT, ARCHITECTS * (CARD_W + 16), CARD_H).columns(ARCHITECTS)
    shown = [(faces.architect(index + 1), Pose(box.centre)) for index, box in enumerate(row)]
    table.caption = say("The king’s **four architects** are shuffled into the deck.")
    yield together(*(cards.flip(BACK, face, pose, 0.25) for face, pose in shown))
    yield together(*(cards.linger(face, pose, 0.7) for face, pose in shown))
    table.sound("shuffle")
    yield together(*(cards.fly(BACK, pose, _DECK, 0.45, turns_from=face) for face, pose in shown))


def _receive(
    table: "CastleTable",
    seat: int,
    face: Card,
    start: Pose,
    after: CastleView,
    seconds: float,
    turns_from: Card | None = None,
) -> Animation:
    table.sound("card-slide")
    if seat == table.home:
        ids = hands.card_ids(after, seat)
        new = next(card_id for card_id in ids if card_id not in table.card_ids)
        yield table.hand.deal(new, face, start, ids, seconds, turns_from=turns_from)
    else:
        yield cards.fly(face, start, table.plots[seat].hand_pose, seconds)


def _play(table: "CastleTable", seat: int, card: str, end: Pose, after: CastleView) -> Animation:
    """A card leaves a hand for `end`. One that the viewer did not choose is shown on the way."""
    face, plot, closing = faces.face(card), table.plots[seat], Motion(0)
    start, was_hidden = plot.hand_pose, card not in hands.seen_hand(table.view, seat)
    if seat == table.home:
        leaving = HIDDEN if was_hidden else card
        copies = [each for each in table.card_ids if hands.card_of(each) == leaving]
        card_id = table.last_picked if table.last_picked in copies else copies[-1]
        start = table.hand.take(card_id)
        closing = table.hand.sort([each for each in table.card_ids if each != card_id])
    table.view = replace(
        table.view, hands=after.hands, hand_sizes=after.hand_sizes, known=after.known
    )
    table.sound("card-flip")
    if seat == table.view.seat:
        yield together(cards.fly(face, start, end, 0.32), closing)
        return
    shown = Pose((plot.origin[0], 300), 1.2)
    rising = cards.fly(face, start, shown, 0.3, turns_from=BACK if was_hidden else None)
    yield with_prewarming(together(rising, closing), _large(face, shown))
    yield Motion(0.4, lambda c, _t: face.draw_large(c, face.box(shown)))
    yield cards.fly(face, shown, end, 0.3)


def _build(table: "CastleTable", event: events.Built, after: CastleView) -> Animation:
    plot = table.plots[event.seat]
    slot = plot.place(layout.SLOTS[event.card])
    yield from _play(table, event.seat, event.card, Pose(slot.centre, _LANDING_SCALE), after)
    if words.is_level_card(event.card):
        yield from _raise_floor(table, plot, STOREY_OF[event.card], table.seats[event.seat].colour)
    else:
        table.sound("chime")
        _light_room(table, plot, slot)
    table.view = replace(table.view, castles=after.castles)
    yield from _count(table, event.seat, event.points, (slot.cx, slot.y))


def _raise_floor(table: "CastleTable", plot: Plot, storey: Storey, colour: int) -> Animation:
    base = plot.place(layout.FLOORS[storey.card])
    table.sound("build")
    for step in range(5):
        table.effects.puff((lerp(base.x, base.right, step / 4), base.bottom), 130 * plot.scale)
    yield _rise(floor_sprite(storey, colour), plot.origin, plot.scale, 0.5)
    table.effects.shake(5 * plot.scale)
    table.effects.scatter((base.cx, base.y), _RUBBLE, 18, size=6 * plot.scale, angles=(180, 360))


def _rise(sprite: str, at: Point, scale: float, seconds: float) -> Motion:
    """A building comes up out of whatever it stands on."""
    own = art.sprite_box(sprite)
    box = Box(*(edge * scale for edge in own)).moved(*at)

    def draw(c: Canvas, t: float) -> None:
        with c.clipped(box):
            c.sprite(sprite, (at[0], at[1] + box.h * (1 - t)), scale)

    return Motion(seconds, draw, ease=EASE_OUT)


def _light_room(table: "CastleTable", plot: Plot, slot: Box) -> None:
    def shine(c: Canvas, t: float) -> None:
        c.glow(slot.centre, slot.w * 1.1, slot.h * 1.5, palette.HOT, 1 - t)
        c.sprite("castle/daylight", (slot.x, slot.y), plot.scale, alpha=(1 - t) ** 2)

    table.effects.add(0.7, shine)
    table.effects.scatter(slot.centre, _SPARKS, 16, speed=340 * plot.scale, gravity=300, size=4)


def _count(table: "CastleTable", seat: int, gain: int, at: Point) -> Animation:
    start = table.scores[seat]

    def count(t: float) -> None:
        table.scores[seat] = start + gain * t

    table.effects.rising(f"+{gain}", at, size=52)
    yield Motion(0.3, update=count, ease=LINEAR)


def _place_chapel(table: "CastleTable", event: events.ChapelPlaced, after: CastleView) -> Animation:
    plot = table.plots[event.seat]
    at = plot.point(layout.CHAPELS[event.level])
    above = at[0], at[1] - 60 * plot.scale
    yield from _play(table, event.seat, CHAPEL, Pose(above, _LANDING_SCALE), after)
    table.caption = say("The chapel stands: nobody may build above **level {n}**.", n=event.level)
    table.sound("chapel")
    yield _rise("castle/chapel", at, plot.scale, 0.6)
    table.view = replace(table.view, chapel=after.chapel)
    table.effects.flash(VIOLET, 0.35)
    table.effects.shake(8)
    table.effects.scatter(above, (VIOLET, *_SPARKS), 36, gravity=200, seconds=1.2)
    if event.level in layout.CEILINGS:
        for site in table.plots:
            for x in (-330, 0, 330):
                spot = site.point((x, layout.CEILINGS[event.level]))
                table.effects.scatter(
                    spot, (VIOLET, palette.WHITE), 8, speed=220, gravity=0, size=5
                )
    yield from _count(table, event.seat, event.points, above)
    yield Motion(0.9)


def _large(face: Card, pose: Pose) -> Callable[[Canvas], None]:
    return partial(face.draw_large, box=face.box(pose))


def _hold_up(face: Card, colour: str, seconds: float) -> Motion:
    def draw(c: Canvas, t: float) -> None:
        c.glow(SPOTLIGHT, 2 * CARD_W, 1.8 * CARD_H, colour, clamp(6 * min(t, 1 - t)))
        face.draw_large(c, face.box(_HELD_UP))

    return Motion(seconds, draw, ease=LINEAR)


def _bury(table: "CastleTable", number: int, after: CastleView) -> Animation:
    face, grave, alive = faces.architect(number), layout.grave(number), ARCHITECTS - number
    table.deck_size -= 1
    table.sound("card-flip")
    yield with_prewarming(
        cards.fly(face, _DECK, _HELD_UP, 0.45, turns_from=BACK), _large(face, _HELD_UP)
    )
    left = f"Only {counted(alive, 'architect')} left." if alive else "That was the last architect."
    table.caption = say(
        "**{who} has died.** {left}", who=words.ARCHITECT_NAMES[number - 1], left=left
    )
    table.sound("knell")
    table.effects.shake(6 if alive else 16)
    table.effects.scatter(
        SPOTLIGHT, ("#DCEEFF", "#9FB8E8"), 30, speed=520, gravity=-160, seconds=1.3
    )
    if not alive:
        table.sound("thunder")
        table.effects.flash("#DCEEFF")
    yield _hold_up(face, "#9FB8E8", 1.1 if alive else 1.6)
    yield cards.fly(face, _HELD_UP, Pose((grave[0], grave[1] - 30), 0.3), 0.4)
    table.sound("thud")
    table.effects.puff(grave, 110)
    yield _rise(tombstone(number), grave, 1, 0.35)
    table.view = replace(table.view, graveyard=number, deck_size=after.deck_size)
    yield Motion(0.2)


def _begin_mausoleum(table: "CastleTable", seat: int, after: CastleView) -> Animation:
    plot, face = table.plots[seat], faces.mausoleum()
    at = plot.point(layout.MAUSOLEUM)
    yield from _play(table, seat, CHAPEL, _HELD_UP, after)
    table.caption = say("The **Mausoleum** is begun: one last round!")
    table.sound("chapel")
    yield with_prewarming(cards.flip(faces.face(CHAPEL), face, _HELD_UP), _large(face, _HELD_UP))
    table.effects.scatter(SPOTLIGHT, (VIOLET, *_SPARKS), 40, speed=640, gravity=200, seconds=1.2)
    yield _hold_up(face, VIOLET, 1.0)
    yield cards.fly(face, _HELD_UP, Pose(at, _LANDING_SCALE))
    table.sound("build")
    table.effects.shake(8)
    table.effects.puff(at, 160 * plot.scale)
    yield _rise("castle/mausoleum", at, plot.scale, 0.6)


def _celebrate(table: "CastleTable", winners: tuple[int, ...], after: CastleView) -> Animation:
    table.view = after
    for height in (-420, -470, -380):
        table.sound("chime")
        for seat in winners:
            colours = (palette.SEAT_COLOURS[table.seats[seat].colour], *_SPARKS)
            at = table.plots[seat].point(((height + 420) * 4, height))
            table.effects.scatter(at, colours, 36, speed=380, gravity=220, size=6, seconds=1.1)
        yield Motion(0.25)
