"""A person's choice: what is selected, the prompt, the buttons, and the move that they make."""

from collections.abc import Callable
from functools import partial

from game.rules.die_race.moves import Blast, Draw, Hold, Move, Pick, StartSprint
from game.rules.die_race.pieces import longest
from game.rules.die_race.view import Phase, RaceView
from game.tables.die_race import phrases
from game.tables.die_race.display import RaceDisplay
from game.tables.table import Host
from game.text import Text, say, say_n, tr
from game.ui.widgets import Action


class RaceInput:
    def __init__(self, display: RaceDisplay, host: Host) -> None:
        self._display, self._host = display, host
        if display.legal:
            display.selected = _preselected(display.view)

    def press_for(self, move: Move) -> Callable[[], object] | None:
        """What to call when a piece that stands for `move` is pressed; None if it is not legal."""
        return partial(self._select_or_play, move) if move in self._display.legal else None

    def prompt(self) -> Text:
        view = self._display.view
        match view.phase:
            case Phase.DRAW:
                name = self._host.seats[view.driver].name
                return say("{who}, **draw a die** from the bag.", who=name)
            case Phase.BLAST:
                return say("**Dynamite!** Pick a rival, who loses half of their tank.")
            case Phase.DECIDE:
                return say_n(
                    "**Hold** your die for a bigger tank, or **sprint** before a bomb comes.",
                    "**Hold** your {count} dice for a bigger tank, or **sprint** before a bomb"
                    " comes.",
                    view.tank.size,
                )
            case _:
                return say("**Pick a value:** you move value × dice showing it × dice rolled.")

    def actions(self) -> list[Action]:
        display = self._display
        if display.view.phase is Phase.DRAW:
            return [self._button("draw", phrases.draw_label(), Draw())]
        if display.view.phase is Phase.DECIDE:
            return [
                self._button("sprint", phrases.sprint_label(), StartSprint(), "S"),
                self._button("hold", phrases.hold_label(), Hold(), "D"),
            ]
        if sprint := display.selected_sprint:
            label, next_label = tr("Move {spaces}", spaces=sprint.spaces), tr("Next value")
        else:
            label, next_label = tr("Blast"), tr("Next rival")
        assert display.selected
        confirm = self._button("confirm", label, display.selected)
        select_next = Action(next_label, self._select_next, "N", id="select-next")
        return [select_next, confirm] if len(display.legal) > 1 else [confirm]

    def _button(self, action_id: str, label: str, move: Move, key: str = "") -> Action:
        is_selected = move == self._display.selected
        return Action(label, partial(self._play, move), key, primary=is_selected, id=action_id)

    def _select_or_play(self, move: Move) -> None:
        """The first press selects, and another confirms."""
        if move == self._display.selected:
            self._play(move)
        else:
            self._display.selected = move

    def _select_next(self) -> None:
        legal, selected = self._display.legal, self._display.selected
        assert selected
        self._display.selected = legal[(legal.index(selected) + 1) % len(legal)]

    def _play(self, move: Move) -> None:
        self._host.commit([str(move)])


def _preselected(view: RaceView) -> Move:
    match view.phase:
        case Phase.BLAST:
            return Blast(view.fullest_target())
        case Phase.DECIDE:
            return Hold()
        case Phase.PICK:
            return Pick(longest(view.sprints()).value)
        case _:
            return Draw()
