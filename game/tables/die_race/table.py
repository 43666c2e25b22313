"""The race's table: what is drawn, and what a click does."""

from collections.abc import Sequence
from functools import partial

from game.rules.core import Event
from game.rules.die_race.pieces import Sprint, longest
from game.rules.die_race.view import Phase, RaceView
from game.tables.die_race import animations, choices, dashboard, layout, road
from game.tables.plaque import plaque
from game.tables.story import standing
from game.tables.table import Table
from game.text import Text, say
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.motion import Animation
from game.ui.widgets import Action
from game.ui.words import dice


class RaceTable(Table[RaceView]):
    def settle(self) -> None:
        self.distances = [float(distance) for distance in self.view.distances]
        self.driving: int | None = None
        self.bag_wobble = 0.0
        self.selected = ""
        if self.moves and self.view.phase is Phase.PICK:
            self.selected = f"pick {longest(self.view.sprints()).value}"
        elif self.moves and self.view.phase is Phase.BLAST:
            self.selected = max(self.moves, key=lambda move: self.view.tanks[_number(move)].size)
        elif "hold" in self.moves:
            self.selected = "hold"

    def draw(self, c: Canvas) -> None:
        view, sprint = self.view, self._selected_sprint()
        c.backdrop("die-race/wasteland", sides="die-race/horizon")
        road.draw_approaches(c)
        road.draw_numbers(c)
        c.new_layer()
        start = view.distances[view.driver]
        if sprint and self.moves:
            road.draw_route(c, start, start + sprint.spaces)
            road.draw_ghost(c, self.seats[view.driver], start, sprint.spaces)
        road.draw_vehicles(c, self.seats, self.distances, self.driving)
        options = choices.choices(view, [seat.name for seat in self.seats])
        choices.draw_choices(c, options, self.selected, self._choose if self.moves else None)
        draw = partial(self.commit, "draw") if "draw" in self.moves else None
        dashboard.draw_bag(c, view, self.bag_wobble, draw)
        self._draw_tray(c, sprint)
        for seat in range(len(self.seats)):
            self._draw_garage(c, seat)

    def prompt(self) -> Text:
        view = self.view
        who = self.seats[view.driver].name
        match view.phase:
            case Phase.DRAW:
                return say("{who}, **draw a die** from the bag.", who=who)
            case Phase.BLAST:
                return say("**Dynamite!** Pick a rival, who loses half of their tank.")
            case Phase.DECIDE:
                text = "**Hold** your {dice} for a bigger tank, or **sprint** before a bomb comes."
                return say(text, dice=dice(view.tanks[view.driver].size))
            case _:
                return say("**Pick a value:** you move value × dice showing it × dice rolled.")

    def actions(self) -> list[Action]:
        if "draw" in self.moves:
            return [Action("Draw", partial(self.commit, "draw"), primary=True)]
        if "hold" in self.moves:
            return [
                Action(move.title(), partial(self.commit, move), key, primary=move == self.selected)
                for move, key in (("sprint", "S"), ("hold", "D"))
            ]
        sprint = self._selected_sprint()
        label = f"Move {sprint.spaces}" if sprint else "Blast"
        confirm = Action(
            label, partial(self.commit, self.selected), primary=True, id="confirm", may_cut=True
        )
        other = Action("Next value" if sprint else "Next rival", self._select_next, "N")
        return [other, confirm] if len(self.moves) > 1 else [confirm]

    def animate(self, event: Event, after: RaceView) -> Animation:
        return animations.animate(self, event, after)

    def suggest(self, moves: Sequence[str]) -> None:
        self.selected = moves[0]

    def _selected_sprint(self) -> Sprint | None:
        return next((s for s in self.view.sprints() if f"pick {s.value}" == self.selected), None)

    def _choose(self, move: str) -> None:
        """The first press selects, and another confirms."""
        if move == self.selected:
            self.commit(move)
        else:
            self.selected = move

    def _select_next(self) -> None:
        self.selected = self.moves[(self.moves.index(self.selected) + 1) % len(self.moves)]

    def _draw_tray(self, c: Canvas, sprint: Sprint | None) -> None:
        view = self.view
        tank = view.tanks[view.driver]
        dashboard.draw_tray(c)
        if view.phase is Phase.PICK:
            dashboard.draw_roll(c, view.rolls, tank.nitrous, sprint.value if sprint else None)
            places, size = layout.tray_places(tank.size)
            for index, value in enumerate(view.rolls if self.moves else ()):
                box = Box.around(places[index], size * 0.8, size * 0.8)
                pick = partial(self._choose, f"pick {value}")
                c.control(Control(f"die:{index}", box, str(value), pick, focusable=False))
        elif view.phase is not Phase.ROLL:
            dashboard.draw_worth(c, tank)

    def _draw_garage(self, c: Canvas, seat: int) -> None:
        view, garage, player = self.view, layout.garage(seat, len(self.seats)), self.seats[seat]
        blast = partial(self._choose, f"blast {seat}") if f"blast {seat}" in self.moves else None
        dashboard.draw_tank(c, garage, view.tanks[seat], player.colour, blast)
        gap = standing(view.distances, seat)
        tip = say("{who} is at **{at}**, {gap}.", who=player.name, at=view.distances[seat], gap=gap)
        is_driver = seat == view.driver and view.phase is not Phase.OVER
        plaque(c, garage.plaque, player, round(self.distances[seat]), active=is_driver, tip=tip)


def _number(move: str) -> int:
    return int(move.split()[1])
