"""Plays a game's events on its table: the animations, their effects and the log's newest line."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial

from pygame import Surface

from game.match.audience import Beat
from game.match.match import Match
from game.match.record import Record
from game.rules.core import Event, View
from game.tables.big_moment import everyone_look
from game.tables.registry import TABLES
from game.tables.table import Host
from game.text import Text
from game.text.formats import prepare_formats
from game.ui.canvas import Canvas
from game.ui.effects import Effects
from game.ui.motion import Animation, Motion, Timeline, Wait
from game.ui.sound import Speaker


class EventAnimator:
    def __init__(
        self,
        match: Match,
        view: View,
        speaker: Speaker,
        commit: Callable[[list[str]], object] = lambda _moves: None,
        *,
        narrate: Callable[[Text], object] = lambda _text: None,
        save_picture: Callable[[str, Surface], object] = lambda _title, _picture: None,
    ) -> None:
        prepare_formats()
        self.game = TABLES[match.game_id]
        self.story = self.game.story_for(match.record)
        self.effects = Effects()
        self.last_line: Text = ""
        self.mover: int | None = None
        """The seat whose move is being shown, or was last."""
        self.on_shown: Callable[[int], object] = lambda _index: None
        """Is told the index of each move once it has been shown."""
        self._has_secrets = match.hides_hands
        self._narrate, self._is_skipping = narrate, False
        self._host = Host(
            match.seats, commit, speaker, self.effects, self._narrate_unless_skipping, save_picture
        )
        self._timeline = Timeline()
        self.table = self.game.table(self._host, view)
        self._draw_outcome: Callable[[Canvas], object] | None = None
        """Draws the table as the move under way will leave it, for prewarming."""

    @property
    def is_playing(self) -> bool:
        return self._timeline.is_playing

    @property
    def status(self) -> str:
        return self.story.status(self.table.view)

    @property
    def motion(self) -> Motion | None:
        return self._timeline.motion

    @property
    def wait(self) -> Wait | None:
        return self._timeline.wait

    @property
    def is_waiting(self) -> bool:
        return self.wait is not None

    def play(self, beats: Iterable[Beat], *, watchers: int = 0) -> None:
        """Animate `beats`, stopping at each `Wait` if any people are watching.

        Several people are also called back to the screen before a big moment.
        """
        self._timeline.stops_at_waits = watchers > 0
        self._timeline.play(self._animate(beats, is_call_due=watchers > 1))

    def resume(self) -> None:
        self._timeline.resume()

    def rest(self, view: View, moves: Sequence[str] = ()) -> None:
        """Show a view with nothing moving, and let a person choose from `moves`."""
        self._timeline.play(iter(()))
        self._draw_outcome = None
        self._show_view(view)
        if moves:
            self.table.ask(moves)

    def jump(self, view: View, moves: Sequence[str], events: Sequence[tuple[int, Event]]) -> None:
        """Like `rest`, for a view that was not animated to. `events` are all that led to it."""
        self.effects.clear()
        self.mover = None
        self.rest(view, moves)
        lines = (self.story.tell(event) for _, event in reversed(events))
        self.last_line = next((line.text for line in lines if line), "")

    def reword(self, record: Record) -> None:
        """Forget every text that was made in another language."""
        self.story = self.game.story_for(record)
        self.table = self.game.table(self._host, self.table.view)

    def skip(self) -> bool:
        if not self.is_playing or self.is_waiting:
            return False
        self._is_skipping = True
        with self._host.speaker.muted():
            self._timeline.finish()
        self._is_skipping = False
        self.effects.clear()
        return True

    def advance(self, seconds: float) -> bool:
        was_moving = (self.is_playing and not self.is_waiting) or self.effects.is_playing
        self.effects.advance(seconds)
        self._timeline.advance(seconds)
        return was_moving

    def draw(self, c: Canvas) -> None:
        with c.enlarged(False), c.shaken(*self.effects.offset(c)):
            self.table.draw(c)
            c.new_layer()
            self._timeline.draw(c)
            self.effects.draw(c)
        c.new_layer()
        if self._draw_outcome:
            c.prewarm(self._draw_outcome)

    def _animate(self, beats: Iterable[Beat], is_call_due: bool) -> Animation:
        for beat in beats:
            self._show_view(beat.before)
            self._draw_outcome = self._stand_in(beat.after)
            if beat.is_big_moment and is_call_due:
                is_call_due = False
                yield everyone_look(self.game.secrets_area)
            self.mover = beat.actor if beat.actor >= 0 else self.mover
            for shown, event in enumerate(beat.events, 1):
                self.table.upcoming = (*beat.events[shown:], *beat.upcoming)
                yield from self.table.animate(event, beat.after)
                if line := self.story.tell(event):
                    self.last_line = line.text
            self._draw_outcome = None
            self.table.show(beat.after)
            self.on_shown(beat.index)

    def _stand_in(self, view: View) -> Callable[[Canvas], object]:
        """Draws `view` on a table of its own, which is made only once there is time to spare."""
        table = cache(partial(self.game.table, self._host, view))
        return lambda c: table().draw(c)

    def _narrate_unless_skipping(self, text: Text) -> None:
        if not self._is_skipping:
            self._narrate(text)

    def _show_view(self, view: View) -> None:
        if view.seat == self.table.view.seat:
            self.table.show(view)
            return
        self.table = self.game.table(self._host, view)
        if self._has_secrets:
            self.last_line = ""
            self.effects.clear()
