"""Stepping or playing through a finished game on its real table."""

from collections.abc import Sequence
from copy import copy
from functools import partial
from typing import Final

from game.match.audience import beats_between
from game.match.match import Match
from game.match.record import HUMAN
from game.rules.core import ALL
from game.scenes.common.app import App
from game.scenes.common.recording import Recorder
from game.scenes.common.rule_names import rules_action
from game.scenes.common.screen import Screen
from game.scenes.results.commentary import BAND_HEIGHT, Comment, comment_on, draw_band
from game.scenes.results.timeline import ReviewTimeline
from game.scenes.results.turning_points import TurningPoint, turning_points
from game.tables.event_animator import EventAnimator
from game.text import Text, joined, say, tr, tr_in
from game.thinking.analysis import Analysis, Judged
from game.ui import bars
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.controls import Control

_BETWEEN_STEPS: Final = 0.35


class ReviewScene(Screen):
    def __init__(
        self, app: App, match: Match, analysis: Analysis, move_count: int = 0, viewer: int = ALL
    ) -> None:
        super().__init__(app)
        self._match, self._analysis, self._marks = match, analysis, analysis.marks
        self.mark = analysis.mark_at(move_count)
        """Which of the analysis's marks the table has come to, or is on its way to."""
        self.viewer = viewer if match.has_secrets else ALL
        view = match.view_at(self._marks[self.mark], self.viewer)
        self.animator = EventAnimator(match, view, self.stack.speaker)
        self.animator.on_shown = self._speak_move
        self._is_running = False
        self._rested = 0.0
        self._comment = Comment("")
        self._shown: Judged | None = None
        """The mistake whose step, or the better one, is drawn on the table."""
        self._shows_better = True
        self._turns: list[TurningPoint] = []
        self._take_analysis()
        self._go_to(self.mark)

    @property
    def foot_room(self) -> float:
        return BAND_HEIGHT

    def update(self, seconds: float) -> bool:
        paced = seconds * self.app.settings.speed
        has_changed = self.animator.advance(paced)
        if self._analysis.collect():
            self._take_analysis()
            has_changed = True
        self._rested = 0.0 if self.animator.is_playing else self._rested + paced
        if self._is_running and self._rested >= _BETWEEN_STEPS:
            self._step()
            return True
        if self._shown:
            return self.animator.table.update(seconds) or has_changed
        return self._show_any_mistake() or has_changed

    def skip(self) -> bool:
        return self.animator.skip()

    def announcement(self) -> Text:
        if self._is_running or self.animator.is_playing:
            return ""
        return (self._band_comment() if self._shown else self._comment).text

    def description(self) -> list[Text]:
        return [self.animator.status, *self.animator.story.position(self.animator.table.view)]

    def draw(self, c: Canvas) -> None:
        animator = self.animator
        animator.draw(c)
        if self._shown:
            c.controls[:] = _only_to_read(c.controls)
        draw_band(
            c, self._band_comment(), self._mistake_actions(self._shown) if self._shown else []
        )
        room = bars.bottom_bar(c, "", self._step_actions())
        track = room.part(-42, -6, room.w + 42, room.h + 12)
        progress = animator.story.progress_label(animator.table.view)
        self._timeline.draw(c, track, self.mark, progress)
        seat, status = animator.table.view.seat, [animator.status]
        if self._match.has_secrets and seat is not None and seat != ALL:
            status.append(tr("As {who} saw it", who=self._match.seats[seat].name))
        bars.top_bar(c, tr("Review"), joined(status, " · "), self._tools(), may_cut=True)

    def _band_comment(self) -> Comment:
        animator, mistake = self.animator, self._shown
        if animator.is_playing or self._is_running:
            return Comment(animator.table.caption or animator.last_line)
        if mistake is None:
            return Comment(joined([animator.last_line, self._comment.text], "\n"))
        if self._shows_better:
            return self._comment
        step = animator.story.step(animator.table.view, mistake.choice.moves)
        return Comment(say("Played: **{step}.**", step=step))

    def _mistake_actions(self, mistake: Judged) -> list[Action]:
        return [
            Action(
                tr("Show played") if self._shows_better else tr("Show better"),
                partial(self._show_step, mistake, is_better=not self._shows_better),
                "B",
                width=260,
                id="compare",
            ),
            Action(
                tr("Try this again"),
                partial(self._play_on, mistake.choice.seat),
                "T",
                tip=tr("Starts a practice game from here, with new luck."),
                id="try-again",
            ),
        ]

    def _step_actions(self) -> list[Action]:
        at_start, at_end = "" if self.mark else tr("This is the start of the game."), self._at_end()
        return [
            Action(
                tr("Back"), lambda: self._go_to(self.mark - 1), "←", why_not=at_start, id="back"
            ),
            Action(tr("Step"), self._step, "→", why_not=at_end, id="step"),
            Action(
                tr("Jump"),
                self._jump,
                "N",
                why_not=at_end,
                tip=tr("Goes to the next mistake or turning point."),
                id="jump",
            ),
            Action(
                tr("Pause") if self._is_running else tr_in("a recording", "Play"),
                self._toggle,
                primary=True,
                why_not=at_end,
                width=250,
                id="run",
            ),
        ]

    def _tools(self) -> list[Action]:
        navigator, match = self.app.navigator, self._match
        seat = Action(
            tr("Seat"), self._next_viewer, "V", tip=tr("Watch from another seat."), id="seat"
        )
        show_log = partial(navigator.show_log, match, self.viewer, self._marks[self.mark])
        return [
            *([seat] if match.has_secrets else []),
            Action(
                tr("Play on from here"),
                self._play_on,
                "P",
                why_not=self._at_end(),
                tip=tr("Starts a practice game."),
                id="play-on-from-here",
            ),
            rules_action(navigator, match.record),
            Action(tr("Log"), show_log, "L", id="log"),
            Action(tr("Results"), self.stack.pop, "Esc", id="results"),
        ]

    def _at_end(self) -> str:
        return tr("This is the end of the game.") if self.mark == len(self._marks) - 1 else ""

    def _take_analysis(self) -> None:
        if self._analysis.has_chances and not self._turns:
            self._turns = turning_points(self._match, self._analysis)
        self._timeline = ReviewTimeline(self._match.seats, self._analysis, self._turns, self._go_to)
        self._renew_comment()

    def _renew_comment(self) -> None:
        self._comment = comment_on(self._match, self._analysis, self._turns, self.mark, self.viewer)

    def _go_to(self, mark: int) -> None:
        self.mark, self._is_running = min(max(mark, 0), len(self._marks) - 1), False
        at, self._shown = self._marks[self.mark], None
        events = self._match.events(self.viewer, 0, at)
        self.animator.jump(self._match.view_at(at, self.viewer), (), events)
        self._renew_comment()
        self._show_any_mistake()

    def _show_any_mistake(self) -> bool:
        mistake = self._comment.mistake
        if mistake is None or self._is_running or self.animator.is_playing:
            return False
        self._show_step(mistake, is_better=True)
        return True

    def _show_step(self, mistake: Judged, *, is_better: bool) -> None:
        """As a hint is shown, and from the seat that chose: it was judged on what that knew."""
        choice, verdict = self._shown = mistake
        view, self._shows_better = self._match.view_at(choice.at, choice.seat), is_better
        self.animator.rest(view, view.moves())
        self.animator.table.suggest(verdict.best if is_better else choice.moves)

    def _jump(self) -> None:
        ahead = (mark for mark in self._timeline.highlights if mark > self.mark)
        self._go_to(next(ahead, len(self._marks) - 1))

    def _step(self) -> None:
        self.animator.skip()
        self.mark, self._shown = self.mark + 1, None
        self._is_running &= self.mark < len(self._marks) - 1
        self._renew_comment()
        start, stop = self._marks[self.mark - 1 : self.mark + 1]
        self.animator.play(beats_between(self._match, start, stop, self.viewer))

    def _speak_move(self, index: int) -> None:
        self.app.narrator.tell(
            self.animator.story.caption, self._match.events(self.viewer, index, index + 1)
        )

    def _toggle(self) -> None:
        self._is_running = not self._is_running

    def _next_viewer(self) -> None:
        viewers = [ALL, *range(len(self._match.seats))]
        self.viewer = viewers[(viewers.index(self.viewer) + 1) % len(viewers)]
        self._go_to(self.mark)

    def _play_on(self, seat: int | None = None) -> None:
        """A person takes `seat`, whoever played it."""
        match = self._match.play_on_from(self._marks[self.mark])
        if seat is None and not match.people:
            seat = match.actor if self.viewer == ALL else self.viewer
        if seat is not None and seat not in match.people:
            match.set_player(seat, HUMAN)
        Recorder(self.app.profile).save(match)
        self.app.navigator.play(match, is_new=False)


def _only_to_read(controls: Sequence[Control]) -> list[Control]:
    """A table that shows a hint offers moves, but in review only its tips are wanted."""
    kept = [copy(control) for control in controls if control.tip or control.zoom]
    for control in kept:
        control.press = control.drop = control.slide = control.adjust = control.on_focus = None
        control.key, control.why_not, control.primary, control.is_button = "", "", False, False
    return kept
