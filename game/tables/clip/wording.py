"""Rules text, built from the same data that the rules run on."""

from collections.abc import Iterable
from functools import cache
from typing import Final

from game.rules.clip.cards import (
    HAZARDS,
    OPTIONAL_POWERS,
    ByTheWay,
    Condition,
    ConditionKind,
    Effect,
    EffectKind,
    GuessWhat,
    Idea,
    Outcome,
    Power,
    Use,
)
from game.rules.clip.decks import IDEAS
from game.text import Text, joined, listed, listed_or, say
from game.ui.words import sentence_case

USE_NAMES: Final = {
    Use.PUBLICITY: "Publicity",
    Use.ANATOMY: "Anatomy",
    Use.STUNT: "Stunts",
    Use.ACCIDENT: "Accidents",
    Use.SKILLZ: "Mad skillz",
    Use.MINDBLOWER: "Mind blowers",
}
_POWERS: Final = {
    Power.FAN: (
        "**{k}** per **{tag}** idea you own",
        "Reveal at scoring if you own {a_tag} idea. Gain **{hits} hits** for each one.",
    ),
    Power.KNACK: (
        "**{k}** when you link by **{use}**",
        "Reveal when you link an idea by **{use}**. Gain **{hits} hits**.",
    ),
    Power.STUMPER: (
        "**{k}** if your idea stumps a rival",
        "Reveal when another player discards while you own the last card of the chain."
        " Gain **{hits} hits**.",
    ),
    Power.HAM: (
        "**{k}** if you end as the star",
        "Reveal at scoring if you are the star. Gain **{hits} hits**.",
    ),
    Power.MEDIC: (
        "**{k}** at any wipeout or death",
        "Reveal when a Guess What brings a wipeout or a death. It saves nobody, but you gain"
        " **{hits} hits**.",
    ),
    Power.SHIELD: (
        "**{k}** if you star with no bonus",
        "Reveal when you are the star and a Guess What brings no star bonus. Gain **{hits} hits**,"
        " and keep your ideas in a wipeout.",
    ),
    Power.WILD: (
        "Play **any idea** this turn. +{k}",
        "Gain {hits} hits, and this turn you may **play any idea**.",
    ),
    Power.BOOST: (
        "**Double** this turn’s idea. +{k}",
        "Gain {hits} hits, and the idea that you play this turn **scores double**.",
    ),
    Power.ENCORE: (
        "Take **another turn**. +{k}",
        "Gain {hits} hits, and take **another turn** straight after this one.",
    ),
    Power.AIM: (
        "**Aim the camera** at anyone. +{k}",
        "Gain {hits} hits and choose any player: the **camera is stuck** on them until the next"
        " flip is over.",
    ),
    Power.SWAP: (
        "**Swap** latest ideas. +{k}",
        "Gain {hits} hits, and **swap** the latest idea that you own for another player’s.",
    ),
    Power.SPOILER: (
        "**See** the next Guess What. +{k}",
        "Gain {hits} hits, and **turn up the next Guess What** now. It waits for the next flip.",
    ),
}
"""Each power in brief, and in full."""


def thousands(hits: int) -> str:
    return f"{hits // 1000:,}k"


def uses(some: Iterable[Use], last: str = "or") -> str:
    return (listed if last == "and" else listed_or)(USE_NAMES[use] for use in some)


def subject(label: str) -> str:
    """An idea's name, or a tag as it is."""
    return IDEAS[label].name if label in IDEAS else label


def tags(idea: Idea) -> str:
    return ", ".join(f"{tag} (hazard)" if tag in HAZARDS else tag for tag in idea.tags)


@cache
def idea_text(idea: Idea) -> str:
    return (
        f"{idea.name}. {idea.hits:,} hits, Wince {idea.wince}, {tags(idea)}."
        f" Top: {uses(idea.top, 'and')}. Right: {uses(idea.right, 'and')}."
    )


def power_in_brief(card: ByTheWay) -> Text:
    return _power(card, _POWERS[card.power][0])


def power_in_full(card: ByTheWay) -> Text:
    opening = "You may reveal this on your turn. " if card.power in OPTIONAL_POWERS else ""
    return _power(card, opening + _POWERS[card.power][1])


@cache
def secret_text(card: ByTheWay) -> str:
    return f"{card.name}: {power_in_full(card)}"


def conditions_in_brief(outcome: Outcome) -> str:
    return sentence_case(", ".join(_condition(each)[0] for each in outcome.conditions))


def effects_in_brief(outcome: Outcome) -> str:
    return " · ".join(sentence_case(_effect(each)[0]) for each in outcome.effects)


def conditions_in_full(outcome: Outcome) -> str:
    """A clause such as "if the star owns a fire idea", or "otherwise"."""
    clauses = " and ".join(_condition(each)[1] for each in outcome.conditions)
    return clauses if outcome.conditions[0].kind is ConditionKind.ALWAYS else f"if {clauses}"


def effects_in_full(outcome: Outcome) -> str:
    return " and ".join(_effect(each)[1] for each in outcome.effects)


def outcome_in_full(outcome: Outcome) -> Text:
    opening = sentence_case(conditions_in_full(outcome))
    return say("{opening}, **{effects}**.", opening=opening, effects=effects_in_full(outcome))


@cache
def guess_what_text(card: GuessWhat) -> Text:
    outcomes = (
        joined([f"{number}. {outcome.punchline}:", outcome_in_full(outcome)])
        for number, outcome in enumerate(card.outcomes, 1)
    )
    return joined([f"{card.name}: {card.description}", *outcomes])


def scoring_change(label: str, change: str) -> str:
    """ "fire ideas score double", or "Mutation scores double"."""
    return (
        f"{subject(label)} scores {change}" if label in IDEAS else f"{label} ideas score {change}"
    )


def _power(card: ByTheWay, template: str) -> Text:
    return say(
        template,
        k=thousands(card.hits),
        hits=f"{card.hits:,}",
        tag=card.tag,
        a_tag=_with_article(card.tag or ""),
        use=USE_NAMES[card.use] if card.use else "",
    )


def _with_article(words: str) -> str:
    return f"{'an' if words.startswith(tuple('aeiou')) else 'a'} {words}"


def _condition(condition: Condition) -> tuple[str, str]:
    """In brief, and in full."""
    number, names = condition.number, [subject(label) for label in condition.subjects]
    either = listed_or(names)
    match condition.kind:
        case ConditionKind.ALWAYS:
            return "otherwise", "otherwise"
        case ConditionKind.CHAIN if number == 1:
            return f"{either} in chain", f"the chain has {_with_article(either)} idea"
        case ConditionKind.CHAIN:
            return f"{number}+ {either} in chain", f"the chain has {number} or more {either} ideas"
        case ConditionKind.MISSING:
            return f"no {either} in chain", f"the chain has no {either} idea"
        case ConditionKind.STAR:
            brief = "a hazard" if set(condition.subjects) == HAZARDS else either
            return f"star owns {brief}", f"the star owns {_with_article(either)} idea"
        case ConditionKind.LOOSE:
            use = USE_NAMES[Use(condition.subjects[0])]
            return f"loose end shows {use}", f"the loose end shows {use}"
        case ConditionKind.FLIP:
            return f"flip {number} or later", f"this is flip {number} or later"
        case ConditionKind.ANY:
            return either, f"the chain has {either}"
        case ConditionKind.ALL:
            return listed(names), f"the chain has {listed(names)}"


def _effect(effect: Effect) -> tuple[str, str]:
    """In brief, and in full."""
    hits = effect.hits
    match effect.kind:
        case EffectKind.BONUS:
            return f"star +{thousands(hits)}", f"the star gains {hits:,} hits"
        case EffectKind.SHARE:
            return f"all +{thousands(hits)}", f"everybody gains {hits:,} hits"
        case EffectKind.DOUBLE:
            return (scoring_change(effect.subject, "double"),) * 2
        case EffectKind.BAN:
            return (scoring_change(effect.subject, "nothing"),) * 2
        case EffectKind.WIPEOUT:
            return "wipeout", "a wipeout costs the star the ideas that they own"
        case EffectKind.CUT:
            return "cut!", "the video ends"
        case EffectKind.FATAL if effect.subject == "everyone":
            return "everybody dies", "everybody dies, ending the game"
        case EffectKind.FATAL:
            return "star dies", "the star dies, ending the game"
