"""The Guess Whats' conditions and effects in words, in brief and in full."""

from typing import Final, NamedTuple

from game.rules.clip.cards import (
    EVERYONE,
    HAZARDS,
    Condition,
    ConditionKind,
    Effect,
    EffectKind,
    GuessWhat,
    Outcome,
)
from game.rules.clip.decks import Decks
from game.tables.clip.wording import banned, doubled, name_of, short_hits, subject_name
from game.text import (
    Message,
    Text,
    cached_per_language,
    joined,
    listed,
    listed_or,
    stressed,
    tr,
    translate,
)


class _ConditionText(NamedTuple):
    brief: Message
    full: Message
    full_from_flip: Message
    """With a second condition, on the number of the flip."""


_BAD_NEWS: Final = frozenset({EffectKind.WIPEOUT, EffectKind.FATAL, EffectKind.BAN})
_STAR_OWNS: Final = _ConditionText(
    Message("Star owns {subjects}"),
    Message("If the star owns any {subjects} ideas:"),
    Message("From flip {flip} on, if the star owns any {subjects} ideas:"),
)
_STAR_OWNS_HAZARD: Final = _STAR_OWNS._replace(brief=Message("Star owns a hazard"))
_CHAIN_HAS_TAG: Final = _ConditionText(
    Message("Chain has {subjects}"),
    Message("If the chain has any {subjects} ideas:"),
    Message("From flip {flip} on, if the chain has any {subjects} ideas:"),
)
_CHAIN_HAS_SEVERAL: Final = _ConditionText(
    Message("{number}+ {subjects} in chain"),
    Message("If the chain has {number} or more {subjects} ideas:"),
    Message("From flip {flip} on, if the chain has {number} or more {subjects} ideas:"),
)
_CHAIN_LACKS: Final = _ConditionText(
    Message("No {subjects} in chain"),
    Message("If the chain has no {subjects} ideas:"),
    Message("From flip {flip} on, if the chain has no {subjects} ideas:"),
)
_CHAIN_HAS_IDEAS: Final = _ConditionText(
    Message("{subjects}"),
    Message("If the chain has {subjects}:"),
    Message("From flip {flip} on, if the chain has {subjects}:"),
)
_LOOSE_END: Final = _ConditionText(
    Message("Loose end shows {subjects}"),
    Message("If the loose end shows {subjects}:"),
    Message("From flip {flip} on, if the loose end shows {subjects}:"),
)


def is_bad_news(outcome: Outcome) -> bool:
    return any(effect.kind in _BAD_NEWS for effect in outcome.effects)


def conditions_in_brief(decks: Decks, outcome: Outcome) -> Text:
    flip, others = _split_conditions(outcome)
    labels = [_condition_text(each).brief.tr(**_fields(decks, each)) for each in others]
    labels += [tr("Flip {flip} or later", flip=flip)] if flip else []
    return joined(labels or [tr("Otherwise")], " · ")


def effects_in_brief(decks: Decks, outcome: Outcome) -> Text:
    return joined((_effect(decks, each)[0] for each in outcome.effects), " · ")


def outcome_in_full(decks: Decks, outcome: Outcome) -> Text:
    effects = (stressed(_effect(decks, each)[1]) for each in outcome.effects)
    return joined([*_conditions_in_full(decks, outcome), *effects])


@cached_per_language
def guess_what_text(decks: Decks, card: GuessWhat) -> Text:
    parts: list[Text] = [tr("{name}: {text}", name=name_of(card), text=translate(card.description))]
    for number, outcome in enumerate(card.outcomes, 1):
        heading = tr(
            "{number}. “{punchline}”", number=number, punchline=translate(outcome.punchline)
        )
        parts += [heading, outcome_in_full(decks, outcome)]
    return joined(parts)


def _split_conditions(outcome: Outcome) -> tuple[int, list[Condition]]:
    """The first flip at which the outcome can be met (0 for any), and its other conditions."""
    flips = [each.number for each in outcome.conditions if each.kind is ConditionKind.FLIP]
    return max(flips, default=0), [each for each in outcome.conditions if each.subjects]


def _conditions_in_full(decks: Decks, outcome: Outcome) -> list[str]:
    flip, others = _split_conditions(outcome)
    if not others:
        return [tr("From flip {flip} on:", flip=flip) if flip else tr("Otherwise:")]
    texts = [(_condition_text(each), _fields(decks, each)) for each in others]
    return [
        (text.full_from_flip if flip else text.full).tr(flip=flip, **fields)
        for text, fields in texts
    ]


def _condition_text(condition: Condition) -> _ConditionText:
    match condition.kind:
        case ConditionKind.STAR:
            return _STAR_OWNS_HAZARD if set(condition.subjects) == HAZARDS else _STAR_OWNS
        case ConditionKind.CHAIN:
            return _CHAIN_HAS_TAG if condition.number == 1 else _CHAIN_HAS_SEVERAL
        case ConditionKind.MISSING:
            return _CHAIN_LACKS
        case ConditionKind.LOOSE:
            return _LOOSE_END
    return _CHAIN_HAS_IDEAS


def _fields(decks: Decks, condition: Condition) -> dict[str, object]:
    names = [subject_name(decks, subject) for subject in condition.subjects]
    subjects = listed(names) if condition.kind is ConditionKind.ALL else listed_or(names)
    return {"subjects": subjects, "number": condition.number}


def _effect(decks: Decks, effect: Effect) -> tuple[str, Text]:
    """As a label, and as a sentence."""
    hits, subject = effect.hits, effect.subject
    match effect.kind:
        case EffectKind.BONUS:
            label = tr("Star +{hits}", hits=short_hits(hits))
            return label, tr("The star gains {hits} hits.", hits=hits)
        case EffectKind.SHARE:
            label = tr("All +{hits}", hits=short_hits(hits))
            return label, tr("Everybody gains {hits} hits.", hits=hits)
        case EffectKind.DOUBLE:
            label = tr("Double hits for {subject}", subject=subject_name(decks, subject))
            return label, doubled(decks, subject)
        case EffectKind.BAN:
            label = tr("No hits for {subject}", subject=subject_name(decks, subject))
            return label, banned(decks, subject)
        case EffectKind.WIPEOUT:
            return tr("Wipeout"), tr("The star wipes out and loses their ideas.")
        case EffectKind.CUT:
            return tr("Cut!"), tr("The video ends.")
        case EffectKind.FATAL if subject == EVERYONE:
            return tr("Everybody dies"), tr("Everybody dies, ending the game.")
        case EffectKind.FATAL:
            return tr("Star dies"), tr("The star dies, ending the game.")
