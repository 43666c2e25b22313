"""What a section or a crew member tells when it is pointed at."""

from game.rules.booty.effects import MEAL, Effect
from game.rules.booty.pieces import CANNONS, Crew, Section
from game.rules.booty.plans import Muster
from game.rules.booty.rules import BootyRules
from game.tables.booty import words
from game.tables.booty.berth import Placement
from game.tables.booty.display import Vessel
from game.text import Text, cached_per_language, joined, say, say_n, tr
from game.ui.controls import Control


def gauge_control(vessel: Vessel, section: Section, *, in_full: bool) -> Control:
    """It only explains the section. A draft's input may give it something to do."""
    hull = vessel.hull[section]
    label, heading = _label_and_heading(vessel.player.name, section, hull, vessel.full_hull)
    control = Control(gauge_id(vessel, section), vessel.berth.gauge(section), label, tip=heading)
    if in_full:
        facts = _defence_and_cannon(vessel, section) if hull and not vessel.sunk else []
        control.tip = joined([heading, *facts, _last_rounds_crew(vessel, section)], "\n")
    return control


def gauge_id(vessel: Vessel, section: Section) -> str:
    return f"gauge:{vessel.seat}:{section}"


def crew_control(vessel: Vessel, placed: Placement) -> Control:
    """A figure on deck whom the viewer knows."""
    label = tr(
        "{crewman}, on {section}",
        crewman=words.CREW_LABELS[placed.crew],
        section=words.THE_SECTIONS[placed.section],
    )
    name, tip = f"crew:{vessel.seat}:{placed.crew}", crew_tip(vessel, placed.crew)
    return Control(name, placed.box(vessel.berth), label, tip=tip)


def crew_tip(vessel: Vessel, crew: Crew) -> Text:
    return _crew_tip(crew, tuple(vessel.stats.effects_of(crew)), vessel.view.rules)


@cached_per_language
def _label_and_heading(who: str, section: Section, hull: int, full: int) -> tuple[str, Text]:
    fields = {"who": who, "section": words.SECTION_NAMES[section], "hull": hull}
    heading = say("**{who}’s {section}:** {hull} of {full} hull.", full=full, **fields)
    if hull:
        return tr("{who}’s {section}, {hull} hull", **fields), heading
    return tr("{who}’s {section}, destroyed", **fields), heading


@cached_per_language
def _crew_tip(crew: Crew, effects: tuple[Effect, ...], rules: BootyRules) -> Text:
    job = say(
        "**{crewman}.** {job}", crewman=words.CREW_LABELS[crew], job=words.job_rule(crew, rules)
    )
    return joined([job, *map(_effect_line, effects)], "\n")


def _effect_line(effect: Effect) -> Text:
    if effect.crew is effect.job:
        line = say("Now: **{effect}**.", effect=words.effect_of(effect))
    else:
        job = words.CREW_NAMES[effect.job]
        line = say("As {job}: **{effect}**.", job=job, effect=words.effect_of(effect))
    if not effect.is_fed:
        return line
    return joined([line, tr("That includes +{bonus} from the cook.", bonus=MEAL)])


def _defence_and_cannon(vessel: Vessel, section: Section) -> list[Text]:
    known = words.sum_of(vessel.stats.defence(section))
    if vessel.plan is not None:
        cannon = words.cannon_sum(vessel.stats.cannon(section)) if section in CANNONS else ""
        return [say("**Defence:** {sum}.", sum=known), cannon]
    if vessel.muster is None:
        return [say("**Defence:** {sum}, and whatever the crew adds.", sum=known)]
    defence = say(
        "**Defence {range}:** {sum} from the ship, and the rest from its crew.",
        range=words.bounds(vessel.view.defence_range(vessel.seat, section)),
        sum=known,
    )
    return [defence, _head_count(vessel.muster, section)]


@cached_per_language
def _head_count(muster: Muster, section: Section) -> Text:
    count = muster.counts[section]
    if muster.captain is not section:
        if not count:
            return tr("Nobody stands here.")
        return say_n("{count} of the crew stands here.", "{count} of the crew stand here.", count)
    if count == 1:
        return say("The **captain** stands here alone.")
    return say_n(
        "The **captain** stands here with {count} other.",
        "The **captain** stands here with {count} others.",
        count - 1,
    )


def _last_rounds_crew(vessel: Vessel, section: Section) -> Text:
    last = vessel.view.history[-1] if vessel.view.history else None
    if last is None or last.number == vessel.view.round or not last.ships[vessel.seat].is_afloat:
        return ""
    if crew := words.crew_on(last.deployments[vessel.seat], section):
        return tr("Here last round: {crew}.", crew=crew)
    return tr("Nobody stood here last round.")
