"""A Guess What being checked, outcome by outcome, and what then happens."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from game.rules.clip import events
from game.rules.clip.cards import ConditionKind, Outcome
from game.rules.clip.video import Video
from game.rules.clip.view import ClipView
from game.rules.core import Event
from game.tables.cards import Pose, fly
from game.tables.clip import layout, outcome_wording
from game.tables.clip.animations.common import (
    catch_up,
    gain,
    hearts,
    reading_seconds,
    shout,
    tell,
    turn_over,
)
from game.tables.clip.animations.lookahead import draw_flip, draw_lit_shots
from game.tables.clip.display import Check, Display, FaceUp, Spotlight, checks_down_to, resting_slot
from game.tables.clip.drawing.spotlight import draw_spotlight
from game.tables.clip.faces.guess_whats import slot_face
from game.tables.clip.layout import CENTRE_STAGE, CYAN, FILM, GUESS_WHAT, LIME
from game.tables.clip.screenplay.gags import Stance
from game.tables.clip.wording import name_of, short_hits
from game.tables.table import Host
from game.text import say, tr, translate
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.geometry import clamp
from game.ui.motion import Animation, Motion, together, with_prewarming

_IN_SLOT: Final = Pose(GUESS_WHAT.centre)
_ON_STAGE: Final = Pose(CENTRE_STAGE.centre, CENTRE_STAGE.w / GUESS_WHAT.w)


def animate(display: Display, host: Host, event: Event, after: ClipView) -> Animation:
    video = display.view.video
    match event:
        case events.Flipped():
            yield from _check(display, host, event)
        case events.Bonus(seat, hits):
            yield from _pay(display, host, event, [seat], hits)
        case events.Shared(hits):
            yield from _pay(display, host, event, range(after.players), hits)
        case events.Doubled(subject, places):
            display.edit_video(doubled=(*video.doubled, subject))
            host.speaker.play("chime")
            yield from _rescore(display, host, event, places, "×2", LIME)
        case events.Banned(subject, places):
            display.edit_video(banned=(*video.banned, subject))
            host.speaker.play("thud")
            yield from _rescore(display, host, event, places, tr("Banned"), palette.BAD)
        case events.WipedOut():
            yield from _wipe_out(display, host, event)
        case events.Died():
            yield from _die(display, host, event)
        case events.FilmingResumed():
            host.speaker.play("battery")
            display.edit_video(bar=0, aimed=False)
            yield from turn_over(display, host, resting_slot(after))


def _check(display: Display, host: Host, event: events.Flipped) -> Animation:
    decks = display.view.decks
    card, video = decks.guess_whats[event.card], display.view.video.with_flip(event.card)
    display.caption = say(
        "Guess what! **{name}**: {text}", name=name_of(card), text=translate(card.description)
    )
    host.narrate(display.caption)
    host.speaker.play("sting")
    face = slot_face(display, FaceUp(card.id))
    old = slot_face(display, display.slot) if display.slot else None
    prewarm = partial(draw_flip, display, card.id)
    yield with_prewarming(Motion(0.3), prewarm)
    display.slot, display.spotlight = None, Spotlight()
    yield with_prewarming(fly(face, _IN_SLOT, _ON_STAGE, 0.45, turns_from=old), prewarm)
    display.edit(video=video._replace(met=event.met), waiting=None)
    display.spotlight = Spotlight(FaceUp(card.id))
    pause = reading_seconds(translate(card.description))
    for index, outcome in enumerate(card.outcomes[: event.met + 1]):
        tested = _shots_tested(video, outcome)
        for motion in _mark(display, pause, FaceUp(card.id, checks_down_to(index, Check.TRYING))):
            yield with_prewarming(motion, partial(draw_lit_shots, video, tested))
        display.film.lit = tested
        display.caption = outcome_wording.outcome_in_full(decks, outcome)
        host.speaker.play("tick")
        pause = 0.25 if index == len(card.outcomes) - 1 else 0.8
        if index < event.met:
            yield from _mark(display, pause, FaceUp(card.id, checks_down_to(index, Check.FAILED)))
            host.speaker.play("thud", 0.5)
            pause = 0.25
    met, outcome = FaceUp(card.id, checks_down_to(event.met)), card.outcomes[event.met]
    is_bad = outcome_wording.is_bad_news(outcome)
    yield from _mark(display, pause, met, Stance.FLAIL if is_bad else Stance.CHEER)
    punchline = translate(outcome.punchline)
    seconds = 0.5 + reading_seconds(punchline)
    host.narrate(punchline)
    host.speaker.play("hit" if is_bad else "chime")
    shout(host, punchline, palette.BAD if is_bad else LIME, seconds, layout.PUNCHLINE)
    face = slot_face(display, met)
    yield with_prewarming(Motion(seconds), lambda c: face.draw(c, _ON_STAGE))
    display.spotlight, display.film.lit = None, ()
    yield fly(face, _ON_STAGE, _IN_SLOT, 0.3)
    display.slot = met


def _mark(display: Display, pause: float, card: FaceUp, stance: Stance = Stance.STAND) -> Animation:
    """Show the card's next state after a pause, in which its picture is made."""
    coming = Spotlight(card, stance)
    yield with_prewarming(Motion(pause), partial(draw_spotlight, display=display, spotlight=coming))
    display.spotlight = coming


def _shots_tested(video: Video, outcome: Outcome) -> tuple[int, ...]:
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


def _pay(display: Display, host: Host, event: Event, seats: Sequence[int], hits: int) -> Animation:
    tell(display, event)
    players = display.view.players
    yield together(*(hearts(GUESS_WHAT.centre, layout.counter(seat, players)) for seat in seats))
    yield gain(display, host, seats, hits)


def _rescore(
    display: Display, host: Host, event: Event, places: tuple[int, ...], word: str, colour: str
) -> Animation:
    tell(display, event)
    display.film.lit = places
    for place in places:
        host.effects.rising(word, display.spot(place), colour, 52)
    yield together(catch_up(display), Motion(0.9))
    display.film.lit = ()


def _wipe_out(display: Display, host: Host, event: events.WipedOut) -> Animation:
    video = display.view.video
    spots = [display.spot(place) for place in event.places]
    tell(display, event)
    if event.shielded:
        host.speaker.play("blocked")
        for spot in spots:
            host.effects.rising(tr("Safe!"), spot, CYAN, 52)
        yield Motion(0.9)
        return
    host.speaker.play("wreck")
    host.effects.shake(14)
    for spot in spots:
        host.effects.explosion(spot, 240 if FILM.holds(spot) else 96)
    x, y = layout.counter(event.seat, display.view.players)
    host.effects.rising(f"−{short_hits(event.hits)}", (x, y + 150), palette.BAD, 52, 1.3)
    display.edit(video=video.with_owners(dict.fromkeys(event.places)))
    yield together(catch_up(display, 0.6), Motion(1.1))


def _die(display: Display, host: Host, event: events.Died) -> Animation:
    plaques = [layout.plaque(seat, display.view.players) for seat in event.seats]

    def ascend(c: Canvas, t: float) -> None:
        for box in plaques:
            c.emoji("👻", (box.cx, box.cy + 190 * (1 - t)), 120, clamp(5 * t) * clamp(4 * (1 - t)))

    tell(display, event)
    host.speaker.play("explosion")
    host.effects.flash()
    host.effects.shake(20)
    for box in plaques:
        host.effects.explosion(box.centre, 200 if event.everyone else 320)
    display.edit(dead=event.seats)
    yield Motion(0.7)
    host.speaker.play("knell")
    yield Motion(1.5, ascend)
