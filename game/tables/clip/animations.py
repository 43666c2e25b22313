"""What dealing and taking a turn look like, and which animation each event gets."""

from typing import TYPE_CHECKING

from game.rules.clip import events
from game.rules.clip.decks import IDEAS
from game.rules.clip.phases import Phase
from game.rules.clip.video import Shot
from game.rules.clip.view import ClipView
from game.rules.core import Event
from game.tables.cards import Card, Pose, fly, linger
from game.tables.clip import faces, film, flips, layout, look, premiere, reveals
from game.tables.clip.holdings import holder, idea_in_hand, ids, is_passing
from game.tables.clip.screen import shout
from game.ui.geometry import Point
from game.ui.motion import Animation, Motion, together

if TYPE_CHECKING:
    from game.tables.clip.table import ClipTable

_DECK = layout.on_pile(layout.DECK)
_DISCARDS = layout.on_pile(layout.DISCARDS)


def animate(table: "ClipTable", event: Event, after: ClipView) -> Animation:
    match event:
        case events.HandBegan(number):
            table.sound("shuffle")
            shout(table.effects, f"Video {number}", look.PINK, 0.9)
            yield Motion(0.7)
        case events.SecretDealt():
            yield from _deal_secret(table, event, after)
        case events.Passed():
            yield from _pass(table, event)
        case events.Received():
            yield from _receive(table, event, after)
        case events.IdeaDealt() | events.Drew():
            yield from _take_idea(table, event, after)
        case events.Started():
            yield from _start(table, event)
        case events.Reshuffled():
            table.sound("shuffle")
            table.edit(discards=())
            flights = [fly(faces.back("idea"), _DISCARDS, _DECK, 0.25)] * 4
            yield together(*flights, stagger=0.08)
        case events.Played():
            yield from _play(table, event)
        case events.Discarded():
            yield from _discard(table, event)
        case _:
            for part in (reveals, flips, premiere):
                yield from part.animate(table, event, after)


def _toss(table: "ClipTable", card: Card, start: Pose, seat: int, pause: float) -> Animation:
    """Send a card to a plaque without waiting for it, so that a long deal stays brisk."""
    flight = fly(card, start, layout.at_plaque(seat, len(table.seats)), 0.3)
    table.effects.add(flight.seconds, lambda c, t: flight.draw and flight.draw(c, flight.ease(t)))
    yield Motion(pause)


def _deal_secret(table: "ClipTable", event: events.SecretDealt, after: ClipView) -> Animation:
    table.sound("card-slide", 0.5)
    if event.seat != table.view.seat:
        yield from _toss(table, faces.back("secret"), layout.SECRET_DECK, event.seat, 0.08)
        return
    held = ids("secret", after.secrets[event.seat])
    card, back = faces.large_secret(event.card), faces.large_secret(None)
    yield table.holdings.passing.deal(held[-1], card, layout.SECRET_DECK, held, turns_from=back)


def _pass(table: "ClipTable", event: events.Passed) -> Animation:
    view = table.view
    end = layout.at_plaque(event.receiver, view.players)
    table.sound("card-slide")
    if event.seat != view.seat:
        yield fly(faces.back("secret"), layout.at_plaque(event.seat, view.players), end, lift=-70)
        return
    hand, kept = table.holdings.passing, [c for c in view.secrets[event.seat] if c != event.card]
    start, back = hand.take(f"secret:{event.card}"), faces.large_secret(None)
    flight = fly(
        back, start, end._replace(scale=0.1), 0.4, turns_from=faces.large_secret(event.card)
    )
    yield together(flight, hand.sort(ids("secret", tuple(kept)), 0.4))


def _receive(table: "ClipTable", event: events.Received, after: ClipView) -> Animation:
    """The viewer sees the new card beside the kept one, and then both go to their corner."""
    if event.seat != table.view.seat or not is_passing(table.view):
        return
    holdings, cards = table.holdings, after.secrets[event.seat]
    held, start = ids("secret", cards), layout.at_plaque(event.giver, after.players, 0.1)
    table.caption = table.story.caption(event)
    table.sound("card-flip")
    card, back = faces.large_secret(event.card), faces.large_secret(None)
    yield holdings.passing.deal(held[-1], card, start, held, 0.4, turns_from=back)
    yield Motion(1.3)
    table.sound("card-slide")
    trips = zip(cards, held, holdings.secrets.places(len(held)), strict=True)
    yield together(
        *(
            fly(faces.large_secret(card), holdings.passing.take(key), end._replace(scale=0.45))
            for card, key, end in trips
        )
    )
    holdings.secrets.hold(held)


def _take_idea(table: "ClipTable", event: events.HiddenCard, after: ClipView) -> Animation:
    is_deal = table.view.phase is Phase.DEAL_IDEAS
    table.sound("card-slide", 0.4 if is_deal else 0.8)
    table.edit(ideas_left=after.ideas_left)
    if event.seat != holder(table.view) or (is_deal and event.seat != after.seat):
        yield from _toss(table, faces.back("idea"), _DECK, event.seat, 0.06 if is_deal else 0.25)
        return
    held, card = ids("idea", after.hands[event.seat]), idea_in_hand(table.view, event.card)
    back = faces.back("idea") if event.card else None
    seconds = 0.2 if is_deal else 0.32
    yield table.holdings.ideas.deal(held[-1], card, _DECK, held, seconds, turns_from=back)


def _start(table: "ClipTable", event: events.Started) -> Animation:
    video = table.view.video._replace(shots=(Shot(event.idea),))
    table.sound("card-flip")
    yield fly(film.face_of(video, 0), _DECK, table.film.pose(0), 0.45, turns_from=faces.idea(None))
    table.edit(video=video)
    table.sound("shutter")
    shout(table.effects, "Action!", seconds=0.8)
    yield Motion(0.5)


def _leave_hand(table: "ClipTable", seat: int, idea: str) -> tuple[Pose, Card | None, Motion]:
    """Where an idea sets out from, the side that it shows there, and the hand closing up."""
    view, hand = table.view, table.holdings.ideas
    if seat != holder(view):
        return layout.at_plaque(seat, view.players), faces.back("idea"), Motion(0)
    held, is_known = view.hands[seat], idea in view.hands[seat]
    index = held.index(idea) if is_known else len(held) - 1
    rest = held[:index] + held[index + 1 :]
    table.edit(hands=(*view.hands[:seat], rest, *view.hands[seat + 1 :]))
    start = hand.take(ids("idea", held)[index])
    return start, None if is_known else faces.back("idea"), hand.sort(ids("idea", rest), 0.35)


def _play(table: "ClipTable", event: events.Played) -> Animation:
    reel, before = table.film, table.view.video
    video = before.after_play(event.seat, event.idea, event.boosted)
    yield reel.wind(layout.last_first(len(before.shots)), 0.2)
    start, back, closing = _leave_hand(table, event.seat, event.idea)
    end = reel.pose(event.place)
    table.sound("card-slide")
    flight = fly(film.face_of(video, event.place), start, end, 0.38, turns_from=back)
    yield together(flight, closing)
    table.edit(video=video, legal=(), used=())
    table.sound("link")
    corner = layout.shot(event.place, reel.first)
    for use in event.links:
        x, y = faces.top_port(IDEAS[event.idea].top.index(use))
        _spark(table, (corner.x + x, corner.y + y), look.USE_COLOURS[use])
    if event.star != event.old_star:
        table.sound("shutter")
    winding = reel.wind(layout.last_first(len(video.shots)), 0.4)
    yield together(table.cast.catch_up(table.view, 0.4), winding)


def _discard(table: "ClipTable", event: events.Discarded) -> Animation:
    start, back, closing = _leave_hand(table, event.seat, event.idea)
    card = faces.idea(event.idea)
    table.sound("card-slide")
    if back:
        # Another player's discard is held up on its way, or nobody could read it.
        shown = Pose((layout.DISCARDS.x - 110, layout.DISCARDS.y - 60), 0.9, 4)
        yield together(fly(card, start, shown, turns_from=back), closing)
        yield linger(card, shown, 0.35)
        start, closing = shown, Motion(0)
    yield together(fly(card, start, _DISCARDS, 0.28), closing)
    table.edit(discards=(*table.view.discards, event.idea), legal=(), used=())
    table.sound("card-place")


def _spark(table: "ClipTable", at: Point, colour: str) -> None:
    table.effects.scatter(at, (colour, look.WHITE), 14, speed=260, gravity=300, size=5, seconds=0.5)
