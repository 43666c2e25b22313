"""What can be learnt of a ship by pointing at it, and of last round's plans."""

from collections.abc import Iterable
from typing import Final

from game.rules.booty.events import Round
from game.rules.booty.pieces import CANNONS, MATE, Crew, Section
from game.rules.booty.plans import Aims
from game.rules.booty.view import BootyView
from game.tables.booty import counters, words
from game.tables.booty.layout import Berth
from game.tables.booty.vessel import Vessel
from game.text import Text, joined, say
from game.ui import widgets
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control
from game.ui.words import counted

Mark = tuple[int, int, Section]
"""A shot that is known to be coming: who fires, at whom, and where."""

_MARKS_ABREAST: Final = 3


def section_control(view: BootyView, vessel: Vessel, section: Section) -> Control:
    """A section's gauge, which explains itself. A draft may give it something to do."""
    hull = vessel.hull[section]
    name = f"{vessel.player.name}’s {section}"
    label = f"{name}, {hull} hull" if hull else f"{name}, destroyed"
    lines: list[Text] = [
        say("**{name}:** {hull} of {full} hull.", name=name, hull=hull, full=view.rules.hull)
    ]
    if hull and not vessel.sunk:
        lines += _facts(view, vessel, section)
    if view.history and view.history[-1].ships[vessel.seat].is_afloat:
        last = view.history[-1]
        if last.number < view.round:
            hands = words.hands_on(last.deployments[vessel.seat], section) or "nobody"
            lines.append(say("Here last round: {hands}.", hands=hands))
    box = vessel.berth.gauge(section)
    return Control(f"gauge:{vessel.seat}:{section}", box, label, tip=joined(lines, "\n"))


def crew_controls(vessel: Vessel) -> list[Control]:
    if vessel.plan is None or vessel.sunk:
        return []
    return [
        Control(
            f"crew:{vessel.seat}:{hand.crew}",
            hand.box(vessel.berth),
            f"{words.title(hand.crew)}, on the {hand.section}",
            tip=crew_tip(vessel, hand.crew),
            zoom=counters.zoom(hand.crew, vessel.colour) if vessel.berth.is_far else None,
        )
        for hand in counters.posted(vessel.plan)
        if hand.crew in vessel.crew
    ]


def crew_tip(vessel: Vessel, crew: Crew) -> Text:
    lines = [say("**{crew}.** {job}", crew=words.title(crew), job=words.job(crew, vessel.rules))]
    for effect in vessel.rig.effects_of(crew):
        text = (
            "As {job}: **{now}**" if crew is MATE and effect.job is not MATE else "Now: **{now}**"
        )
        text += " ({base} + 1 cook)." if effect.is_fed else "."
        lines.append(say(text, job=effect.job, now=words.effect_of(effect), base=effect.base))
    return joined(lines, "\n")


def marks_of(plans: Iterable[tuple[int, Aims | None]]) -> list[Mark]:
    return [
        (seat, enemy, target)
        for seat, aims in plans
        for _, enemy, target in (aims.orders if aims else ())
        if target is not None
    ]


def draw_marks(c: Canvas, vessels: list[Vessel], marks: list[Mark]) -> None:
    """A target on each section that is aimed at, and the gunners' emblems, one for each shot."""
    for enemy, section in dict.fromkeys(mark[1:] for mark in marks):
        colours = tuple(vessels[mark[0]].colour for mark in marks if mark[1:] == (enemy, section))
        _draw_mark(c, vessels[enemy].berth, section, colours)


@cached_draw
def _draw_mark(c: Canvas, berth: Berth, section: Section, colours: tuple[int, ...]) -> None:
    (x, y), radius = berth.gun(section), 12 if berth.is_far else 16
    c.sprite("booty/target", (x, y), round(0.85 * berth.scale, 2))
    rows = -(-len(colours) // _MARKS_ABREAST)
    for index, colour in enumerate(colours):
        row, column = divmod(index, _MARKS_ABREAST)
        abreast = min(_MARKS_ABREAST, len(colours) - row * _MARKS_ABREAST)
        across, down = 2 * column - abreast + 1, 2 * row - rows + 1
        widgets.medal(c, colour, (x + across * radius, y + down * radius), radius)


def draw_last_round(c: Canvas, vessels: list[Vessel], last: Round, viewer: int) -> None:
    """Where the rivals' crews stood, and where they aimed."""
    rivals = [vessel for vessel in vessels if vessel.seat != viewer and not vessel.sunk]
    marks = marks_of((rival.seat, last.aims[rival.seat]) for rival in rivals)
    draw_marks(c, vessels, [mark for mark in marks if not vessels[mark[1]].sunk])
    for rival in rivals:
        counters.draw_plan(c, rival, last.deployments[rival.seat])
    c.new_layer()
    for rival in rivals:
        widgets.pill(c, say("In **round {n}**", n=last.number), rival.berth.sum_line(0))


def _facts(view: BootyView, vessel: Vessel, section: Section) -> list[Text]:
    parts = vessel.rig.defence(section)
    if vessel.plan is not None:
        facts: list[Text] = [say("**Defence:** {sum}.", sum=words.sum_of(parts))]
        if section in CANNONS:
            facts.append(words.cannon_sum(vessel.rig.cannon(section)))
        return facts
    own = words.sum_of(parts)
    if vessel.muster is None:
        return [say("**Defence:** {own}, and whatever the crew adds.", own=own)]
    span = words.span(view.defence_range(vessel.seat, section))
    heads = counted(vessel.muster.counts[section], "head")
    hat = ", one of them the **captain’s**" if vessel.muster.captain is section else ""
    return [
        say(
            "**Defence {span}:** {own} from the ship, and the rest from its crew.",
            span=span,
            own=own,
        ),
        say("{heads} on deck here" + hat + ".", heads=heads),
    ]
