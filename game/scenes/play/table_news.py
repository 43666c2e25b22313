"""What the frame tells the viewer, in writing and aloud: events, the recap and hints."""

from collections.abc import Hashable, Sequence
from typing import Final

from game.match.match import Match
from game.rules.core import Event, View
from game.scenes.common.narrator import Narrator
from game.scenes.play.news_strip import Remark
from game.tables.event_animator import EventAnimator
from game.tables.recap import Recap, recap_for
from game.text import Text, joined, say
from game.ui import palette

_MOST_MISSED: Final = 2
"""Earlier private events, such as a deal, can be seen on the table and read in the log."""
_MOST_SPOKEN: Final = 3


class TableNews:
    def __init__(self, match: Match, animator: EventAnimator, narrator: Narrator) -> None:
        self._match, self._animator, self._narrator = match, animator, narrator
        self._story = animator.story
        self.hint: Text = ""
        self.missed: Text = ""
        """The viewer's private events from while others had the screen."""
        self._recap: tuple[Hashable, Recap] = None, Recap()

    @property
    def is_confidential(self) -> bool:
        """Whether others in the room must not overhear what is on the table."""
        is_shared = self._match.hides_hands and len(self._match.people) > 1
        return is_shared and self._viewer is not None

    def recap(self) -> Recap:
        """For the person who is to move, once all that led there has been shown."""
        seat, viewer = self._match.actor, self._viewer
        if seat is None or seat not in self._match.people or viewer not in (None, seat):
            return Recap()
        if self._recap[0] != (key := (seat, viewer, len(self._match.history))):
            self._recap = key, recap_for(self._match, self._story, seat, viewer)
        return self._recap[1]

    def remark(self, hint: Text, recap: Recap) -> Remark:
        if hint:
            return Remark(hint, "common/icon-compass", palette.GOOD)
        if self.missed:
            return Remark(self.missed, "common/icon-person", palette.LIT)
        is_in_recap = recap.lines and not recap.has_moved_since
        return Remark("" if is_in_recap or self._animator.is_waiting else self._animator.last_line)

    def note_hint(self, view: View, moves: list[str]) -> None:
        step = say("**{step}.**", step=self._story.step(view, moves))
        self.hint = joined([step, self._story.reason(view, moves)])

    def note_missed(self, events: Sequence[Event]) -> None:
        in_recap = [each.line.text for each in self.recap().lines]
        texts = [text for text in map(self._story.caption, events) if text]
        self.missed = joined([text for text in texts[-_MOST_MISSED:] if text not in in_recap])

    def reword(self) -> None:
        self._story, self._recap = self._animator.story, (None, Recap())

    def clear(self) -> None:
        self.hint = self.missed = ""

    def speak_move(self, index: int) -> None:
        if self._viewer is None:
            self._narrator.keep_secrets()
        events = self._match.events(self._listener, index, index + 1)
        self._narrator.tell(self._story.caption, events)

    def speak_recap(self, seat: int, *, has_heard_it: bool) -> None:
        """Whoever has just heard every move is reminded only of what was done to them."""
        if not self._narrator.is_on:
            return
        recap = recap_for(self._match, self._story, seat, self._listener)
        count = sum(each.is_personal for each in recap.lines) if has_heard_it else _MOST_SPOKEN
        if words := recap.in_words(min(count, _MOST_SPOKEN)):
            self._narrator.say(words)

    def speak_private(self, text: Text) -> None:
        """Something that follows from the viewer's secrets, unless others would hear it."""
        if self._listener is not None:
            self._narrator.say(text)

    @property
    def _viewer(self) -> int | None:
        view: View = self._animator.table.view
        return view.seat

    @property
    def _listener(self) -> int | None:
        is_overheard = self.is_confidential and not self._narrator.may_tell_secrets
        return None if is_overheard else self._viewer
