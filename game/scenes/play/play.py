"""A game being played: whose turn it is, what is shown, and the bars around the table."""

from typing import TYPE_CHECKING, Final

from game.match.audience import Audience
from game.match.match import Match
from game.rules.core import CHANCE
from game.scenes.common.screen import Screen
from game.scenes.play.hand_over import HandOverScene
from game.scenes.play.hint import Hint
from game.scenes.play.log import LogScene
from game.scenes.play.pause import PauseScene
from game.scenes.results.achievements import Earned, EarnedScene
from game.scenes.results.results import ResultsScene
from game.scenes.rulebook.rulebook import RulebookScene
from game.tables.event_animator import EventAnimator
from game.tables.story import finish_of
from game.text import Text, say
from game.thinking.worker import Decision
from game.ui import bars, palette
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.widgets import Action

if TYPE_CHECKING:
    from game.scenes.app import App

# How long the table rests, so that it can be taken in, before what comes by itself.
_BEFORE_COMPUTER: Final = 0.4
_BEFORE_CURTAIN: Final = 0.6
_BEFORE_RESULTS: Final = 1.4

LATE_SKIP_SECONDS: Final = 0.2
"""A press this soon after an animation ends was meant to skip it, and must not play a move."""


class PlayScene(Screen):
    def __init__(self, app: "App", match: Match, *, is_new: bool) -> None:
        super().__init__(app)
        self.match = match
        self.audience = Audience(match, 0 if is_new else None)
        self.animator = EventAnimator(match, self.audience.view(), self.stack.speaker, self.commit)
        self.animator.on_shown = self._speak_move
        self._thinking: Decision | None = None
        self.hint: Hint | None = None
        self._ending: Text = ""
        self._rested: float | None = None
        """How long the table has been at rest; None while it is not."""
        self._late_skip_left = 0.0
        self._is_rushing = False
        self._is_only_watched = not match.people
        """No person is still in. It changes only at rest, so as not to give a sinking away."""
        self._feats: list[Earned] = []
        self._owes_results = not match.is_over
        if is_new and match.history:
            self._show_new_moves()
        else:
            self._jump()

    def enter(self) -> None:
        if self.audience.awaiting_hand_over is not None and self._rested is not None:
            self._call_next_person()

    def close(self) -> None:
        self._stop_thinking()
        if self.animator.table.moves and (moves := self.animator.table.parting_moves()):
            self._apply(moves)

    def update(self, seconds: float) -> bool:
        paced = seconds * self.app.settings.speed
        was_playing, has_moved = self.animator.is_playing, self.animator.advance(paced)
        self._late_skip_left -= seconds
        if was_playing and not self.animator.is_playing:
            self._late_skip_left = LATE_SKIP_SECONDS
        self._start_thinking()
        if self.animator.is_playing:
            return True
        if self._rested is None:
            self._come_to_rest()
            return True
        self._rested += paced
        if self.animator.table.moves:
            return self._take_hint() | self.animator.table.update(seconds) | has_moved
        return self._go_on(self._rested) or has_moved

    def skip(self) -> bool:
        if self._rested is not None and not self.animator.table.moves:
            self._rested += _BEFORE_RESULTS
        if self._late_skip_left > 0:
            self._late_skip_left = 0.0
            return True
        return self.animator.skip()

    def draw(self, c: Canvas) -> None:
        animator = self.animator
        self.draw_table(c)
        bars.bottom_bar(c, self.prompt(), self.actions())
        status = animator.status + (" · Practice" if self.match.record.practice else "")
        bars.top_bar(c, animator.game.title, status, self._tools())
        if self.hint:
            bars.toast(c, self.hint.text, "common/icon-compass", palette.GOOD)
        elif animator.last_line:
            bars.toast(c, animator.last_line)

    def draw_table(self, c: Canvas) -> None:
        self.animator.draw(c)

    def prompt(self) -> Text:
        animator, table = self.animator, self.animator.table
        if table.moves:
            return table.prompt()
        if self._is_rushing and not self.match.is_over:
            return "Playing on to the result…"
        if self._rested is not None and self.match.is_over:
            return self._ending
        seat = animator.mover if self._rested is None else self.match.actor
        if table.caption or seat is None or seat == CHANCE:
            return table.caption
        player = self.match.seats[seat]
        return "" if player.is_person else say("**{who}** is playing…", who=player.name)

    def actions(self) -> list[Action]:
        if self.animator.table.moves:
            return self.animator.table.actions()
        if self._rested is not None and self.match.is_over:
            return [Action("Results", self._show_results, primary=True)]
        actions = [Action("Skip", self.skip, "Space")] if self.animator.is_playing else []
        if self._is_only_watched and not self._is_rushing:
            actions.insert(0, Action("Skip to the result", self._rush, "S"))
        return actions

    def announcement(self) -> Text:
        if not self.animator.table.moves:
            return ""
        return self.hint.text if self.hint else self.prompt()

    def description(self) -> list[Text]:
        animator = self.animator
        return [animator.status, *animator.story.position(animator.table.view), self.prompt()]

    def is_confidential(self) -> bool:
        is_shared = self.match.has_secrets and len(self.match.people) > 1
        return is_shared and self.animator.table.view.seat is not None

    def is_public(self, control: Control) -> bool:
        return control.id in (tool.control(control.box).id for tool in self._tools())

    def discreet_announcement(self) -> Text:
        secrets = "Your turn. F2 reads your secrets, and F4 lets them be spoken as you play."
        return secrets if self.animator.table.moves else ""

    def commit(self, moves: list[str]) -> None:
        self._apply(moves)
        self._show_new_moves()

    def look_as(self, seat: int) -> None:
        """Show one seat's view, whoever is at the screen."""
        view = self.match.view(seat)
        self.animator.rest(view, view.legal if self.match.seats[seat].is_person else ())
        self.animator.recall(self.match.events(seat))

    def _tools(self) -> list[Action]:
        app, match, stack = self.app, self.match, self.stack
        audience = self.audience
        return [
            Action("Undo", self._undo, "U", why_not=self._why_no_undo()),
            Action("Hint", self._ask_for_hint, "H", why_not=self._why_no_hint()),
            Action("Rules", lambda: stack.push(RulebookScene(app, match.game_id)), "R"),
            Action("Log", lambda: self._show_log(audience.viewer), "L"),
            Action("Menu", self._pause, "Esc"),
        ]

    def _speak_move(self, index: int) -> None:
        narrator, listener = self.app.narrator, self.animator.table.view.seat
        if listener is None:
            narrator.keep_secrets()
        elif self.is_confidential() and not narrator.may_tell_secrets:
            listener = None
        narrator.tell(self.animator.story, self.match.events(listener, index, index + 1))

    def _go_on(self, rested: float) -> bool:
        """Do whatever comes next without a person, once its time has come."""
        if self.match.actor == CHANCE:
            self.match.resolve_chance()
            self._save()
            self._show_new_moves()
        elif self.match.is_over and self._owes_results and rested >= _BEFORE_RESULTS:
            self._show_results()
        elif self.audience.awaiting_hand_over is not None and rested >= _BEFORE_CURTAIN:
            self._call_next_person()
        elif self._thinking and self._thinking.moves and rested >= _BEFORE_COMPUTER:
            self.commit(self._thinking.moves)
            # Saving has used this frame's time, and nothing is moving yet.
            self.stack.skips_frame = True
        else:
            return False
        return True

    def _apply(self, moves: list[str]) -> None:
        self.match.step(moves)
        self._save()

    def _save(self) -> None:
        # Counted first, so that dying in between cannot lose the result.
        if self.match.is_over and self._owes_results:
            self._feats = self.app.count(self.match)
        self.app.save(self.match)

    def _show_new_moves(self) -> None:
        self._stop_thinking()
        self._rested, self._late_skip_left = None, 0.0
        if self._is_rushing:
            self.audience.catch_up()
        else:
            self.animator.play(iter(self.audience.next_beat, None), self.audience.view)

    def _come_to_rest(self) -> None:
        self.animator.rest(self.audience.view(), self.audience.legal_moves())
        self._rested = _BEFORE_RESULTS if self._is_rushing else 0.0
        self._is_only_watched = not any(map(self.audience.is_in, self.match.people))
        if self.match.is_over:
            self._ending = self.animator.story.ending(finish_of(self.match))
        deciding = self.audience.deciding
        if deciding is not None and self.animator.mover not in (None, deciding):
            self.stack.speaker.play("your-turn", 0.6)

    def _jump(self) -> None:
        """Show the position as it is now, with no animation."""
        self._stop_thinking()
        self.audience.catch_up()
        self.animator.effects.clear()
        self.animator.mover = None
        self._come_to_rest()
        self.animator.recall(self.match.events(self.audience.viewer))

    def _start_thinking(self) -> None:
        match, seat = self.match, self.match.actor
        if self._thinking or seat is None or seat == CHANCE or seat in match.people:
            return
        level = match.seats[seat].player
        self._thinking = Decision(self.app.worker, match.view(seat), level, match.decision_seed())

    def _stop_thinking(self) -> None:
        for thought in (self._thinking, self.hint):
            if thought:
                thought.cancel()
        self._thinking = self.hint = None

    def _why_no_hint(self) -> str:
        view = self.animator.table.view
        return "" if self.animator.table.moves and view.legal else "Hints are for your own turn."

    def _ask_for_hint(self) -> None:
        view, record = self.audience.view(), self.match.record
        if view.seat is not None and view.seat not in record.hinted and len(view.legal) > 1:
            record.hinted.append(view.seat)
            self._save()
        self._stop_thinking()
        self.hint = Hint(self.app.worker, view, self.match.decision_seed())

    def _take_hint(self) -> bool:
        has_come = bool(self.hint and self.hint.show_on(self.animator))
        if has_come:
            self.stack.speaker.play("hint")
        return has_come

    def _why_no_undo(self) -> str:
        if self._rested is not None and self.audience.can_undo:
            return ""
        if self.match.record.practice:
            return "There is nothing to take back just now."
        return "Undo stops at a roll, a draw, a reveal or another player’s move."

    def _undo(self) -> None:
        self.audience.undo()
        self._owes_results, self._is_rushing = True, False
        self._save()
        self.stack.speaker.play("undo")
        self._jump()
        self.enter()

    def _rush(self) -> None:
        self._is_rushing = True
        self.skip()

    def _pause(self) -> None:
        self.stack.push(PauseScene(self.app, self.match, self._change_player))

    def _change_player(self, seat: int, player: str) -> None:
        self.animator.skip()
        self.match.set_player(seat, player)
        self.audience.seats_changed()
        self._is_rushing = False
        self._save()
        self._jump()
        self.stack.refresh()

    def _call_next_person(self) -> None:
        self.stack.push(HandOverScene(self.app, self.match, self.audience, self._jump, self._pause))

    def _show_log(self, viewer: int | None) -> None:
        # The move that is being animated has not happened yet, as far as the player knows.
        shown = self.audience.shown - self.animator.is_playing
        self.stack.push(LogScene(self.app, self.match, viewer, max(0, shown)))

    def _show_results(self) -> None:
        self._owes_results = False
        self.stack.push(ResultsScene(self.app, self.match))
        if feats := self._feats:
            self._feats = []
            self.stack.push(EarnedScene(self.app, feats))
