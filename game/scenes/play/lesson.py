"""A lesson on the real table: a note, a spotlight, and one thing to do at a time."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import reduce
from typing import Final

from game.match.match import Match
from game.match.turn_loop import PendingMoves
from game.modes.lessons import Lesson, Step
from game.rules.core import View
from game.scenes.common.app import App
from game.scenes.play.lesson_complete import LessonCompleteScene
from game.scenes.play.pause import PauseScene
from game.scenes.play.play import PlayScene
from game.scenes.play.spotlight import spotlight_on
from game.text import Text, joined, say, stressed, tr
from game.thinking.decision import expert_hints
from game.ui import palette, widgets
from game.ui.assets import shipped
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import PLAY_AREA, Box
from game.ui.typeset import INKED, LABEL

_NOTE: Final = INKED.but(29)
_DETOUR: Final = 90
"""How much further away the note will go to leave one more piece in sight."""


class _NoSaving:
    """A lesson is not kept: it starts afresh from the menu."""

    def save(self, match: Match) -> None: ...

    def record_result(self, match: Match) -> None: ...


@dataclass(frozen=True, slots=True)
class _TaughtMoves:
    """The hint while a step is being taught: the step itself."""

    moves: list[str]
    has_failed: bool = False

    def cancel(self) -> None: ...


class LessonScene(PlayScene):
    def __init__(self, app: App, game_id: str, way_back: Action | None = None) -> None:
        self._way_back, self._has_congratulated = way_back, False
        self._leave = way_back.press if way_back else app.navigator.show_menu
        self.lesson = Lesson(shipped("saves") / "lessons", game_id)
        self._correction = ""
        self._preselected: Step | None = None
        self._note_places: dict[Hashable, Box] = {}
        super().__init__(
            app, self.lesson.match, is_new=False, saving=_NoSaving(), hints=self._start_hint
        )
        self._rule_tips = None
        self.talk.silence()

    @property
    def step(self) -> Step | None:
        """The step on show: none while the table moves, or once play is free."""
        return self.lesson.step if self.is_choosing else None

    def update(self, seconds: float) -> bool:
        has_changed = super().update(seconds)
        if self.is_choosing and self.lesson.step is None and not self._has_congratulated:
            self._congratulate()
        if (step := self.step) and step.is_preselected and step is not self._preselected:
            self._preselected, has_changed = step, True
            self.animator.table.suggest(list(step.moves))
        return has_changed

    def draw_table(self, c: Canvas) -> None:
        super().draw_table(c)
        if step := self.step:
            lit = self.lit(c.controls)
            pieces = [each.box for each in c.controls if each.box not in lit]
            c.spotlight(*spotlight_on(lit, pieces, [text.box for text in c.written]))
            self._draw_note(c, step, lit)

    def lit(self, controls: list[Control]) -> list[Box]:
        patterns = self.step.spotlight if self.step else ()
        return [k.box for k in controls if any(fnmatchcase(k.id, p) for p in patterns)]

    def prompt(self) -> Text:
        return (
            tr("Read the note, then go on.")
            if self.step and not self.step.moves
            else super().prompt()
        )

    def actions(self) -> list[Action]:
        if self.step and not self.step.moves:
            skip = Action(tr("Skip the lesson"), self._leave, "Q", id="skip-the-lesson")
            return [skip, Action(tr("Next"), self._read_on, primary=True, id="read-on")]
        actions = super().actions()
        if self.step is None:
            go_on = tr("Go on")
            return [replace(it, label=go_on) if it.id == "results" else it for it in actions]
        gold = self._taught_button(self.step, actions)
        return [replace(action, primary=action.id == gold) for action in actions]

    def announcement(self) -> Text:
        return joined([self._correction, self.step.note]) if self.step else super().announcement()

    def commit(self, moves: list[str]) -> None:
        step = self.lesson.step
        if step is None:
            super().commit(moves)
        elif self.lesson.attempt(moves):
            self._correction = ""
            self.loop.show_new_moves()
        else:
            self._correction = (
                step.correction if step.moves else tr("One moment: read this, then press Next.")
            )
            self.stack.speaker.play("refuse", 0.6)
            self.jump_to_present()

    def play_forced_moves(self) -> None:
        if self._has_congratulated:
            super().play_forced_moves()

    def pause(self) -> None:
        self.stack.push(PauseScene(self.app, self.match, None, self._leave))

    def on_results_due(self) -> None:
        self.loop.results_shown()
        self._congratulate()

    def on_hint(self, view: View, moves: list[str] | None) -> None:
        """The note already explains a step that is being taught."""
        if self.step and moves:
            self.animator.table.suggest(moves)
        else:
            super().on_hint(view, moves)

    def _congratulate(self) -> None:
        """There are no results to show: the dice were prepared."""
        self._has_congratulated = True
        title = self.animator.game.title
        text: Text = say("You have learned **{game}** and are ready for a real game.", game=title)
        menu = Action(tr("Menu"), self.app.navigator.show_menu, "Q", id="to-the-menu")
        real = Action(tr("Play a real game"), self._set_up_game, primary=True, id="real-game")
        if self.match.is_over:
            text = joined([self.animator.story.ending_of(self.match), text], "\n")
            stay = Action(tr("See the table"), self.stack.pop, "Esc", id="see-the-table")
        else:
            stay = Action(tr("Finish this one"), self.stack.pop, "Esc", id="play-on")
        actions = [stay, self._way_back] if self._way_back else [menu, stay, real]
        self.stack.push(LessonCompleteScene(self.app, tr("Lesson complete"), text, actions))

    def _set_up_game(self) -> None:
        self.app.navigator.show_menu()
        self.app.navigator.show_setup(self.match.game_id)

    def _taught_button(self, step: Step, actions: list[Action]) -> str:
        """The id of the button that plays the step or leads to it, if there is one."""
        for action in actions:
            if action.moves and not action.why_not and self.lesson.is_taught(action.moves):
                return action.id
        if step.button is not None:
            return next((it.id for it in actions if it.id == step.button and not it.moves), "")
        return next((it.id for it in actions if it.primary and not it.moves), "")

    def _read_on(self) -> None:
        self._correction = ""
        self.lesson.read_on()
        self.jump_to_present()

    def _start_hint(self, view: View, seed: int) -> PendingMoves | None:
        if (step := self.lesson.step) is None:
            return expert_hints(self.app.worker, view, seed)
        return _TaughtMoves(list(step.moves)) if step.moves else None

    def _draw_note(self, c: Canvas, step: Step, lit: list[Box]) -> None:
        c.new_layer()
        width = 640 * c.text_size
        text = joined([step.note, stressed(self._correction)], "\n")
        size = width + 64, c.measure(text, _NOTE, width)[1] + 104
        # Kept, so that it does not jump about while other controls come and go.
        if (key := (step.say, size, *lit)) not in self._note_places:
            pieces = [control.box for control in c.controls if control.is_tab_stop]
            self._note_places[key] = _clear_of(lit, pieces, *size)
        box = self._note_places[key]
        c.clear_of_tips.append(box)
        widgets.panel(c, box, light=True, radius=20)
        progress = tr(
            "Lesson · {step} of {steps}", step=self.lesson.number + 1, steps=len(self.lesson.steps)
        )
        c.text(progress, box.part(32, 18, width, 36), LABEL.but(22, palette.FADED_INK))
        c.paragraph(text, box.part(32, 62, width, box.h - 84), _NOTE, middle=True)


def _clear_of(lit: list[Box], pieces: list[Box], w: float, h: float) -> Box:
    """A place that covers the least of what is lit, is near it, and hides few other pieces."""
    room = PLAY_AREA.inset(24, 36)
    target = reduce(Box.joined, lit) if lit else Box.around(PLAY_AREA.centre, 0, 0)
    places = [
        Box(room.x + (room.w - w) * across / 12, room.y + (room.h - h) * down / 8, w, h)
        for across in range(13)
        for down in range(9)
    ]

    def cost(place: Box) -> tuple[float, float]:
        covered = [place.inset(-30).within(box) for box in lit]
        distance = abs(place.cx - target.cx) + abs(place.cy - target.cy)
        hidden = sum(place.holds(piece.centre) for piece in pieces)
        return sum(box.area for box in covered), distance + _DETOUR * hidden

    return min(places, key=cost)
