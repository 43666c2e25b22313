"""The whole picture, from the backdrop to the balls in the air."""

from functools import partial

from game.rules.booty.options import HULL_TIEBREAK
from game.rules.booty.pieces import SECTIONS, Phase
from game.tables.booty import tooltips
from game.tables.booty.display import Display, Status, Vessel
from game.tables.booty.drawing import aiming, crew, deploying, gauges, marks, plates, scenery, ships
from game.tables.booty.drawing.cannonade import draw_cannonade
from game.tables.booty.input.aiming import AimInput
from game.tables.booty.input.base import PlanInput, section_key
from game.tables.booty.input.deploying import DeployInput
from game.text import Text, joined, say, tr
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.typeset import LABEL


def draw_battle(c: Canvas, display: Display, plan_input: PlanInput | None) -> None:
    """`plan_input` supplies the controls of a draft, and is only asked questions."""
    active = None if display.shows_last_round else plan_input
    table, is_stormy = display.layout, display.view.is_storm_near
    c.backdrop(table.backdrop_in(is_stormy))
    c.ambient(partial(scenery.draw_sea, table=table, is_stormy=is_stormy))
    if any(vessel.adrift != (0, 0) for vessel in display.vessels):
        _draw_sailing(c, display, active)
        return
    for vessel in sorted(display.vessels, key=lambda vessel: vessel.berth.waterline):
        ships.draw_ship(c, vessel)
    if isinstance(active, DeployInput):
        deploying.draw_places(c, active)
    elif isinstance(active, AimInput):
        aiming.draw_arcs(c, active)
    with c.enlarged():
        for vessel in display.vessels:
            _draw_gauges(c, display, vessel, active)
        for vessel in display.vessels:
            _draw_crew(c, display, vessel, plan_input)
        marks.draw_marks(c, display.vessels, display.marks)
        _draw_forecast(c, display)
        if isinstance(active, DeployInput):
            deploying.draw_stack_handles(c, active)
            deploying.draw_crew_list(c, active)
        elif isinstance(active, AimInput):
            aiming.draw_tags_and_targets(c, active)
        elif plan_input:
            last, heading_at = display.view.history[-1], table.sum_rows[0].centre
            marks.draw_last_round(c, display.vessels, last, plan_input.seat, heading_at)
    if display.cannonade:
        draw_cannonade(c, display, display.cannonade)


def _draw_sailing(c: Canvas, display: Display, active: PlanInput | None) -> None:
    """Ships on the way to other berths pass in front of each other, gauges and all."""
    for vessel in sorted(display.vessels, key=lambda vessel: vessel.berth.waterline):
        c.new_layer()
        with c.shifted(*vessel.adrift), c.enlarged():
            ships.draw_ship(c, vessel)
            _draw_gauges(c, display, vessel, active)
            crew.draw_crew(c, vessel)


def _draw_gauges(c: Canvas, display: Display, vessel: Vessel, active: PlanInput | None) -> None:
    at_risk = active.draft.hull_at_risk(vessel.seat) if isinstance(active, AimInput) else {}
    keys = {}
    if active and active.shows_keys(vessel):
        keys = {
            section: section_key(vessel, section) for section in SECTIONS if vessel.hull[section]
        }
    is_to_move = vessel.status is None and vessel.seat == display.view.actor
    plates.draw_plate(c, vessel, is_lit=is_to_move or vessel.status is Status.FIRING)
    gauges.draw_gauges(c, vessel, at_risk, keys)
    if display.is_revealed:
        # The reveal shows its own sums, and needs the time that tips would take.
        return
    if not display.shows_last_round:
        gauges.draw_cannons(c, vessel)
    for section in vessel.berth.left_to_right:
        if shows_tip := c.focus.touch(tooltips.gauge_id(vessel, section)).active:
            c.clear_of_tips.append(vessel.berth.with_crew(section, vessel.head_count(section)))
        # Twenty full tips take a third of a frame, which an animation cannot spare.
        gauge = tooltips.gauge_control(vessel, section, in_full=shows_tip or bool(display.draft))
        for control in active.section_controls(vessel, section, gauge) if active else [gauge]:
            c.control(control)


def _draw_crew(c: Canvas, display: Display, vessel: Vessel, plan_input: PlanInput | None) -> None:
    is_own = plan_input is not None and vessel is plan_input.own
    if display.shows_last_round and not is_own:
        return
    if is_own and isinstance(plan_input, DeployInput):
        crew.draw_crew(c, vessel, deploying.crew_in_motion(c, plan_input))
        return
    crew.draw_crew(c, vessel)
    if not display.is_revealed:
        crew.offer_crew_tips(c, vessel)


def _draw_forecast(c: Canvas, display: Display) -> None:
    view, (x, y) = display.view, display.layout.forecast_at
    if not view.is_storm_near or view.phase is Phase.OVER:
        return
    if view.storm:
        text = say("Storm: **−{damage} hull**", damage=view.storm)
    else:
        text = say("Storm in **round {number}**", number=view.rules.storm_round)
    tip: Text = tr(
        "From round {number}, every section loses hull after the firing: 1 at first, and 1 more"
        " each round.",
        number=view.rules.storm_round,
    )
    c.sprite("booty/storm-cloud", (x, y - 48), 0.8)
    box = widgets.pill(c, text, (x, y), LABEL.but(22))
    if view.rules.has_hull_tiebreak:
        tip = joined([tip, HULL_TIEBREAK.on.tr()], "\n")
        box = box.joined(widgets.pill(c, HULL_TIEBREAK.title.tr(), (x, y + box.h), LABEL.but(22)))
    c.control(Control("storm", box, text, tip=tip, radius=22))
