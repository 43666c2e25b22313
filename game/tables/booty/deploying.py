"""Placing a crew: by dragging, by two clicks, or by a letter and a number."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial, reduce
from typing import Final

from game.rules.booty.effects import Kind
from game.rules.booty.pieces import CREW, MATE, Crew, Section
from game.rules.booty.plans import Deployment
from game.rules.booty.view import BootyView
from game.tables.booty import counters, lookout, words
from game.tables.booty.draft import PLAYED, WRECKED, Draft
from game.tables.booty.layout import WATERS, Spot
from game.tables.booty.vessel import Vessel, starting_plan
from game.tables.table import Host
from game.text import Text, say
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, Point, between, clamp
from game.ui.motion import SMOOTH
from game.ui.typeset import LABEL, NOTE
from game.ui.widgets import Action

KEYS: Final = dict(zip(CREW, "CMGNSK", strict=True))
_WALK_SECONDS: Final = 0.26
_CARRIED_SCALE: Final = 0.86


class Deploying(Draft):
    def __init__(self, host: Host, view: BootyView, vessels: list[Vessel]) -> None:
        super().__init__(host, view, vessels)
        self._ship = view.ships[self.seat]
        self._begun = view.deployments[self.seat] or Deployment()
        self._list = WATERS[len(vessels)].crew_list
        self.plan = starting_plan(view, self.seat)
        self.in_hand = self._next_unplaced()
        self._walks: dict[Crew, Point] = {}
        """Those on the way to their places, and where they set out."""
        self._walked = 0.0

    def choice(self, vessel: Vessel, section: Section, control: Control) -> None:
        if vessel is not self.own:
            return
        control.key = str(vessel.berth.left_to_right.index(section) + 1)
        if self.in_hand is None:
            control.why_not = "Pick somebody up first, to move him here."
            return
        control.press = partial(self._place, self.in_hand, section)
        control.why_not = "" if vessel.hull[section] else WRECKED

    def keys(self, vessel: Vessel) -> Mapping[Section, str]:
        return self.numbered(vessel) if vessel is self.own and self.in_hand is not None else {}

    def carried(self, c: Canvas) -> Collection[Crew]:
        return [crew for crew in self._ship.crew if crew in self._walks or self._grip(c, crew)]

    def draw_under(self, c: Canvas) -> None:
        berth = self.own.berth
        grip = next(filter(None, (self._grip(c, crew) for crew in self._ship.crew)), None)
        if grip is None and self.in_hand is None:
            return
        for section in self._ship.standing:
            if grip:
                is_meant = berth.section_at(grip) is section
            else:
                is_meant = self.is_pointed_at(c, self.own, section)
            x, y = berth.deck(section)
            c.glow((x, y - 30), 90, 90, palette.HOT, 0.9 if is_meant else 0.45)
            c.box(berth.side(section), palette.HOT, 16, alpha=0.3 if is_meant else 0.08)
            c.box(berth.side(section).inset(-2), None, 18, edge=palette.BRONZE, width=7, alpha=0.7)
            c.box(
                berth.side(section), None, 16, edge=palette.LIT, width=3, dash=0 if is_meant else 9
            )
        for hand in counters.posted(self.plan):
            if hand.crew is self.in_hand and not grip:
                widgets.halo(c, hand.box(berth).inset(4), 24, 1)

    def draw_over(self, c: Canvas) -> None:
        for control, hand in zip(
            lookout.crew_controls(self.own), counters.posted(self.plan), strict=True
        ):
            control.focusable, control.tip = False, ""
            c.control(self._handle(control, hand.crew))
        c.new_layer()
        widgets.panel(c, self._list)
        for crew in CREW:
            if crew in self._ship.crew:
                self._draw_living(c, crew)
            else:
                self._draw_dead(c, crew)
        for crew in self._ship.crew:
            if grip := self._grip(c, crew):
                c.glow((grip[0], grip[1] + 46), 50, 16, palette.SHADE, 0.6)
                counters.counter(c, crew, self.own.colour, Spot(grip, _CARRIED_SCALE))
            elif crew in self._walks:
                at = between(self._walks[crew], self._spot(crew).at, SMOOTH(self._walked), 30)
                counters.counter(c, crew, self.own.colour, self._spot(crew)._replace(at=at))

    def prompt(self) -> Text:
        if self.in_hand is not None:
            return say(
                "Choose a section for your **{crew}**, or drag anybody aboard.", crew=self.in_hand
            )
        if self._lacks_cover():
            return say("Pick the **dead crewmate** whose job your mate will do.")
        return say("**Drag your crew** to new places, or keep these. Rivals see only heads.")

    def actions(self) -> list[Action]:
        why_not = ""
        if unplaced := self.plan.unplaced(self._ship):
            why_not = f"Place {words.the_crew(unplaced)} first."
        elif self._lacks_cover():
            why_not = "Pick the dead crewmate whose job the mate will do."
        return [self.confirmation("Ready", lambda: self.view.moves_for(self.plan), why_not)]

    def adopt(self, moves: Sequence[str]) -> None:
        self._change(reduce(Deployment.after, moves, self._begun))

    def update(self, seconds: float) -> bool:
        if not self._walks:
            return False
        self._walked = clamp(self._walked + seconds / _WALK_SECONDS)
        if self._walked >= 1:
            self._walks = {}
        return True

    def _lacks_cover(self) -> bool:
        return bool(self._ship.covers) and self.plan.cover is None

    def _next_unplaced(self) -> Crew | None:
        return next(iter(self.plan.unplaced(self._ship)), None)

    def _row(self, crew: Crew) -> Box:
        return self._list.inset(10, 9).rows(len(CREW), 3)[crew]

    def _portrait(self, crew: Crew) -> Spot:
        row = self._row(crew)
        return Spot((row.x + 34, row.cy + (5 if crew is Crew.CAPTAIN else -1)), 0.46)

    def _spot(self, crew: Crew) -> Spot:
        hand = next((hand for hand in counters.posted(self.plan) if hand.crew is crew), None)
        return hand.spot(self.own.berth) if hand else self._portrait(crew)

    def _grip(self, c: Canvas, crew: Crew) -> Point | None:
        """Where the pointer holds a counter that is being dragged."""
        return c.focus.grip(f"crew:{self.seat}:{crew}", f"list:{crew}")

    def _handle(self, control: Control, crew: Crew) -> Control:
        if self._begun.posts[crew] is not None:
            control.why_not = PLAYED
        else:
            control.press, control.drop = partial(self._pick_up, crew), partial(self._drop, crew)
        return control

    def _pick_up(self, crew: Crew) -> None:
        self.in_hand = self._next_unplaced() if crew is self.in_hand else crew

    def _place(self, crew: Crew, section: Section) -> None:
        self.host.speaker.play("token")
        self._change(self.plan.placing(crew, section))

    def _drop(self, crew: Crew, point: Point) -> None:
        section = self.own.berth.section_at(point)
        if section is None:
            self.host.refuse("Drop him on your own ship.", point)
        elif not self._ship.hull[section]:
            self.host.refuse(WRECKED, point)
        else:
            self._place(crew, section)
        self._walks[crew], self._walked = point, 0.0

    def _change(self, plan: Deployment) -> None:
        before = {crew: self._spot(crew).at for crew in self._ship.crew}
        self.plan = plan
        self.own.man(plan)
        self.in_hand = self._next_unplaced()
        self._walks = {crew: at for crew, at in before.items() if at != self._spot(crew).at}
        self._walked = 0.0

    def _draw_living(self, c: Canvas, crew: Crew) -> None:
        post = self.plan.posts[crew]
        effect = next((e for e in self.own.rig.effects_of(crew) if e.job is crew), None)
        place, note = "ashore" if post is None else str(post), words.brief(crew, self.view.rules)
        colour = palette.MUTED
        if effect:
            note = words.effect_of(effect)
            colour = palette.BAD if effect.kind is Kind.IDLE else palette.GOOD
        label = f"{words.title(crew)}, {place}. {note}"
        control = Control(
            f"list:{crew}", self._row(crew), label, tip=lookout.crew_tip(self.own, crew)
        )
        self._draw_row(
            c, crew, self._handle(control, crew), crew is self.in_hand, place, note, colour
        )
        counters.counter(c, crew, self.own.colour, self._portrait(crew))

    def _draw_dead(self, c: Canvas, job: Crew) -> None:
        is_covered = self.plan.cover is job
        place, note, colour = "dead", "The mate could do this job", palette.GOLD
        if effect := next((e for e in self.own.rig.effects_of(MATE) if e.job is job), None):
            note = words.effect_of(effect) if job is not MATE else note
            colour = palette.BAD if effect.kind is Kind.IDLE else palette.GOOD
        control = Control(f"list:{job}", self._row(job), "", tip=words.job(job, self.view.rules))
        if is_covered:
            place = "dead, covered"
        if self.view.why_not_cover(self.seat, job):
            note, colour, control.why_not = (
                "Nobody can do this job",
                palette.MUTED,
                "The mate is dead.",
            )
        else:
            control.press = lambda: self._change(self.plan.covering(job))
        control.label = f"{words.title(job)}, {place}. {note}"
        self._draw_row(c, job, control, self._lacks_cover(), place, note, colour)
        counters.dead_counter(c, job, self.own.colour, self._portrait(job))
        if is_covered:
            x, y = self._portrait(job).at
            counters.counter(c, MATE, self.own.colour, Spot((x + 15, y + 12), 0.3))

    def _draw_row(
        self, c: Canvas, crew: Crew, control: Control, is_lit: bool, place: str, note: str, ink: str
    ) -> None:
        row, control.key = control.box, KEYS[crew]
        if c.control(control).active and control.is_live and not is_lit:
            c.box(row, palette.SLATE, 14)
        if is_lit:
            widgets.row(c, row, lit=True)
        name = c.text(words.title(crew), row.part(70, 4, 140, 28), LABEL)
        c.text(place, Box(name.right + 10, row.y + 5, 160, 28), NOTE)
        c.text(note, row.part(70, 32, row.w - 114, 26), NOTE.but(colour=ink))
        if control.is_live:
            widgets.keycap(c, control.key, (row.right - 44, row.cy))
