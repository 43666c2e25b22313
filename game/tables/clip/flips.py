"""A Guess What being checked, outcome by outcome, and what then happens."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.rules.clip import events
from game.rules.clip.cards import ConditionKind, EffectKind, Outcome
from game.rules.clip.decks import GUESS_WHATS
from game.rules.clip.video import Video
from game.rules.clip.view import ClipView
from game.rules.core import Event
from game.tables.cards import Card, Pose, flip
from game.tables.clip import guess_faces, layout, look, wording
from game.tables.clip.guess_faces import Check, checks_down_to
from game.tables.clip.layout import FILM, GUESS_WHAT
from game.tables.clip.screen import shout
from game.text import say
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.geometry import Point, between, clamp
from game.ui.motion import Animation, Motion, together

if TYPE_CHECKING:
    from game.tables.clip.table import ClipTable

_BAD_NEWS = frozenset({EffectKind.WIPEOUT, EffectKind.FATAL, EffectKind.BAN})


def animate(table: "ClipTable", event: Event, after: ClipView) -> Animation:
    video = table.view.video
    match event:
        case events.Flipped():
            yield from _check(table, event)
        case events.Bonus(seat, hits):
            yield from _pay(table, event, [seat], hits)
        case events.Shared(hits):
            yield from _pay(table, event, range(after.players), hits)
        case events.Doubled(subject, places):
            table.edit_video(doubled=(*video.doubled, subject))
            table.sound("chime")
            yield from _rescore(table, event, places, "×2", look.LIME)
        case events.Banned(subject, places):
            table.edit_video(banned=(*video.banned, subject))
            table.sound("thud")
            yield from _rescore(table, event, places, "Banned", palette.BAD)
        case events.WipedOut():
            yield from _wipe_out(table, event)
        case events.Died():
            yield from _die(table, event)
        case events.FilmingResumed():
            table.sound("battery")
            table.edit_video(bar=0, aimed=False)
            yield Motion(0.35)


def turn_over(table: "ClipTable", card: Card) -> Animation:
    """Turn whatever lies in the slot into `card`."""
    old, table.guess_what = table.guess_what, None
    table.sound("card-flip")
    yield flip(old or card, card, Pose(GUESS_WHAT.centre), 0.4)
    table.guess_what = card


def gain(table: "ClipTable", seats: Sequence[int], hits: int) -> Motion:
    view = table.view
    table.edit(gains=tuple(old + hits * (seat in seats) for seat, old in enumerate(view.gains)))
    table.sound("coins")
    for seat in seats:
        x, y = layout.counter(seat, view.players)
        table.effects.rising(f"+{wording.thousands(hits)}", (x, y + 150), look.LIME, 52, 0.75)
        table.effects.scatter((x, y), look.CONFETTI, 60 // (2 + len(seats)), speed=320, size=5)
    return table.cast.catch_up(table.view, 0.45)


def hearts(start: Point, end: Point, seconds: float = 0.45) -> Motion:
    """Hits on their way to a counter."""

    def fly(c: Canvas, t: float) -> None:
        for index, picture in enumerate("👍💖👍⭐💖"):
            if 0 < (own := clamp(1.4 * t - 0.1 * index)) < 1:
                c.emoji(picture, between(start, end, own, 30 * index - 40), 44)

    return Motion(seconds, fly)


def _check(table: "ClipTable", event: events.Flipped) -> Animation:
    card, video = GUESS_WHATS[event.card], table.view.video.with_flip(event.card)
    table.caption = say("Guess what! **{name}**: {text}", name=card.name, text=card.description)
    table.sound("sting")
    yield from turn_over(table, guess_faces.in_slot(card.id))
    table.edit(video=video._replace(met=event.met), waiting=None)
    yield Motion(0.9)
    for index, outcome in enumerate(card.outcomes[: event.met + 1]):
        table.guess_what = guess_faces.in_slot(card.id, checks_down_to(index, Check.TRYING))
        table.film.lit = _evidence(video, outcome)
        table.caption = wording.outcome_in_full(outcome)
        table.sound("tick")
        yield Motion(0.25 if index == len(card.outcomes) - 1 else 0.7)
        if index < event.met:
            table.guess_what = guess_faces.in_slot(card.id, checks_down_to(index, Check.FAILED))
            table.sound("thud", 0.5)
            yield Motion(0.25)
    table.guess_what = guess_faces.in_slot(card.id, checks_down_to(event.met))
    outcome = card.outcomes[event.met]
    is_bad = any(effect.kind in _BAD_NEWS for effect in outcome.effects)
    table.sound("hit" if is_bad else "chime")
    shout(table.effects, outcome.punchline, palette.BAD if is_bad else look.LIME, 1.5)
    yield Motion(1.4)
    table.film.lit = ()


def _evidence(video: Video, outcome: Outcome) -> tuple[int, ...]:
    """The shots that an outcome's conditions are about."""
    places: list[int] = []
    for condition in outcome.conditions:
        named = video.places_of(*condition.subjects)
        if condition.kind is ConditionKind.STAR:
            places += [place for place in named if place in video.owned(video.star)]
        elif condition.kind is ConditionKind.LOOSE:
            places.append(len(video.shots) - 1)
        else:
            places += named
    return tuple(places)


def _pay(table: "ClipTable", event: Event, seats: Sequence[int], hits: int) -> Animation:
    table.caption = table.story.caption(event)
    players = table.view.players
    yield together(*(hearts(GUESS_WHAT.centre, layout.counter(seat, players)) for seat in seats))
    yield gain(table, seats, hits)


def _rescore(
    table: "ClipTable", event: Event, places: tuple[int, ...], word: str, colour: str
) -> Animation:
    table.caption, table.film.lit = table.story.caption(event), places
    for place in places:
        table.effects.rising(word, table.film.spot(table.view.video, place), colour, 52)
    yield together(table.cast.catch_up(table.view), Motion(0.9))
    table.film.lit = ()


def _wipe_out(table: "ClipTable", event: events.WipedOut) -> Animation:
    video = table.view.video
    spots = [table.film.spot(video, place) for place in event.places]
    table.caption = table.story.caption(event)
    if event.shielded:
        table.sound("blocked")
        for spot in spots:
            table.effects.rising("Safe!", spot, look.CYAN, 52)
        yield Motion(0.9)
        return
    table.sound("wreck")
    table.effects.shake(14)
    for spot in spots:
        table.effects.explosion(spot, 240 if FILM.holds(spot) else 96)
    x, y = layout.counter(event.seat, table.view.players)
    table.effects.rising(f"−{wording.thousands(event.hits)}", (x, y + 150), palette.BAD, 52, 1.3)
    table.edit(video=video.with_owners(dict.fromkeys(event.places)))
    yield together(table.cast.catch_up(table.view, 0.6), Motion(1.1))


def _die(table: "ClipTable", event: events.Died) -> Animation:
    plaques = [layout.plaque(seat, table.view.players) for seat in event.seats]

    def ascend(c: Canvas, t: float) -> None:
        for box in plaques:
            c.emoji("👻", (box.cx, box.cy + 190 * (1 - t)), 120, clamp(5 * t) * clamp(4 * (1 - t)))

    table.caption = table.story.caption(event)
    table.sound("explosion")
    table.effects.flash()
    table.effects.shake(20)
    for box in plaques:
        table.effects.explosion(box.centre, 200 if event.everyone else 320)
    table.edit(dead=event.seats)
    yield Motion(0.7)
    table.sound("knell")
    yield Motion(1.5, ascend)
