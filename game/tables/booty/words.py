"""The names of things, and their sums."""

from collections.abc import Iterable
from typing import Final

from game.rules.booty.effects import CALM_BONUS, Cannon, Effect, Fitting, Kind, Part, Parts, total
from game.rules.booty.events import Hit, Sank
from game.rules.booty.pieces import (
    CAPTAIN,
    COOK,
    GUNNER,
    MATE,
    NAVIGATOR,
    SECTIONS,
    SWABBIE,
    Crew,
    Section,
)
from game.rules.booty.plans import Deployment
from game.rules.booty.rules import BootyRules
from game.rules.booty.view import Span
from game.text import Text, listed, say

JOBS: Final = {
    CAPTAIN: "On a cannon, he rolls a d8 with +1 damage. On bow or stern, he gives the whole ship"
    " +1 defence. If he dies, the ship is out.",
    MATE: "+1 defence for his section and those next to it. He also does one dead crewmate’s job.",
    GUNNER: "On a cannon, +1 damage, or +2 if nobody aims at that section.",
    NAVIGATOR: "+1 defence for his section, or +2 on bow or stern.",
    SWABBIE: "Repairs 2 hull of his section after the firing, unless it is destroyed.",
    COOK: "+1 to the effect of everyone else in his section.",
}
BRIEFS: Final = {
    CAPTAIN: "Fires a d8, or guards all",
    MATE: "Guards three sections",
    GUNNER: "Adds damage to a cannon",
    NAVIGATOR: "Guards his own section",
    SWABBIE: "Repairs his own section",
    COOK: "Boosts those with him",
}
_FITTINGS: Final = {fitting: fitting.value for fitting in Fitting} | {
    Fitting.STEERING: "bow and stern"
}


def job(crew: Crew, rules: BootyRules) -> str:
    if crew is MATE and not rules.mate_guards_neighbours:
        return "+1 defence for his section. He also does one dead crewmate’s job."
    return JOBS[crew]


def brief(crew: Crew, rules: BootyRules) -> str:
    return BRIEFS[NAVIGATOR if crew is MATE and not rules.mate_guards_neighbours else crew]


def title(thing: Crew | Section) -> str:
    return str(thing).title()


def span(numbers: Span) -> str:
    return f"{numbers.low}–{numbers.high}" if numbers.high > numbers.low else str(numbers.low)


def roll_of(cannon: Cannon) -> str:
    return f"d{cannon.die}+{cannon.bonus}" if cannon.bonus else f"d{cannon.die}"


def terms(parts: Parts) -> str:
    return " + ".join(f"{part.amount} {_source(part)}" for part in parts)


def sum_of(parts: Parts) -> str:
    return f"{terms(parts)} = {total(parts)}" if parts else "0"


def cannon_sum(cannon: Cannon) -> Text:
    if not cannon.bonuses:
        return say("Rolls a plain **d{die}**.", die=cannon.die)
    text = "Rolls a **d{die}** + {terms}."
    if any(part.source is GUNNER for part in cannon.bonuses):
        text += " The gunner adds {calm} more if nobody aims at this section."
    return say(text, die=cannon.die, terms=terms(cannon.bonuses), calm=CALM_BONUS)


def hit_sum(hit: Hit) -> str:
    """What stands before the equals sign, such as "6 + 2 gunner − 3 defence"."""
    bonuses = "".join(f" + {part.amount} {part.source}" for part in hit.shot.cannon.bonuses)
    return f"{hit.roll}{bonuses} − {hit.shot.defence} defence"


def effect_of(effect: Effect) -> str:
    """Short enough for a line of the crew list."""
    match effect.kind:
        case Kind.DEFENCE:
            reach = {1: "here", len(SECTIONS): "everywhere"}.get(
                len(effect.reach), "here and beside"
            )
            return f"+{effect.amount} defence {reach}"
        case Kind.DAMAGE if effect.job is CAPTAIN:
            return f"d8, +{effect.amount} damage"
        case Kind.DAMAGE:
            return f"+{effect.amount} damage, or +{effect.amount + CALM_BONUS}"
        case Kind.REPAIR:
            return f"Repairs {effect.amount} hull"
        case Kind.FEED:
            return f"+{effect.amount} to the others here"
    return "Idle: needs a cannon" if effect.job is GUNNER else "Idle: nobody to feed"


def the_crew(crew: Iterable[Crew]) -> str:
    return f"the {listed(crew)}"


def fate(sinking: Sank) -> str:
    return (
        "with its captain dead" if sinking.lost_captain else f"with {sinking.wrecks} sections gone"
    )


def places(plan: Deployment) -> str:
    """Such as "captain and cook on the sail; mate (as gunner) on the bow"."""
    posts = dict.fromkeys(post for post in plan.posts if post is not None)
    return "; ".join(f"{hands_on(plan, post)} on the {post}" for post in posts)


def hands_on(plan: Deployment, section: Section) -> str:
    return listed(
        f"mate (as {plan.cover})" if crew is MATE and plan.cover is not None else crew
        for crew in plan.crew_on(section)
    )


def _source(part: Part) -> str:
    if isinstance(part.source, Fitting):
        return _FITTINGS[part.source]
    return f"mate as {part.source}" if part.is_covered else str(part.source)
