"""Placing a crew, singly or a stack at a time: by dragging, by two clicks, or by two keys."""

from collections.abc import Sequence
from functools import partial, reduce
from typing import Final

from game.rules.booty.pieces import CREW, Crew, Section
from game.rules.booty.plans import Deployment
from game.tables.booty import tooltips, words
from game.tables.booty.berth import Spot, placements
from game.tables.booty.display import Display, Vessel
from game.tables.booty.drafts import DeploymentDraft
from game.tables.booty.input.base import (
    ALREADY_PLAYED,
    SECTION_DESTROYED,
    PlanInput,
    section_ids,
    section_key,
)
from game.tables.booty.layout import GRAB_HEIGHT
from game.tables.table import Host
from game.text import Text, listed, say, tr, tr_in
from game.ui.buttons import Action
from game.ui.controls import Control
from game.ui.focus import Focus
from game.ui.geometry import Point, clamp

_KEYS: Final = dict(zip(CREW, "CMGNSK", strict=True))
_WALK_SECONDS: Final = 0.26


class DeployInput(PlanInput):
    def __init__(self, host: Host, display: Display, draft: DeploymentDraft) -> None:
        super().__init__(host, display, draft.seat)
        self.draft = draft

    def shows_keys(self, vessel: Vessel) -> bool:
        return vessel is self.own and bool(self.draft.selected)

    def update(self, seconds: float) -> bool:
        draft = self.draft
        if not draft.walking:
            return False
        draft.walk_progress = clamp(draft.walk_progress + seconds / _WALK_SECONDS)
        if draft.walk_progress >= 1:
            draft.walking = {}
        return True

    def dragged_to(self, focus: Focus, crew: Crew) -> Point | None:
        """Where the pointer is, if it drags him or his whole stack."""
        post = self.draft.plan.posts[crew] if crew in self.draft.movable else None
        stack = [] if post is None else section_ids(self.own, post)
        return focus.drag_position(f"crew:{self.seat}:{crew}", f"list:{crew}", *stack)

    def spot_of(self, crew: Crew) -> Spot:
        """His place on deck, or else by his row of the crew list."""
        placed = next((each for each in placements(self.draft.plan) if each.crew is crew), None)
        if placed:
            return placed.spot(self.own.berth)
        (x, y), scale = self.display.layout.portrait(crew)
        return Spot((x, y + 60), scale)

    def figure_controls(self) -> list[Control]:
        """The figures on deck are for the pointer. The keys use the crew list."""
        plan, selected, controls = self.draft.plan, self.draft.selected, []
        for placed in placements(plan):
            control = tooltips.crew_control(self.own, placed)
            control.focusable = False
            self._bind_crew(control, placed.crew)
            if any(plan.posts[crew] is not placed.section for crew in selected):
                # Figures fill much of a section, so a click on one means "stand here".
                control.press, control.why_not = partial(self._place, selected, placed.section), ""
            controls.append(control)
        return controls

    def row_control(self, crew: Crew, label: str) -> Control:
        """A row of the crew list picks up a living member, or has the mate cover a dead one."""
        control = Control(f"list:{crew}", self.display.layout.crew_row(crew), label)
        control.key = _KEYS[crew]
        if crew in self.draft.ship.crew:
            control.tip = tooltips.crew_tip(self.own, crew)
            return self._bind_crew(control, crew)
        control.tip = words.job_rule(crew, self.view.rules)
        if self.view.why_not_cover(self.seat, crew):
            control.why_not = tr("The mate is dead.")
        else:
            control.press = lambda: self._set_plan(self.draft.plan.covering(crew))
        return control

    def _bind_section(self, vessel: Vessel, section: Section, control: Control) -> None:
        if vessel is not self.own:
            return
        control.key = section_key(vessel, section)
        stack = self.draft.stack_on(section)
        if stack:
            control.drop = partial(self._drop, stack)
        if not vessel.hull[section]:
            control.why_not = SECTION_DESTROYED.tr()
        if self.draft.selected:
            control.press = partial(self._place, self.draft.selected, section)
        elif stack:
            control.press = partial(self._select, stack)
        elif vessel.hull[section]:
            control.why_not = tr("Pick somebody up first, to move him here.")

    def _bind_crew(self, control: Control, crew: Crew) -> Control:
        if self.draft.played.posts[crew] is not None:
            control.why_not = ALREADY_PLAYED.tr()
        else:
            control.press = partial(self._select, (crew,))
            control.drop = partial(self._drop, (crew,))
        return control

    def _prompt(self) -> Text:
        selected = self.draft.selected
        if len(selected) > 1:
            return say("Choose a section for **{crew}**.", crew=words.the_crew(selected))
        if selected:
            return say(
                "Choose a section for **{crewman}**, or drag anybody aboard.",
                crewman=words.THE_CREW[selected[0]],
            )
        if self.draft.lacks_cover:
            return say("Pick the **dead crewmate** whose job your mate will do.")
        return say("**Drag a figure** to move him, or **a section** to move all who stand on it.")

    def _actions(self) -> list[Action]:
        draft, why_not = self.draft, ""
        if unplaced := draft.plan.unplaced(draft.ship):
            names = listed(words.CREW_NAMES[crew] for crew in unplaced)
            why_not = tr("Still to be placed: {crew}.", crew=names)
        elif draft.lacks_cover:
            why_not = tr("Pick the dead crewmate whose job the mate will do.")
        all_hands = Action(
            tr("All hands"),
            partial(self._select, draft.movable),
            "A",
            tip=tr("Pick up the whole crew, to put them on one section."),
            id="all-hands",
        )
        return [all_hands, self._confirm(tr_in("button", "Ready"), draft.plan, why_not)]

    def _adopt(self, moves: Sequence[str]) -> None:
        self._set_plan(reduce(Deployment.after, moves, self.draft.played))

    def _select(self, group: tuple[Crew, ...]) -> None:
        draft = self.draft
        draft.selected = draft.next_unplaced if group == draft.selected else group

    def _place(self, group: tuple[Crew, ...], section: Section) -> None:
        plan = self.draft.plan
        for crew in group:
            plan = plan.placing(crew, section)
        self.host.speaker.play("token")
        self._set_plan(plan)

    def _drop(self, group: tuple[Crew, ...], point: Point) -> None:
        section = self.own.berth.section_at(point)
        if section is None:
            self.host.refuse(tr("Drop your crew on your own ship."), point)
        elif not self.draft.ship.hull[section]:
            self.host.refuse(SECTION_DESTROYED.tr(), point)
        else:
            self._place(group, section)
        self.draft.walking |= dict.fromkeys(group, (point[0], point[1] + GRAB_HEIGHT))
        self.draft.walk_progress = 0.0

    def _set_plan(self, plan: Deployment) -> None:
        if plan != self.draft.plan:
            self._restorers.append(partial(self._show_plan, self.draft.plan))
        self._show_plan(plan)

    def _show_plan(self, plan: Deployment) -> None:
        draft = self.draft
        before = {crew: self.spot_of(crew).at for crew in draft.ship.crew}
        draft.plan = plan
        self.own.show_crew(plan)
        draft.selected = draft.next_unplaced
        draft.walking = {crew: at for crew, at in before.items() if at != self.spot_of(crew).at}
        draft.walk_progress = 0.0
