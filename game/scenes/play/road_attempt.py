"""An attempt at one of the Road's challenges, on the real table."""

from dataclasses import replace

from game.match.match import Match
from game.modes.road.challenges import Challenge
from game.modes.road.judging import end_if_due, has_ended, next_of_answer, run_of
from game.modes.road.measures import Run, measure
from game.rules.core import View
from game.scenes.common.app import App
from game.scenes.common.challenge_items import goal_tally
from game.scenes.common.recording import Recorder
from game.scenes.play.play import PlayScene
from game.scenes.play.road_dialogs import RoadEndingScene, RoadGoalsScene
from game.text import joined, say, tr, translate
from game.ui import bars
from game.ui.buttons import Action
from game.ui.canvas import Canvas


class _RoadRecorder:
    """Saves the game, and keeps its result for the Road alone."""

    def __init__(self, app: App, challenge: Challenge) -> None:
        self._app, self._challenge, self._is_begun = app, challenge, False

    def save(self, match: Match) -> None:
        end_if_due(self._challenge, match)
        # The stars come first, so that dying in between cannot lose them.
        if match.is_over or not self._is_begun:
            self._app.road.note(self._challenge, match)
            self._is_begun = True
        Recorder(self._app.profile).save(match)

    def record_result(self, match: Match) -> None: ...


class RoadAttemptScene(PlayScene):
    def __init__(self, app: App, match: Match, challenge: Challenge, *, is_new: bool) -> None:
        self._challenge = challenge
        self._progress_before = app.road.progress(match.seats[challenge.seat].name)
        recorder = _RoadRecorder(app, challenge)
        if not match.is_over and has_ended(challenge, match):
            recorder.save(match)  # The file has gone past the stop's limit.
        is_dealt_afresh = is_new and not challenge.moves
        super().__init__(app, match, is_new=is_dealt_afresh, saving=recorder)
        self._run_length = 0 if is_dealt_afresh else len(match.history)
        self._run = run_of(challenge, match, self._run_length)

    def draw_top_bar(self, c: Canvas) -> None:
        challenge, run = self._challenge, self._shown_run()
        goal = say("**Goal:** {goal}", goal=translate(challenge.goals[0].say))
        tally = goal_tally(challenge.goals[0], run, is_over=False)
        # The game's own status tells of an end that a stop with a limit never reaches.
        phase = "" if challenge.until else self.animator.status
        status = joined([self._count(run), joined([goal, tally]), phase], " · ")
        bars.top_bar(
            c,
            translate(challenge.title),
            status,
            self.tool_actions(),
            may_cut=True,
            status_room=760,
        )

    def _shown_run(self) -> Run[View]:
        """It moves on only at rest, so as to give no roll away."""
        moves = len(self.match.history)
        if not self.loop.is_animating and moves != self._run_length:
            self._run, self._run_length = run_of(self._challenge, self.match), moves
        return self._run

    def _count(self, run: Run[View]) -> str:
        """How near the attempt is to its limit."""
        challenge = self._challenge
        if not challenge.counter:
            return ""
        name, limit = next(iter(challenge.until.items()))
        what, count = translate(challenge.counter), min(limit, measure(name, run))
        return tr("{what}: {count} of {limit}", what=what, count=count, limit=limit)

    def actions(self) -> list[Action]:
        """After the limit, a button must not promise "Next video"."""
        actions = super().actions()
        if not self.match.is_cut_short:
            return actions
        return [replace(it, label=tr("Go on")) if it.id == "go-on" else it for it in actions]

    def tool_actions(self) -> list[Action]:
        *tools, _menu = super().tool_actions()
        price = tr("After a hint, only the first star counts.")
        tools = [replace(tool, tip=price) if tool.id == "hint" else tool for tool in tools]
        return [*tools, Action(tr("Goals"), self.pause, "Esc", id="menu")]

    def on_hint(self, view: View, moves: list[str] | None) -> None:
        """Expert plays to win the game, so a puzzle's answer overrules it."""
        challenge = self._challenge
        if moves and (answer := next_of_answer(challenge, self.match)):
            moves = moves if moves[0] == answer else [answer]
        elif moves and "won" not in challenge.goals[0].measures:
            self.stack.notify(tr("A hint plays to win the game, and may not suit your goal."))
        super().on_hint(view, moves)

    def pause(self) -> None:
        self.stack.push(RoadGoalsScene(self.app, self._challenge, self.match, self._shown_run()))

    def on_results_due(self) -> None:
        self.loop.results_shown()
        self.stack.push(
            RoadEndingScene(self.app, self._challenge, self.match, self._progress_before)
        )
