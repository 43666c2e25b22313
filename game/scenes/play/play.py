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
from game.scenes.play.docked_log import DockedLog
from game.scenes.play.hand_curtain import draw_hand_curtain
from game.scenes.play.hand_over import HandOverScene
from game.scenes.play.log import LogScene
from game.scenes.play.news_strip import MOST_LINES_IN_TIP, draw_news_strip
from game.scenes.play.own_step import OwnStep
from game.scenes.play.pause import PauseScene
from game.scenes.play.pictures import save_picture
from game.scenes.play.rule_tips import RuleTips
from game.scenes.play.table_news import TableNews
from game.scenes.play.table_talk import TableTalk
from game.scenes.play.tools import Tools, replay_actions
from game.tables.event_animator import EventAnimator
from game.tables.recap import Recap
from game.text import Text, joined, say, tr
from game.thinking.decision import Decision, expert_hints
from game.ui import bars
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.motion import Wait

_OVER = (TurnState.AWAITING_RESULTS, TurnState.FINISHED)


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
        app.worker.turn_to(match.game_id)
        self.music = match.game_id
        self.audience = Audience(match, 0 if is_new else None)
        self.animator = EventAnimator(
            match,
            self.audience.view(),
            self.stack.speaker,
            self._on_move,
            narrate=app.narrator.say,
            save_picture=partial(save_picture, app),
        )
        self._news = TableNews(match, self.animator, app.narrator)
        self.talk = TableTalk(app, match, is_new=is_new)
        self.animator.on_shown = self._on_shown
        self._rule_tips: RuleTips | None = RuleTips(app, match, self.animator)
        self._docked_log = DockedLog(app, match, self._show_log)
        rules = rules_action(app.navigator, match.record)
        self._tools = Tools(
            self._hide_secrets, self._undo, self._ask_for_hint, rules, self._show_log, self.pause
        )
        self._recorder = Recorder(app.profile)
        self._daily_label = table_label(app.profile, match.record)
        self._ending: Text = ""
        self._own_step: OwnStep | None = None
        policies = Policies(
            saving or self._recorder,
            hints or (lambda view, seed: expert_hints(app.worker, view, seed)),
            lambda view, level, seed, rogue: Decision(app.worker, view, level, seed, rogue),
        )
        self.loop = TurnLoop(match, self.audience, self.animator, self, policies)
        if (seat := self.audience.deciding) is not None:
            self._news.speak_recap(seat, has_heard_it=False)

    @property
    def side_room(self) -> float:
        return self._docked_log.width

    @property
    def is_choosing(self) -> bool:
        return bool(self.animator.table.moves)

    @property
    def hint_text(self) -> Text:
        return tr("Thinking…") if self.loop.is_awaiting_hint else self._news.hint

    @property
    def _next_person(self) -> Seat | None:
        """Who is to take the screen, while the public table waits for them."""
        seat = self.audience.awaiting_hand_over
        is_public = self.animator.table.view.seat is None and not self.loop.is_animating
        return self.match.seats[seat] if seat is not None and is_public else None

    @property
    def _shown_step(self) -> OwnStep | None:
        """The viewer's own step, while it is being animated."""
        step, animator = self._own_step, self.animator
        is_moving = self.loop.state is TurnState.ANIMATING and not animator.is_waiting
        is_own = step and step.seat == animator.mover == animator.table.view.seat
        return step if is_moving and is_own else None

    @property
    def _recap(self) -> Recap:
        if step := self._shown_step:
            return step.recap
        return Recap() if self.loop.is_animating else self._news.recap()

    @property
    def _moves_shown(self) -> int:
        """The move that is being animated has not happened yet, as far as the player knows."""
        return max(0, self.audience.shown - self.animator.is_playing)

    def enter(self) -> None:
        if self.loop.state is TurnState.AWAITING_HAND_OVER:
            self.on_hand_over_due()

    def reword(self) -> None:
        app, match = self.app, self.match
        self.animator.reword(match.record)
        self._news.reword()
        self._docked_log = DockedLog(app, match, self._show_log)
        self._tools = self._tools._replace(rules=rules_action(app.navigator, match.record))
        self._daily_label = table_label(app.profile, match.record)
        self.jump_to_present()

    def close(self) -> None:
        self.loop.leave(self.animator.table.parting_moves() if self.is_choosing else ())

    def update(self, seconds: float) -> bool:
        was_choosing, motion = self.is_choosing, self.animator.motion
        has_changed = self.loop.update(seconds, self.app.settings.speed)
        if self.animator.motion is not motion:
            self.stack.ambient_clock.hold()  # A motion's first frame has the most to draw.
        # After loading or an undo the person is already choosing, and is left to press.
        if self.is_choosing and not was_choosing:
            self.play_forced_moves()
        has_changed |= self.talk.update(seconds)
        if not self.loop.is_animating:
            self._own_step = None
        elif self._own_step:
            self._own_step.seconds_shown += seconds
        if self._rule_tips and self._rule_tips.update(seconds):
            self._news.speak_private(self._rule_tips.text)
            has_changed = True
        return (was_choosing and self.animator.table.update(seconds)) or has_changed

    def skip(self) -> bool:
        return self.loop.skip()

    def draw(self, c: Canvas) -> None:
        animator = self.animator
        c.moods = self.talk.moods
        self.draw_table(c)
        if (person := self._next_person) and (area := animator.game.secrets_area):
            show = Action(tr("Show my cards"), self._show_cards, primary=True, id="take-screen")
            draw_hand_curtain(c, area, person, show)
        self._draw_bottom_bar(c)
        self.draw_top_bar(c)
        self._draw_news(c)
        if self.side_room:
            self._docked_log.draw(c, animator.table.view.seat, self._moves_shown)
        if self._rule_tips:
            self._rule_tips.draw(c)
        self.talk.draw(c)

    def draw_table(self, c: Canvas) -> None:
        self.animator.draw(c)

    def draw_top_bar(self, c: Canvas) -> None:
        practice = tr("Practice") if self.match.record.practice else ""
        status = joined([self.animator.status, self._daily_label, practice], " · ")
        bars.top_bar(c, self.animator.game.title, str(status), self.tool_actions())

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
        actions = replay_actions(loop)
        if self._next_person and not self.animator.game.secrets_area:
            return [*actions, Action(tr("Go on"), self._raise_curtain, primary=True, id="go-on")]
        if loop.state in _OVER:
            return [
                *actions,
                Action(tr("Results"), self.on_results_due, primary=True, id="results"),
            ]
        if self.animator.is_playing:
            actions.append(Action(tr("Skip"), self.skip, "Space", id="skip"))
        # Last, so that it stays in place while Skip comes and goes.
        if loop.is_only_watched and not loop.is_fast_forwarding:
            actions.append(Action(tr("Skip to the result"), loop.fast_forward, "S", id="rush"))
        return actions

    def announcement(self) -> Text:
        if self.is_choosing:
            return self.hint_text or joined([self._news.missed, self.prompt()])
        if wait := self.animator.wait:
            return joined([wait.spoken, wait.prompt])
        return self.prompt() if self._next_person else ""

    def description(self) -> list[Text]:
        animator = self.animator
        position = animator.story.position(animator.table.view)
        recap = self._recap.in_words(MOST_LINES_IN_TIP)
        tip = self._rule_tips.text if self._rule_tips else ""
        return [animator.status, recap, *position, tip, self.prompt()]

    def is_confidential(self) -> bool:
        return self._news.is_confidential

    def is_public(self, control: Control) -> bool:
        return control.id in (tool.id for tool in self.tool_actions())

    def discreet_announcement(self) -> Text:
        if not self.is_choosing:
            return ""
        return tr("Your turn. F2 reads your secrets, and F4 lets them be spoken as you play.")

    def commit(self, moves: list[str]) -> None:
        self._news.clear()
        self.loop.commit(moves)

    def play_forced_moves(self) -> None:
        if moves := self.animator.table.forced_moves():
            self._play_step(moves)

    def jump_to_present(self) -> None:
        self._news.clear()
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
            self._news.speak_recap(seat, has_heard_it=True)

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

    def on_game_over(self) -> None:
        self._ending = self.animator.story.ending_of(self.match)
        self._daily_label = table_label(self.app.profile, self.match.record)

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
        self._news.note_hint(view, moves)
        self.animator.table.suggest(moves)
        self.stack.speaker.play("hint")

    def _draw_bottom_bar(self, c: Canvas) -> None:
        step = self._shown_step
        if step and step.keeps_buttons:
            bars.bottom_bar(c, self.prompt(), step.actions, has_strip=True, is_usable=False)
        else:
            bars.bottom_bar(c, self.prompt(), self.actions(), has_strip=True)

    def _draw_news(self, c: Canvas) -> None:
        recap, colours = self._recap, tuple(seat.colour for seat in self.match.seats)
        draw_news_strip(c, recap, self._news.remark(self.hint_text, recap), colours, self._show_log)

    def tool_actions(self) -> list[Action]:
        return self._tools.actions(self.loop, self.animator.table, self.app.settings.hints)

    def _on_shown(self, index: int) -> None:
        self._news.speak_move(index)
        self.talk.react_to(index)

    def _on_move(self, moves: list[str]) -> None:
        self.stack.double_press.arm()
        self._play_step(moves)

    def _play_step(self, moves: list[str]) -> None:
        self._own_step = OwnStep(self.match.actor, self.actions(), self._recap)
        self.commit(moves)

    def _actions_at(self, wait: Wait) -> list[Action]:
        go_on = Action(wait.label, self.loop.resume, primary=True, id="go-on")
        replay = Action(tr("Replay"), partial(self.loop.resume, wait.replay), "J", id="replay")
        return [*([replay] if wait.replay else []), *wait.actions, go_on]

    def _show_cards(self) -> None:
        if self.loop.accepts_press():
            self.stack.speaker.play("curtain")
            self._take_screen()
            self.play_forced_moves()

    def _take_screen(self) -> None:
        if (seat := self.audience.awaiting_hand_over) is not None:
            self._news.clear()
            self._news.note_missed(self.loop.take_screen())
            self._news.speak_recap(seat, has_heard_it=False)

    def _hide_secrets(self) -> None:
        self.app.narrator.keep_secrets()
        if self.animator.game.secrets_area:
            self._news.clear()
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

    def _ask_for_hint(self) -> None:
        self._news.clear()
        self.loop.ask_for_hint()

    def _undo(self) -> None:
        self._news.clear()
        self.talk.hush()
        if self.animator.table.can_take_back:
            self.animator.table.take_back()
        else:
            self.loop.undo()
        self.stack.speaker.play("undo")
        self.enter()

    def _change_seats(self, change: Callable[[], object]) -> None:
        self._news.clear()
        self.loop.change_seats(change)
        self.stack.refresh()

    def _show_log(self) -> None:
        viewer, dock = self.audience.viewer, self._docked_log.switch_action()
        self.stack.push(LogScene(self.app, self.match, viewer, self._moves_shown, [dock]))
