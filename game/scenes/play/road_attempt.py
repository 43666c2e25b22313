"""An attempt at one of the Road's challenges, on the real table."""

from game.match.match import Match
from game.modes.road.challenges import Challenge
from game.modes.road.judging import end_if_due, run_of
from game.modes.road.measures import measure
from game.scenes.common.app import App
from game.scenes.common.recording import Recorder
from game.scenes.play.play import PlayScene
from game.scenes.play.road_dialogs import RoadEndingScene, RoadGoalsScene
from game.text import joined, say, tr, translate
from game.ui import bars
from game.ui.canvas import Canvas
from game.ui.widgets import Action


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
        self._challenge, self._counted = challenge, (-1, "")
        self._progress_before = app.road.progress(match.seats[challenge.seat].name)
        is_dealt_afresh = is_new and not challenge.moves
        super().__init__(app, match, is_new=is_dealt_afresh, saving=_RoadRecorder(app, challenge))

    def draw_top_bar(self, c: Canvas) -> None:
        goal = say("**Goal:** {goal}", goal=translate(self._challenge.goals[0].say))
        status = joined([self._count() or self.animator.status, goal], " · ")
        title = translate(self._challenge.title)
        bars.top_bar(c, title, status, self.tool_actions(), may_cut=True)

    def reword(self) -> None:
        self._counted = -1, ""
        super().reword()

    def _count(self) -> str:
        """How near the attempt is to its limit. It changes only at rest, to give nothing away."""
        challenge, moves = self._challenge, len(self.match.history)
        if challenge.counter and not self.loop.is_animating and moves != self._counted[0]:
            name, limit = next(iter(challenge.until.items()))
            count = min(limit, measure(name, run_of(challenge, self.match)))
            what = translate(challenge.counter)
            self._counted = (
                moves,
                tr("{what}: {count} of {limit}", what=what, count=count, limit=limit),
            )
        return self._counted[1]

    def tool_actions(self) -> list[Action]:
        *tools, _menu = super().tool_actions()
        return [*tools, Action(tr("Goals"), self.pause, "Esc", id="menu")]

    def pause(self) -> None:
        self.stack.push(RoadGoalsScene(self.app, self._challenge, self.match))

    def on_results_due(self) -> None:
        self.loop.results_shown()
        self.stack.push(
            RoadEndingScene(self.app, self._challenge, self.match, self._progress_before)
        )
