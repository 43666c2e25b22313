"""What a Guess What does to a hand."""

from game.rules.clip import events
from game.rules.clip.cards import EVERYONE, Effect, EffectKind, Outcome, Power
from game.rules.clip.phases import HandEnd
from game.rules.clip.position import Position
from game.rules.clip.rules import LAST_FLIP
from game.rules.clip.seats import turn_order
from game.rules.core import Event, Log


def resolve(state: Position, card: str, log: Log) -> HandEnd | None:
    """Apply the first outcome that is met, and say why the hand ends, if it does."""
    video, guess_what = state.video.with_flip(card), state.rules.decks.guess_whats[card]
    checks = video.checks(guess_what)
    state.video = video._replace(met=len(checks) - 1)
    outcome = guess_what.outcomes[state.video.met]
    if log is not None:
        was_waiting = state.waiting is not None
        log.append(events.Flipped(card, len(video.flipped), video.star, was_waiting, checks))
    state.waiting = None
    kinds = [effect.kind for effect in outcome.effects]
    shielded = _reveal_shields_and_medics(state, outcome, kinds, log)
    for effect in outcome.effects:
        _apply(state, effect, shielded, log)
    if EffectKind.FATAL in kinds:
        return HandEnd.FATAL
    if EffectKind.CUT in kinds:
        return HandEnd.CUT
    if len(video.flipped) == LAST_FLIP:
        return HandEnd.FLAT_BATTERY
    state.video = state.video._replace(bar=0, aimed=False)
    if log is not None:
        log.append(events.FilmingResumed(video.star, LAST_FLIP - len(video.flipped)))
    return None


def _reveal_shields_and_medics(
    state: Position, outcome: Outcome, kinds: list[EffectKind], log: Log
) -> bool:
    """Returns whether the star is shielded."""
    star = state.video.star
    cause = events.Cause(seat=star, outcome=outcome)
    shielded = EffectKind.BONUS not in kinds and state.trigger(star, (Power.SHIELD,), cause, log)
    if EffectKind.WIPEOUT in kinds or EffectKind.FATAL in kinds:
        for seat in turn_order(state.dealer, state.players):
            state.trigger(seat, (Power.MEDIC,), cause, log)
    return shielded


def _apply(state: Position, effect: Effect, shielded: bool, log: Log) -> None:
    video = state.video
    event: Event
    match effect.kind:
        case EffectKind.BONUS:
            state.gains[video.star] += effect.hits
            event = events.Bonus(video.star, effect.hits)
        case EffectKind.SHARE:
            state.gains = [gain + effect.hits for gain in state.gains]
            event = events.Shared(effect.hits)
        case EffectKind.DOUBLE:
            state.video = video._replace(doubled=(*video.doubled, effect.subject))
            event = events.Doubled(effect.subject, video.places_of(effect.subject))
        case EffectKind.BAN:
            state.video = video._replace(banned=(*video.banned, effect.subject))
            event = events.Banned(effect.subject, video.places_of(effect.subject))
        case EffectKind.WIPEOUT:
            places = tuple(video.owned(video.star))
            if not shielded:
                state.video = video.with_owners(dict.fromkeys(places))
            event = events.WipedOut(video.star, places, video.hits_of(video.star), shielded)
        case EffectKind.FATAL:
            everyone = effect.subject == EVERYONE
            state.dead = tuple(range(state.players)) if everyone else (video.star,)
            event = events.Died(state.dead, everyone)
        case EffectKind.CUT:
            return
    if log is not None:
        log.append(event)
