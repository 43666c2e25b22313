"""The names of sections and crew, what the crew do, and sums written out."""

from collections.abc import Iterable
from typing import Final

from game.rules.booty.effects import CALM_BONUS, Cannon, Effect, Fitting, Kind, Part, Parts, total
from game.rules.booty.events import Hit
from game.rules.booty.pieces import (
    AFT,
    BOW,
    CAPTAIN,
    COOK,
    FORE,
    GUNNER,
    MATE,
    NAVIGATOR,
    SAIL,
    SECTIONS,
    STERN,
    SWABBIE,
    Crew,
    Section,
)
from game.rules.booty.plans import Deployment
from game.rules.booty.rules import BootyRules
from game.rules.booty.view import Bounds
from game.text import Message, Text, cached_per_language, joined, listed, say, tr, tr_in

# A label stands alone, a name stands in a sentence, and the third form has its article.
SECTION_LABELS: Final = {
    BOW: Message("Bow"),
    FORE: Message("Fore"),
    SAIL: Message("Sail"),
    AFT: Message("Aft"),
    STERN: Message("Stern"),
}
SECTION_NAMES: Final = {
    BOW: Message("bow"),
    FORE: Message("fore"),
    SAIL: Message("sail"),
    AFT: Message("aft"),
    STERN: Message("stern"),
}
THE_SECTIONS: Final = {
    BOW: Message("the bow"),
    FORE: Message("the fore"),
    SAIL: Message("the sail"),
    AFT: Message("the aft"),
    STERN: Message("the stern"),
}
CREW_LABELS: Final = {
    CAPTAIN: Message("Captain"),
    MATE: Message("Mate"),
    GUNNER: Message("Gunner"),
    NAVIGATOR: Message("Navigator"),
    SWABBIE: Message("Swabbie"),
    COOK: Message("Cook"),
}
CREW_NAMES: Final = {
    CAPTAIN: Message("captain"),
    MATE: Message("mate"),
    GUNNER: Message("gunner"),
    NAVIGATOR: Message("navigator"),
    SWABBIE: Message("swabbie"),
    COOK: Message("cook"),
}
THE_CREW: Final = {
    CAPTAIN: Message("the captain"),
    MATE: Message("the mate"),
    GUNNER: Message("the gunner"),
    NAVIGATOR: Message("the navigator"),
    SWABBIE: Message("the swabbie"),
    COOK: Message("the cook"),
}
CANNON_LABELS: Final = {
    FORE: Message("Fore cannon"),
    SAIL: Message("Sail cannon"),
    AFT: Message("Aft cannon"),
}
CANNON_NAMES: Final = {
    FORE: Message("fore cannon"),
    SAIL: Message("sail cannon"),
    AFT: Message("aft cannon"),
}

_JOB_RULES: Final = {
    CAPTAIN: Message(
        "On a cannon, he rolls a d8 with +1 damage. On bow or stern, he gives the whole ship"
        " +1 defence. If he dies, the ship is out."
    ),
    MATE: Message(
        "+1 defence for his section and those next to it. He also does one dead crewmate’s job."
    ),
    GUNNER: Message("On a cannon, +1 damage, or +2 if nobody aims at that section."),
    NAVIGATOR: Message("+1 defence for his section, or +2 on bow or stern."),
    SWABBIE: Message("Repairs 2 hull of his section after the firing, unless it is destroyed."),
    COOK: Message("+1 to the effect of everyone else in his section."),
}
_JOB_SUMMARIES: Final = {
    CAPTAIN: Message("Fires a d8, or guards all"),
    MATE: Message("Guards three sections"),
    GUNNER: Message("Adds damage to a cannon"),
    NAVIGATOR: Message("Guards his own section"),
    SWABBIE: Message("Repairs his own section"),
    COOK: Message("Boosts those with him"),
}
_FITTINGS: Final = {
    Fitting.WHEEL: Message("wheel"),
    Fitting.RUDDER: Message("rudder"),
    Fitting.STEERING: Message("bow and stern"),
}


def job_rule(crew: Crew, rules: BootyRules) -> str:
    if crew is MATE and not rules.mate_guards_neighbours:
        return tr("+1 defence for his section. He also does one dead crewmate’s job.")
    return _JOB_RULES[crew].tr()


def job_summary(crew: Crew, rules: BootyRules) -> str:
    """Short enough for a line of the crew list."""
    if crew is MATE and not rules.mate_guards_neighbours:
        return tr("Guards his own section")
    return _JOB_SUMMARIES[crew].tr()


@cached_per_language
def effect_of(effect: Effect) -> str:
    """Short enough for a line of the crew list."""
    amount = effect.amount
    match effect.kind:
        case Kind.DEFENCE if len(effect.reach) == 1:
            return tr("+{amount} defence here", amount=amount)
        case Kind.DEFENCE if len(effect.reach) == len(SECTIONS):
            return tr("+{amount} defence everywhere", amount=amount)
        case Kind.DEFENCE:
            return tr("+{amount} defence here and beside", amount=amount)
        case Kind.DAMAGE if effect.job is CAPTAIN:
            return tr("d8, +{amount} damage", amount=amount)
        case Kind.DAMAGE:
            return tr("+{amount} damage, or +{more}", amount=amount, more=amount + CALM_BONUS)
        case Kind.REPAIR:
            return tr("Repairs {amount} hull", amount=amount)
        case Kind.FEED:
            return tr("+{amount} to the others here", amount=amount)
    return tr("Idle: needs a cannon") if effect.job is GUNNER else tr("Idle: nobody to feed")


def bounds(numbers: Bounds) -> str:
    return f"{numbers.low}–{numbers.high}" if numbers.high > numbers.low else str(numbers.low)


@cached_per_language
def roll_of(cannon: Cannon) -> str:
    if cannon.bonus:
        return tr("d{sides}+{bonus}", sides=cannon.die, bonus=cannon.bonus)
    return tr("d{sides}", sides=cannon.die)


def term(amount: int, source: Message | str) -> str:
    """Of a sum, such as "2 gunner"."""
    return tr("{amount} {source}", amount=amount, source=source)


@cached_per_language
def sum_of(parts: Parts) -> str:
    return f"{_terms(parts)} = {total(parts)}" if parts else "0"


@cached_per_language
def cannon_sum(cannon: Cannon) -> Text:
    if not cannon.bonuses:
        return say("Rolls a plain **d{sides}**.", sides=cannon.die)
    roll = say("Rolls a **d{sides}** + {terms}.", sides=cannon.die, terms=_terms(cannon.bonuses))
    if not any(part.source is GUNNER for part in cannon.bonuses):
        return roll
    calm = tr("The gunner adds {bonus} more if nobody aims at this section.", bonus=CALM_BONUS)
    return joined([roll, calm])


def hit_sum(hit: Hit, *, is_brief: bool = False) -> str:
    """What stands before the equals sign, such as "6 + 2 gunner − 3 defence"."""
    cannon = hit.shot.cannon
    bonuses = [term(part.amount, _source_name(part)) for part in cannon.bonuses]
    if is_brief and bonuses:
        bonuses = [str(cannon.bonus)]
    attack = " + ".join([str(hit.roll), *bonuses])
    return tr("{attack} − {defence} defence", attack=attack, defence=hit.shot.defence)


def the_crew(crew: Iterable[Crew]) -> str:
    return listed(THE_CREW[member] for member in crew)


def places(plan: Deployment) -> str:
    """Such as "captain and cook on the sail; mate (as gunner) on the bow"."""
    posts = dict.fromkeys(post for post in plan.posts if post is not None)
    return tr_in("between the parts of a list", "; ").join(
        tr("{crew} on {section}", crew=crew_on(plan, post), section=THE_SECTIONS[post])
        for post in posts
    )


@cached_per_language
def crew_on(plan: Deployment, section: Section) -> str:
    return listed(
        tr("mate (as {job})", job=CREW_NAMES[plan.cover])
        if crew is MATE and plan.cover is not None
        else CREW_NAMES[crew]
        for crew in plan.crew_on(section)
    )


def _terms(parts: Parts) -> str:
    return " + ".join(term(part.amount, _source_with_cover(part)) for part in parts)


def _source_name(part: Part) -> Message | str:
    if part.source is Fitting.SAIL:
        return tr_in("a term of a sum", "sail")
    return _FITTINGS[part.source] if isinstance(part.source, Fitting) else CREW_NAMES[part.source]


def _source_with_cover(part: Part) -> Message | str:
    name = _source_name(part)
    return tr("mate as {job}", job=name) if part.is_covered else name
