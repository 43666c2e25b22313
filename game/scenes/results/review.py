"""Stepping or playing through a finished game on its real table."""

from functools import partial
from typing import Final, NamedTuple

from game.match.audience import beats_between
from game.match.match import Match
from game.match.record import HUMAN
from game.rules.core import ALL, View
from game.scenes.common.app import App
from game.scenes.common.recording import Recorder
from game.scenes.common.rule_names import rules_action
from game.scenes.common.screen import Screen
from game.scenes.results.mistakes import Advice, advice_on
from game.scenes.results.turning_points import turning_points
from game.tables.event_animator import EventAnimator
from game.text import (
    Text,
    joined,
    percent,
    say,
    tr,
    tr_in,
)
from game.thinking.analysis import Analysis
from game.ui import bars, palette
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, Point, clamp
from game.ui.widgets import Action

_BETWEEN_STEPS: Final = 0.35
_LONGEST_QUOTED: Final = 50
"""A step of more letters would crowd the advice out of the bar. The table shows it next."""


class _Comment(NamedTuple):
    """On the step that comes next."""

    text: Text
    reason: Text = ""


class ReviewScene(Screen):
    def __init__(
        self, app: App, match: Match, analysis: Analysis, move_count: int = 0, viewer: int = ALL
    ) -> None:
        super().__init__(app)
        self._match, self._analysis, self._marks = match, analysis, analysis.marks
        self.mark = analysis.mark_at(move_count)
        """Which of the analysis's marks the table has come to, or is on its way to."""
        self.viewer = viewer if match.has_secrets else ALL
        self.animator = EventAnimator(match, self._view(), self.stack.speaker)
        self.animator.on_shown = self._speak_move
        self._is_running = False
        self._rested = 0.0
        self._comment = _Comment("")
        self._turns = turning_points(match, analysis) if analysis.has_chances else None
        self._go_to(self.mark)

    def update(self, seconds: float) -> bool:
        paced = seconds * self.app.settings.speed
        has_changed = self.animator.advance(paced)
        if self._analysis.collect():
            if self._turns is None and self._analysis.has_chances:
                self._turns = turning_points(self._match, self._analysis)
            self._comment, has_changed = self._comment_on_next_step(), True
        self._rested = 0.0 if self.animator.is_playing else self._rested + paced
        if self._is_running and self._rested >= _BETWEEN_STEPS:
            self._step()
            return True
        return has_changed

    def skip(self) -> bool:
        return self.animator.skip()

    def announcement(self) -> Text:
        return "" if self._is_running or self.animator.is_playing else joined(self._comment)

    def description(self) -> list[Text]:
        return [self.animator.status, *self.animator.story.position(self.animator.table.view)]

    def draw(self, c: Canvas) -> None:
        navigator, match, animator = self.app.navigator, self._match, self.animator
        animator.draw(c)
        at_end = tr("This is the end of the game.") if self.mark == len(self._marks) - 1 else ""
        at_start = "" if self.mark else tr("This is the start of the game.")
        actions = [
            Action(
                tr("Back"), lambda: self._go_to(self.mark - 1), "←", why_not=at_start, id="back"
            ),
            Action(tr("Step"), self._step, "→", why_not=at_end, id="step"),
            Action(
                tr("Jump"),
                lambda: self._go_to(self._next_highlight()),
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
                id="run",
            ),
        ]
        comment = _Comment("") if animator.is_playing else self._comment
        bars.bottom_bar(c, animator.table.caption or comment.text, actions)
        self._draw_progress(c)
        tools = [
            Action(
                tr("Play on from here"),
                self._play_on,
                "P",
                why_not=at_end,
                tip=tr("Starts a practice game."),
                id="play-on-from-here",
            ),
            rules_action(navigator, match.record),
            Action(
                tr("Log"),
                partial(navigator.show_log, match, self.viewer, self._marks[self.mark]),
                "L",
                id="log",
            ),
            Action(tr("Results"), self.stack.pop, "Esc", id="results"),
        ]
        if match.has_secrets:
            tools.insert(
                0,
                Action(
                    tr("Seat"),
                    self._next_viewer,
                    "V",
                    tip=tr("Watch from another seat."),
                    id="seat",
                ),
            )
        seat = (
            "" if self.viewer == ALL else tr("As {who} saw it", who=match.seats[self.viewer].name)
        )
        bars.top_bar(c, tr("Review"), joined([animator.status, seat], " · "), tools, may_cut=True)
        if comment.reason:
            bars.toast(c, comment.reason, "common/icon-compass", palette.GOOD)
        elif animator.last_line:
            bars.toast(c, animator.last_line)

    def _draw_progress(self, c: Canvas) -> None:
        last = max(1, len(self._marks) - 1)
        track = Box(c.bounds.x + 32, c.bounds.bottom - 22, c.bounds.w - 64, 22)

        def slide(pointer: Point) -> None:
            mark = round(last * clamp((pointer[0] - track.x) / track.w))
            if mark != self.mark:
                self._go_to(mark)

        label = tr("Step {step} of {steps}", step=self.mark, steps=last)
        jump = partial(self._jump, max(1, last // 20))
        c.control(Control("progress", track, label, slide=slide, adjust=jump, tip=label, radius=8))
        c.box(track.inset(0, 7), palette.WELL, 4)
        for judged in self._analysis.mistakes():
            x = track.x + track.w * self._analysis.mark_at(judged.choice.at) / last
            c.box(Box(x - 2, track.y + 3, 4, 16), palette.BAD, 2)
        for turn in self._turns or ():
            c.circle((track.x + track.w * turn.mark / last, track.cy), 6, palette.PARCHMENT)
        c.circle((track.x + track.w * self.mark / last, track.cy), 9, palette.BRASS_FILL)

    def _view(self) -> View:
        return self._match.view_at(self._marks[self.mark], self.viewer)

    def _go_to(self, mark: int) -> None:
        self.mark, self._is_running = min(max(mark, 0), len(self._marks) - 1), False
        events = self._match.events(self.viewer, 0, self._marks[self.mark])
        self.animator.jump(self._view(), (), events)
        self._comment = self._comment_on_next_step()

    def _jump(self, size: int, direction: int) -> None:
        self._go_to(self.mark + size * direction)

    def _step(self) -> None:
        self.animator.skip()
        self.mark += 1
        self._is_running &= self.mark < len(self._marks) - 1
        self._comment = self._comment_on_next_step()
        start, stop = self._marks[self.mark - 1 : self.mark + 1]
        self.animator.play(beats_between(self._match, start, stop, self.viewer))

    def _speak_move(self, index: int) -> None:
        self.app.narrator.tell(
            self.animator.story.caption, self._match.events(self.viewer, index, index + 1)
        )

    def _next_highlight(self) -> int:
        marks = [self._analysis.mark_at(judged.choice.at) for judged in self._analysis.mistakes()]
        marks += [turn.mark for turn in self._turns or ()]
        return min((mark for mark in marks if mark > self.mark), default=len(self._marks) - 1)

    def _comment_on_next_step(self) -> _Comment:
        at = self._marks[self.mark]
        if at == len(self._match.history):
            return _Comment(tr("The game is over."))
        seat = self._match.history[at].actor
        who = self._match.seats[seat].name
        judged = next((each for each in self._analysis.judged if each.choice.at == at), None)
        turns = [(n, turn) for n, turn in enumerate(self._turns or (), 1) if turn.mark == self.mark]
        heading = say("**Turning point {n}** is next.", n=turns[0][0]) if turns else ""
        if judged and judged.verdict.is_mistake and self.viewer in (ALL, seat):
            text, reason = _comment_on_mistake(who, advice_on(self._match, judged))
            return _Comment(text, joined([reason, heading]))
        if not turns:
            return _Comment(say("**{who}** is next to play.", who=who))
        # A turning point's words may name a card that this seat never saw.
        _, turn = turns[0]
        return _Comment(
            joined([heading, turn.text, turn.change]) if self.viewer == ALL else heading
        )

    def _toggle(self) -> None:
        self._is_running = not self._is_running

    def _next_viewer(self) -> None:
        viewers = [ALL, *range(len(self._match.seats))]
        self.viewer = viewers[(viewers.index(self.viewer) + 1) % len(viewers)]
        self._go_to(self.mark)

    def _play_on(self) -> None:
        match = self._match.play_on_from(self._marks[self.mark])
        if not match.people and match.actor is not None:
            match.set_player(match.actor if self.viewer == ALL else self.viewer, HUMAN)
        Recorder(self.app.profile).save(match)
        self.app.navigator.play(match, is_new=False)


def _comment_on_mistake(who: str, advice: Advice) -> _Comment:
    verdict = advice.judged.verdict
    chances = {"before": percent(verdict.best_chance), "after": percent(verdict.chance)}
    if len(advice.made) <= _LONGEST_QUOTED:
        cost = tr(
            "{who} goes from {before} to {after} next: {made}.",
            who=who,
            made=advice.made,
            **chances,
        )
    else:
        cost = tr("{who} goes from {before} to {after} with the next step.", who=who, **chances)
    return _Comment(joined([cost, say("Better: **{step}.**", step=advice.better)]), advice.reason)
