"""A person's choice: what is selected, the prompt, the buttons, and the move that they make."""

from collections.abc import Callable
from functools import partial
from typing import Final

from game.rules.die_race.moves import Blast, Draw, Hold, Move, Pick, StartSprint
from game.rules.die_race.pieces import longest
from game.rules.die_race.view import Phase, RaceView
from game.tables.die_race import phrases
from game.tables.die_race.display import RaceDisplay
from game.tables.table import Host
from game.text import Text, say, tr
from game.ui.buttons import Action

_BUTTON_WIDTH: Final = 276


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
                return say("**Sprint** before a bomb comes, or **hold** for a bigger tank.")
            case _:
                return say("**Pick a value:** you move value × dice showing it × dice rolled.")

    def actions(self) -> list[Action]:
        """The same three places all through a turn. The gold one plays what is selected."""
        view, selected = self._display.view, self._display.selected
        why_not = _why_not(view.phase)
        if view.phase is Phase.DRAW:
            last = self._button("draw", phrases.draw_label(), Draw())
        elif sprint := self._display.selected_sprint:
            last = self._button("confirm", tr("Move {spaces}", spaces=sprint.spaces), selected)
        elif isinstance(selected, Blast):
            last = self._button("confirm", tr("Blast"), selected)
        else:
            # With nothing selected, this one answers Enter with its reason.
            last = self._button("confirm", tr("Move"), None, why_not=why_not)
        return [
            self._button("sprint", phrases.sprint_label(), StartSprint(), "S", why_not),
            self._button("hold", phrases.hold_label(), Hold(), "D", why_not),
            last,
        ]

    def _button(
        self, action_id: str, label: str, move: Move | None, key: str = "", why_not: str = ""
    ) -> Action:
        is_legal = move in self._display.legal
        return Action(
            label,
            partial(self._play, move),
            key,
            primary=move == self._display.selected,
            why_not="" if is_legal else why_not,
            id=action_id,
            width=_BUTTON_WIDTH,
            moves=(str(move),) if is_legal else (),
        )

    def _select_or_play(self, move: Move) -> None:
        """A value or a target is selected first, to show what it would do."""
        if move == self._display.selected or not isinstance(move, Pick | Blast):
            self._play(move)
        else:
            self._display.selected = move

    def _play(self, move: Move | None) -> None:
        self._host.commit([str(move)])


def _why_not(phase: Phase) -> str:
    """Why the buttons of another phase do nothing."""
    match phase:
        case Phase.DRAW:
            return tr("Draw a die first.")
        case Phase.BLAST:
            return tr("Throw the Dynamite first.")
        case Phase.DECIDE:
            return tr("Choose first: Sprint or Hold.")
        case _:
            return tr("The dice are rolled: pick a value.")


def _preselected(view: RaceView) -> Move | None:
    """Whether to hold or sprint is the whole game, so neither is offered as the default."""
    match view.phase:
        case Phase.BLAST:
            return Blast(view.fullest_target())
        case Phase.DECIDE:
            return None
        case Phase.PICK:
            return Pick(longest(view.sprints()).value)
        case _:
            return Draw()
