"""Dealing, passing, drawing, playing and discarding."""

from copy import copy
from functools import partial
from typing import Final

from game.rules.clip import events
from game.rules.clip.cards import Idea
from game.rules.clip.phases import Phase
from game.rules.clip.video import Shot, Video
from game.rules.clip.view import ClipView
from game.rules.core import Event
from game.tables.cards import Card, Pose, fly, linger
from game.tables.clip import layout
from game.tables.clip.animations.common import catch_up, scroll, shout, tell
from game.tables.clip.display import Display, idea_ids, resting_slot, secret_ids
from game.tables.clip.drawing import draw_table
from game.tables.clip.faces.ideas import idea_face, idea_in_hand, shot_face
from game.tables.clip.faces.parts import card_back
from game.tables.clip.faces.secrets import large_secret
from game.tables.clip.layout import PINK, USE_COLOURS, WHITE
from game.tables.clip.wording import joke_of
from game.tables.table import Host
from game.text import tr, translate
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.motion import EASE_OUT, Animation, Motion, together, with_prewarming

_DECK: Final = layout.on_pile(layout.DECK)
_DISCARDS: Final = layout.on_pile(layout.DISCARDS)
_JOKE_LETTERS_A_SECOND: Final = 25
_UNTIL_NEXT_JOKE: Final = 0.7
_UNTIL_FLIP: Final = 0.3
"""Seconds for which a joke stays in sight anyway, while the game goes on."""


def animate(display: Display, host: Host, event: Event, after: ClipView) -> Animation:
    match event:
        case events.HandBegan():
            host.speaker.play("shuffle")
            shout(host, tr("Video {number}", number=event.number), PINK, 0.7)
            yield Motion(0.5)
        case events.SecretDealt():
            yield from _deal_secret(display, host, event, after)
        case events.Passed():
            yield from _pass(display, host, event, after)
        case events.Received():
            yield from _receive(display, host, event, after)
        case events.IdeaDealt() | events.Drew():
            yield from _take_idea(display, host, event, after)
        case events.Started():
            yield from _start(display, host, event, after)
        case events.Reshuffled():
            host.speaker.play("shuffle")
            display.edit(discards=())
            flights = [fly(card_back("idea"), _DISCARDS, _DECK, 0.25)] * 4
            yield together(*flights, stagger=0.08)
        case events.Played():
            yield from _play(display, host, event, after)
        case events.Discarded():
            yield from _discard(display, host, event)


def _toss(host: Host, card: Card, start: Pose, seat: int, pause: float) -> Animation:
    """Send a card to a plaque without waiting for it, so that a long deal stays brisk."""
    flight = fly(card, start, layout.at_plaque(seat, len(host.seats)), 0.3)
    host.effects.add(flight.seconds, lambda c, t: flight.draw and flight.draw(c, flight.ease(t)))
    yield Motion(pause)


def _deal_secret(
    display: Display, host: Host, event: events.SecretDealt, after: ClipView
) -> Animation:
    host.speaker.play("card-slide", 0.5)
    if event.seat != display.view.seat:
        yield from _toss(host, card_back("secret"), layout.SECRET_DECK, event.seat, 0.05)
        return
    held = secret_ids(after.secrets[event.seat])
    card, back = _large_secret(after, event.card), large_secret(None)
    yield display.passing.deal(held[-1], card, layout.SECRET_DECK, held, turns_from=back)


def _pass(display: Display, host: Host, event: events.Passed, after: ClipView) -> Animation:
    view = display.view
    end = layout.at_plaque(event.receiver, view.players)
    host.speaker.play("card-slide")
    if event.seat != view.seat:
        yield fly(card_back("secret"), layout.at_plaque(event.seat, view.players), end, lift=-70)
        return
    hand, kept = display.passing, [c for c in view.secrets[event.seat] if c != event.card]
    start, back = hand.take(f"secret:{event.card}"), large_secret(None)
    flight = fly(
        back, start, end._replace(scale=0.1), 0.4, turns_from=_large_secret(after, event.card)
    )
    yield together(flight, hand.sort(secret_ids(tuple(kept)), 0.4))


def _receive(display: Display, host: Host, event: events.Received, after: ClipView) -> Animation:
    """The viewer sees the new card beside the kept one, and then both go to their corner."""
    if event.seat != display.view.seat or not display.is_passing:
        return
    cards = after.secrets[event.seat]
    held, start = secret_ids(cards), layout.at_plaque(event.giver, after.players, 0.1)
    tell(display, event)
    host.speaker.play("card-flip")
    card, back = _large_secret(after, event.card), large_secret(None)
    yield display.passing.deal(held[-1], card, start, held, 0.4, turns_from=back)
    yield Motion(0.9)
    host.speaker.play("card-slide")
    trips = zip(cards, held, display.secrets.places(len(held)), strict=True)
    yield together(
        *(
            fly(_large_secret(after, card), display.passing.take(key), end._replace(scale=0.45))
            for card, key, end in trips
        )
    )
    display.secrets.hold(held)


def _take_idea(
    display: Display, host: Host, event: events.HiddenCard, after: ClipView
) -> Animation:
    is_deal = display.view.phase is Phase.DEAL_IDEAS
    host.speaker.play("card-slide", 0.4 if is_deal else 0.8)
    display.edit(ideas_left=after.ideas_left)
    if event.seat != display.holder or (is_deal and event.seat != after.seat):
        yield from _toss(host, card_back("idea"), _DECK, event.seat, 0.04 if is_deal else 0.1)
        return
    held, card = idea_ids(after.hands[event.seat]), idea_in_hand(display, event.card)
    back = card_back("idea") if event.card else None
    seconds = 0.15 if is_deal else 0.28
    yield display.ideas.deal(held[-1], card, _DECK, held, seconds, turns_from=back)


def _start(display: Display, host: Host, event: events.Started, after: ClipView) -> Animation:
    video = display.view.video._replace(shots=(Shot(event.idea),))
    host.speaker.play("card-flip")
    yield fly(shot_face(video, 0), _DECK, display.film.pose(0), 0.45, turns_from=card_back("idea"))
    display.edit(video=video)
    host.speaker.play("shutter")
    shout(host, tr("Action!"), seconds=0.8)
    yield from _tell_joke(display, host, video.decks.ideas[event.idea], after)


def _leave_hand(display: Display, seat: int, idea: str) -> tuple[Pose, Card | None, Motion]:
    """Where an idea sets out from, the side that it shows there, and the hand closing up."""
    view, hand = display.view, display.ideas
    if seat != display.holder:
        return layout.at_plaque(seat, view.players), card_back("idea"), Motion(0)
    held, is_known = view.hands[seat], idea in view.hands[seat]
    index = held.index(idea) if is_known else len(held) - 1
    rest = held[:index] + held[index + 1 :]
    display.edit(hands=(*view.hands[:seat], rest, *view.hands[seat + 1 :]))
    start = hand.take(idea_ids(held)[index])
    return start, None if is_known else card_back("idea"), hand.sort(idea_ids(rest), 0.35)


def _play(display: Display, host: Host, event: events.Played, after: ClipView) -> Animation:
    film, before = display.film, display.view.video
    video = before.after_play(event.seat, event.idea, event.boosted)
    landing = partial(_draw_landed, display, video)
    yield with_prewarming(scroll(film, layout.scroll_limit(len(before.shots)), 0.2), landing)
    start, back, closing = _leave_hand(display, event.seat, event.idea)
    end = film.pose(event.place)
    host.speaker.play("card-slide")
    flight = fly(shot_face(video, event.place), start, end, 0.38, turns_from=back)
    yield with_prewarming(together(flight, closing), landing)
    display.edit(video=video, legal=(), used=())
    host.speaker.play("link")
    corner = layout.shot(event.place, film.first)
    for use in event.links:
        x, y = layout.top_port(video.decks.ideas[event.idea].top.index(use))
        _spark(host, (corner.x + x, corner.y + y), USE_COLOURS[use])
    if event.star != event.old_star:
        host.speaker.play("shutter")
    winding = scroll(film, layout.scroll_limit(len(video.shots)), 0.4)
    idea = video.decks.ideas[event.idea]
    yield from _tell_joke(
        display, host, idea, after, catch_up(display, 0.4), winding, _new_odds(display)
    )


def _draw_landed(display: Display, video: Video, c: Canvas) -> None:
    """For prewarming: the table in the frame in which the idea joins the chain."""
    landed = copy(display)
    landed.edit(video=video, legal=(), used=())
    draw_table(c, landed, None)


def _new_odds(display: Display) -> Motion:
    """They follow the camera, which also spares the busy frame in which a card lands."""

    def show(t: float) -> None:
        if t >= 1:
            display.slot = slot

    slot = resting_slot(display.view)
    return Motion(0.2, update=show)


def _tell_joke(
    display: Display, host: Host, idea: Idea, after: ClipView, *alongside: Motion
) -> Animation:
    """The joke stays under the film until the next idea, so most of its reading costs no time."""
    film, seconds = display.film, len(translate(idea.joke)) / _JOKE_LETTERS_A_SECOND
    if after.phase in (Phase.DRAW, Phase.TURN):
        seconds = 0 if display.seats[after.turn].is_person else seconds - _UNTIL_NEXT_JOKE
    else:
        seconds -= _UNTIL_FLIP
    host.narrate(joke_of(idea))
    rising = Motion(0.2, update=partial(setattr, film, "subtitle_shown"), ease=EASE_OUT)
    yield together(rising, Motion(max(0, seconds)), *alongside)


def _discard(display: Display, host: Host, event: events.Discarded) -> Animation:
    start, back, closing = _leave_hand(display, event.seat, event.idea)
    card = idea_face(display.view.decks.ideas[event.idea])
    host.speaker.play("card-slide")
    if back:
        shown = layout.RIVALS_DISCARD
        yield together(fly(card, start, shown, turns_from=back), closing)
        yield linger(card, shown, 0.3)
        start, closing = shown, Motion(0)
    yield together(fly(card, start, _DISCARDS, 0.28), closing)
    display.edit(discards=(*display.view.discards, event.idea), legal=(), used=())
    host.speaker.play("card-place")


def _spark(host: Host, at: Point, colour: str) -> None:
    host.effects.scatter(at, (colour, WHITE), 14, speed=260, gravity=300, size=5, seconds=0.5)


def _large_secret(view: ClipView, card: str | None) -> Card:
    return large_secret(view.decks.secrets[card] if card else None)
