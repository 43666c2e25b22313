"""The cards' names and rules in words, built from the same data that the rules run on."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from game.rules.clip.cards import (
    EVERYONE,
    HAZARDS,
    OPTIONAL_POWERS,
    ByTheWay,
    Card,
    Condition,
    ConditionKind,
    Effect,
    EffectKind,
    GuessWhat,
    Idea,
    Outcome,
    Power,
    Tag,
    Use,
)
from game.rules.clip.decks import Decks
from game.rules.clip.video import Video
from game.text import (
    Message,
    Text,
    cached_per_language,
    joined,
    listed,
    listed_or,
    say,
    stressed,
    tr,
    translate,
)

USE_NAMES: Final = {
    Use.PUBLICITY: Message("Publicity"),
    Use.ANATOMY: Message("Anatomy"),
    Use.STUNT: Message("Stunts"),
    Use.ACCIDENT: Message("Accidents"),
    Use.SKILLZ: Message("Mad skillz"),
    Use.MINDBLOWER: Message("Mind blowers"),
}
TAG_NAMES: Final = {
    Tag.FIRE: Message("fire"),
    Tag.VEHICLE: Message("vehicle"),
    Tag.ANIMAL: Message("animal"),
    Tag.BODY: Message("body"),
    Tag.FOOD: Message("food"),
    Tag.OCCULT: Message("occult"),
    Tag.SCIENCE: Message("science"),
    Tag.PLACE: Message("place"),
    Tag.TOOL: Message("tool"),
    Tag.SHOWBIZ: Message("showbiz"),
}


class _PowerText(NamedTuple):
    brief: Message
    full: Message


_POWERS: Final = {
    Power.FAN: _PowerText(
        Message("**{hits}** per **{tag}** idea you own"),
        Message("Reveal at scoring if you own any {tag} ideas. Gain **{hits} hits** for each one."),
    ),
    Power.KNACK: _PowerText(
        Message("**{hits}** when you link by **{use}**"),
        Message("Reveal when you link an idea by **{use}**. Gain **{hits} hits**."),
    ),
    Power.STUMPER: _PowerText(
        Message("**{hits}** if your idea stumps a rival"),
        Message(
            "Reveal when another player discards while you own the last card of the chain."
            " Gain **{hits} hits**."
        ),
    ),
    Power.HAM: _PowerText(
        Message("**{hits}** if you end as the star"),
        Message("Reveal at scoring if you are the star. Gain **{hits} hits**."),
    ),
    Power.MEDIC: _PowerText(
        Message("**{hits}** at any wipeout or death"),
        Message(
            "Reveal when a Guess What brings a wipeout or a death. It saves nobody, but you gain"
            " **{hits} hits**."
        ),
    ),
    Power.SHIELD: _PowerText(
        Message("**{hits}** if you star with no bonus"),
        Message(
            "Reveal when you are the star and a Guess What brings no star bonus."
            " Gain **{hits} hits**, and keep your ideas in a wipeout."
        ),
    ),
    Power.WILD: _PowerText(
        Message("Play **any idea** this turn. +{hits}"),
        Message("Gain {hits} hits, and this turn you may **play any idea**."),
    ),
    Power.BOOST: _PowerText(
        Message("**Double** this turn’s idea. +{hits}"),
        Message("Gain {hits} hits, and the idea that you play this turn **scores double**."),
    ),
    Power.ENCORE: _PowerText(
        Message("Take **another turn**. +{hits}"),
        Message("Gain {hits} hits, and take **another turn** straight after this one."),
    ),
    Power.AIM: _PowerText(
        Message("**Aim the camera** at anyone. +{hits}"),
        Message(
            "Gain {hits} hits and choose any player: the **camera is stuck** on them until the next"
            " flip is over."
        ),
    ),
    Power.SWAP: _PowerText(
        Message("**Swap** latest ideas. +{hits}"),
        Message(
            "Gain {hits} hits, and **swap** the latest idea that you own for another player’s."
        ),
    ),
    Power.SPOILER: _PowerText(
        Message("**See** the next Guess What. +{hits}"),
        Message(
            "Gain {hits} hits, and **turn up the next Guess What** now. It waits for the next flip."
        ),
    ),
}


class _ConditionText(NamedTuple):
    brief: Message
    full: Message
    full_from_flip: Message
    """With a second condition, on the number of the flip."""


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


def name_of(card: Card) -> str:
    return translate(card.name)


def short_hits(hits: int) -> str:
    """Such as "60k"."""
    return tr("{thousands}k", thousands=hits // 1000) if hits else "0"


def short_goal(hits: int) -> str:
    """Such as "750k" or "1.5M"."""
    if hits < 1_000_000:
        return short_hits(hits)
    millions = format(hits / 1_000_000, "g")
    return tr("{millions}M", millions=millions)


def any_use(uses: Iterable[Use]) -> str:
    return listed_or(USE_NAMES[use] for use in uses)


def all_uses(uses: Iterable[Use]) -> str:
    return listed(USE_NAMES[use] for use in uses)


def subject_name(decks: Decks, subject: str) -> str:
    """The name of the idea, tag or use that a Guess What refers to."""
    if subject in decks.ideas:
        return name_of(decks.ideas[subject])
    return str(TAG_NAMES[Tag(subject)] if subject in TAG_NAMES else USE_NAMES[Use(subject)])


def latest_idea(video: Video, seat: int) -> str:
    """What a seat would give up in a swap, with its hits."""
    shot = video.shots[video.owned(seat)[-1]]
    hits = short_hits(video.worth(shot.idea, shot.boosted))
    return tr("{name} ({hits})", name=name_of(video.decks.ideas[shot.idea]), hits=hits)


def changed_worth(video: Video, idea: str, boosted: bool) -> Text:
    """The sum behind an idea's hits; empty if it scores what is printed on it."""
    if video.is_banned(idea):
        return say("Banned: it scores **nothing** in this video.")
    if boosted or video.is_doubled(idea):
        hits = video.decks.ideas[idea].hits
        return say("Doubled: {hits} × 2 = **{twice}**.", hits=hits, twice=2 * hits)
    return ""


def effect_on_camera(video: Video, seat: int, idea: str) -> str:
    """What playing an idea does to the camera, in a few words."""
    if video.star == seat:
        return tr("You stay on camera")
    return tr("Takes the camera") if video.takes_camera(idea) else tr("You stay off camera")


def doubled(decks: Decks, subject: str) -> Text:
    name = subject_name(decks, subject)
    if subject in decks.ideas:
        return say("In this video, **{name} scores double**.", name=name)
    return say("In this video, **{tag} ideas score double**.", tag=name)


def banned(decks: Decks, subject: str) -> Text:
    name = subject_name(decks, subject)
    if subject in decks.ideas:
        return say("In this video, **{name} scores nothing**.", name=name)
    return say("In this video, **{tag} ideas score nothing**.", tag=name)


@cached_per_language
def idea_text(idea: Idea) -> str:
    tags = (
        tr("{tag} (hazard)", tag=TAG_NAMES[tag]) if tag in HAZARDS else TAG_NAMES[tag]
        for tag in idea.tags
    )
    return tr(
        "{name}. {hits} hits, Wince {wince}, {tags}. Top: {top}. Right: {right}.",
        name=name_of(idea),
        hits=idea.hits,
        wince=idea.wince,
        tags=listed(tags),
        top=all_uses(idea.top),
        right=all_uses(idea.right),
    )


def tag_and_use(card: ByTheWay) -> dict[str, Message | str]:
    """A fan's tag and a knack's use, as the fields of a sentence."""
    return {
        "tag": TAG_NAMES[card.tag] if card.tag else "",
        "use": USE_NAMES[card.use] if card.use else "",
    }


def power_in_brief(card: ByTheWay) -> Text:
    return _POWERS[card.power].brief.say(hits=short_hits(card.hits), **tag_and_use(card))


def power_in_full(card: ByTheWay) -> Text:
    timing = tr("You may reveal this on your turn.") if card.power in OPTIONAL_POWERS else ""
    return joined([timing, _POWERS[card.power].full.say(hits=card.hits, **tag_and_use(card))])


@cached_per_language
def secret_text(card: ByTheWay) -> str:
    return tr("{name}: {text}", name=name_of(card), text=power_in_full(card))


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
