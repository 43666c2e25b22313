"""A game being played: its table, and the bars around it. `TurnLoop` decides what happens next."""

from collections.abc import Callable
from functools import partial

from game.match.audience import Audience
from game.match.match import Match
from game.match.record import Seat
from game.match.turn_loop import HintPolicy, Policies, SavePolicy, TurnLoop, TurnState
from game.rules.core import CHANCE, View
from game.scenes.common.app import App
from game.scenes.common.daily_report import table_label
from game.scenes.common.recording import Recorder
from game.scenes.common.rule_names import rules_action
from game.scenes.common.screen import Screen
from game.scenes.play.hand_curtain import draw_hand_curtain
from game.scenes.play.hand_over import HandOverScene
from game.scenes.play.pause import PauseScene
from game.scenes.play.pictures import save_picture
from game.tables.event_animator import EventAnimator
from game.text import Text, joined, say, tr
from game.thinking.decision import Decision, expert_hints
from game.ui import bars, palette
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.motion import Wait
from game.ui.widgets import Action

_OVER = (TurnState.AWAITING_RESULTS, TurnState.FINISHED)
_MOST_NEWS = 2
"""Earlier private events, such as a deal, can be seen on the table and read in the log."""


class PlayScene(Screen):
    def __init__(
        self,
        app: App,
        match: Match,
        *,
        is_new: bool,
        saving: SavePolicy | None = None,
        hints: HintPolicy | None = None,
    ) -> None:
        """By default, every step is saved and hints come from Expert."""
        super().__init__(app)
        self.match = match
        self.audience = Audience(match, 0 if is_new else None)
        self.animator = EventAnimator(
            match,
            self.audience.view(),
            self.stack.speaker,
            self._on_move,
            narrate=app.narrator.say,
            save_picture=partial(save_picture, app),
        )
        self.animator.on_shown = self._speak_move
        self._recorder = Recorder(app.profile)
        self._rules_action = rules_action(app.navigator, match.record)
        self._daily_label = table_label(app.profile, match.record)
        self._hint_text: Text = ""
        self._private_news: Text = ""
        """What the viewer missed while others had the screen."""
        self._ending: Text = ""
        policies = Policies(
            saving or self._recorder,
            hints or (lambda view, seed: expert_hints(app.worker, view, seed)),
            lambda view, level, seed, rogue: Decision(app.worker, view, level, seed, rogue),
        )
        self.loop = TurnLoop(match, self.audience, self.animator, self, policies)

    @property
    def is_choosing(self) -> bool:
        return bool(self.animator.table.moves)

    @property
    def hint_text(self) -> Text:
        return tr("Thinking…") if self.loop.is_awaiting_hint else self._hint_text

    @property
    def _next_person(self) -> Seat | None:
        """Who is to take the screen, while the public table waits for them."""
        seat = self.audience.awaiting_hand_over
        is_public = self.animator.table.view.seat is None and not self.loop.is_animating
        return self.match.seats[seat] if seat is not None and is_public else None

    def enter(self) -> None:
        if self.loop.state is TurnState.AWAITING_HAND_OVER:
            self.on_hand_over_due()

    def close(self) -> None:
        self.loop.leave(self.animator.table.parting_moves() if self.is_choosing else ())

    def update(self, seconds: float) -> bool:
        was_choosing = self.is_choosing
        has_changed = self.loop.update(seconds, self.app.settings.speed)
        # After loading or an undo the person is already choosing, and is left to press.
        if self.is_choosing and not was_choosing:
            self.play_forced_moves()
        return (was_choosing and self.animator.table.update(seconds)) or has_changed

    def skip(self) -> bool:
        return self.loop.skip()

    def draw(self, c: Canvas) -> None:
        animator = self.animator
        self.draw_table(c)
        if (person := self._next_person) and (area := animator.game.secrets_area):
            show = Action(tr("Show my cards"), self._show_cards, primary=True, id="take-screen")
            draw_hand_curtain(c, area, person, show)
        bars.bottom_bar(c, self.prompt(), self.actions())
        practice = tr("Practice") if self.match.record.practice else ""
        status = str(joined([animator.status, self._daily_label, practice], " · "))
        bars.top_bar(c, animator.game.title, status, self._tools())
        if self.hint_text:
            bars.toast(c, self.hint_text, "common/icon-compass", palette.GOOD)
        elif self._private_news:
            bars.toast(c, self._private_news, "common/icon-person", palette.LIT)
        elif animator.last_line and not animator.is_waiting:
            bars.toast(c, animator.last_line)

    def draw_table(self, c: Canvas) -> None:
        self.animator.draw(c)

    def prompt(self) -> Text:
        loop, table = self.loop, self.animator.table
        if self.is_choosing:
            return table.prompt()
        if wait := self.animator.wait:
            return wait.prompt
        if person := self._next_person:
            return say("Pass the controls to **{who}**.", who=person.name)
        if loop.is_fast_forwarding and not self.match.is_over:
            return tr("Playing on to the result…")
        if loop.state in _OVER:
            if not self._ending:
                self._ending = self.animator.story.ending_of(self.match)
                self._daily_label = table_label(self.app.profile, self.match.record)
            return self._ending
        seat = self.animator.mover if loop.is_animating else self.match.actor
        if table.caption or seat is None or seat == CHANCE:
            return table.caption
        player = self.match.seats[seat]
        return "" if player.is_person else say("**{who}** is playing…", who=player.name)

    def actions(self) -> list[Action]:
        loop = self.loop
        if self.is_choosing:
            return self.animator.table.actions()
        if wait := self.animator.wait:
            return self._actions_at(wait)
        actions = self._replay_actions()
        if self._next_person and not self.animator.game.secrets_area:
            return [*actions, Action(tr("Go on"), self._raise_curtain, primary=True, id="go-on")]
        if loop.state in _OVER:
            return [
                *actions,
                Action(tr("Results"), self.on_results_due, primary=True, id="results"),
            ]
        if loop.is_only_watched and not loop.is_fast_forwarding:
            actions.append(Action(tr("Skip to the result"), loop.fast_forward, "S", id="rush"))
        if self.animator.is_playing:
            actions.append(Action(tr("Skip"), self.skip, "Space", id="skip"))
        return actions

    def announcement(self) -> Text:
        if self.is_choosing:
            return self.hint_text or joined([self._private_news, self.prompt()])
        if wait := self.animator.wait:
            return joined([wait.spoken, wait.prompt])
        return self.prompt() if self._next_person else ""

    def description(self) -> list[Text]:
        animator = self.animator
        return [animator.status, *animator.story.position(animator.table.view), self.prompt()]

    def is_confidential(self) -> bool:
        is_shared = self.match.hides_hands and len(self.match.people) > 1
        return is_shared and self.animator.table.view.seat is not None

    def is_public(self, control: Control) -> bool:
        return control.id in (tool.id for tool in self._tools())

    def discreet_announcement(self) -> Text:
        if not self.is_choosing:
            return ""
        return tr("Your turn. F2 reads your secrets, and F4 lets them be spoken as you play.")

    def commit(self, moves: list[str]) -> None:
        self._clear_messages()
        self.loop.commit(moves)

    def play_forced_moves(self) -> None:
        if moves := self.animator.table.forced_moves():
            self.commit(moves)

    def jump_to_present(self) -> None:
        self._clear_messages()
        self.loop.jump_to_present()

    def look_as(self, seat: int) -> None:
        """Show one seat's view, whoever is at the screen."""
        view = self.match.view(seat)
        moves = view.legal if self.match.seats[seat].is_person else ()
        self.animator.jump(view, moves, self.match.events(seat))

    def pause(self) -> None:
        has_secrets = self.audience.holds_secrets
        if has_secrets and self.stack.scene is self:
            self._hide_secrets()
        self.stack.push(PauseScene(self.app, self.match, self._change_seats))
        if has_secrets:
            self.stack.cut_transition()

    def on_persons_turn(self, seat: int) -> None:
        if self.animator.mover not in (None, seat):
            self.stack.speaker.play("your-turn", 0.6)

    def on_computer_moved(self, seat: int, *, has_failed: bool) -> None:
        # Saving has used this frame's time, and nothing is moving yet.
        self.stack.skips_frame = True
        if has_failed:
            who = self.match.seats[seat].name
            self.stack.notify(
                tr("The computer could not think for {who}, so it played a random move.", who=who)
            )

    def on_hand_over_due(self) -> None:
        """A full curtain waits while there is a big moment on the table to talk about."""
        self.app.narrator.keep_secrets()
        if not (self.animator.game.secrets_area or self.loop.can_replay):
            self._raise_curtain()

    def on_results_due(self) -> None:
        self.loop.results_shown()
        self.app.navigator.show_results(self.match, self._recorder.newly_earned)
        if remark := self._recorder.remark:
            self._recorder.remark = ""
            self.stack.notify(remark)

    def on_hint(self, view: View, moves: list[str] | None) -> None:
        if moves is None:
            self.stack.notify(tr("The computer could not work out a hint. You can ask again."))
            return
        story = self.animator.story
        step = say("**{step}.**", step=story.step(view, moves))
        self._hint_text = joined([step, story.reason(view, moves)])
        self.animator.table.suggest(moves)
        self.stack.speaker.play("hint")

    def _tools(self) -> list[Action]:
        hide = Action(
            tr("Hide"), self._hide_secrets, "Z", tip=tr("Covers your secrets."), id="hide"
        )
        hint = Action(tr("Hint"), self._ask_for_hint, "H", why_not=self._why_no_hint(), id="hint")
        return [
            *([hide] if self.audience.holds_secrets else []),
            # With open hands there is no hand-over to offer it at.
            *(self._replay_actions() if self.is_choosing else []),
            Action(tr("Undo"), self._undo, "U", why_not=self._why_no_undo(), id="undo"),
            *([hint] if self.app.settings.hints else []),
            self._rules_action,
            Action(tr("Log"), self._show_log, "L", id="log"),
            Action(tr("Menu"), self.pause, "Esc", id="menu"),
        ]

    def _on_move(self, moves: list[str]) -> None:
        self.stack.double_press.arm()
        self.commit(moves)

    def _replay_actions(self) -> list[Action]:
        replay = Action(tr("Replay"), self.loop.replay_big_moment, "J", id="replay")
        return [replay] if self.loop.can_replay else []

    def _actions_at(self, wait: Wait) -> list[Action]:
        go_on = Action(wait.label, self.loop.resume, primary=True, id="go-on")
        replay = Action(tr("Replay"), partial(self.loop.resume, wait.replay), "J", id="replay")
        return [*([replay] if wait.replay else []), *wait.actions, go_on]

    def _show_cards(self) -> None:
        if self.loop.accepts_press():
            self.stack.speaker.play("curtain")
            self._take_screen()

    def _take_screen(self) -> None:
        if self.audience.awaiting_hand_over is not None:
            self._clear_messages()
            missed = filter(None, map(self.animator.story.caption, self.loop.take_screen()))
            self._private_news = joined(list(missed)[-_MOST_NEWS:])

    def _hide_secrets(self) -> None:
        self.app.narrator.keep_secrets()
        if self.animator.game.secrets_area:
            self._clear_messages()
            self.loop.cover_secrets()
            self.stack.refresh()
        else:
            # The table stays as it is behind the curtain, with any plan that is half made.
            self._raise_curtain()

    def _raise_curtain(self) -> None:
        self.stack.push(
            HandOverScene(self.app, self.match, self.audience, self._take_screen, self.pause)
        )
        self.stack.cut_transition()

    def _clear_messages(self) -> None:
        self._hint_text = self._private_news = self._ending = ""

    def _speak_move(self, index: int) -> None:
        narrator, listener = self.app.narrator, self.animator.table.view.seat
        if listener is None:
            narrator.keep_secrets()
        elif self.is_confidential() and not narrator.may_tell_secrets:
            listener = None
        narrator.tell(self.animator.story.caption, self.match.events(listener, index, index + 1))

    def _why_no_hint(self) -> str:
        if self.is_choosing and self.animator.table.view.legal:
            return ""
        return tr("Hints are for your own turn.")

    def _ask_for_hint(self) -> None:
        self._clear_messages()
        self.loop.ask_for_hint()

    def _why_no_undo(self) -> str:
        if self.animator.table.can_take_back or self.loop.can_undo:
            return ""
        if self.match.record.practice:
            return tr("There is nothing to take back just now.")
        return tr("Undo stops at a roll, a draw, a reveal or another player’s move.")

    def _undo(self) -> None:
        self._clear_messages()
        if self.animator.table.can_take_back:
            self.animator.table.take_back()
        else:
            self.loop.undo()
        self.stack.speaker.play("undo")
        self.enter()

    def _change_seats(self, change: Callable[[], object]) -> None:
        self._clear_messages()
        self.loop.change_seats(change)
        self.stack.refresh()

    def _show_log(self) -> None:
        # The move that is being animated has not happened yet, as far as the player knows.
        shown = self.audience.shown - self.animator.is_playing
        self.app.navigator.show_log(self.match, self.audience.viewer, max(0, shown))
