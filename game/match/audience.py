"""Who is looking at the screen, and so whose view of a match it may show."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.match.match import Match
from game.rules.core import CHANCE, Event, View


@dataclass(frozen=True, slots=True)
class Beat:
    """One move, as the viewer may know it."""

    index: int
    actor: int
    viewer: int | None
    events: tuple[Event, ...]
    before: View
    after: View
    upcoming: tuple[Event, ...] = ()
    """Of the moves that have been played after it, and are shown next."""

    @property
    def is_big_moment(self) -> bool:
        return any(event.is_big_moment for event in self.events)


def beats_between(match: Match, start: int, stop: int, viewer: int | None) -> Iterator[Beat]:
    """Moves that have been played already, for showing them again."""
    state = match.state_at(start)
    for index, entry in enumerate(match.history[start:stop], start):
        before = state.view(viewer)
        state.apply(entry.move)
        yield _beat(match, index, stop, viewer, before, state.view(viewer))


def _beat(
    match: Match, index: int, stop: int | None, viewer: int | None, before: View, after: View
) -> Beat:
    events = tuple(event for _, event in match.events(viewer, index, index + 1))
    upcoming = tuple(event for _, event in match.events(viewer, index + 1, stop))
    return Beat(index, match.history[index].actor, viewer, events, before, after, upcoming)


class Audience:
    """Follows a match a move at a time, at the pace of the screen.

    Where several people share a game with secrets, one of them at most holds the screen. They
    get it only through `hand_over`, and lose it the moment that they commit their turn.
    """

    def __init__(self, match: Match, shown: int | None = None) -> None:
        self._match = match
        self.viewer: int | None = None
        # Set when the seats change under a screen that somebody else may still be watching.
        self._owes_curtain = False
        self._jump_to(len(match.history) if shown is None else shown)

    def view(self) -> View:
        return self._state.view(self.viewer)

    @property
    def awaiting_hand_over(self) -> int | None:
        """The seat for whom the hand-over curtain must be up now."""
        seat = self._person_to_move()
        is_private = self._match.hides_hands and self._state.is_private()
        return seat if is_private and seat not in (self.viewer, self._sole_person()) else None

    @property
    def deciding(self) -> int | None:
        """The person who may act now."""
        return self._person_to_move() if self.awaiting_hand_over is None else None

    @property
    def holds_secrets(self) -> bool:
        """Whether the screen shows what other people in the game may not see."""
        is_shared = self._match.hides_hands and self._sole_person() is None
        return is_shared and self.viewer is not None and self._state.actor is not None

    @property
    def can_undo(self) -> bool:
        return self._undo_target() is not None

    def is_in(self, seat: int) -> bool:
        """Whether a seat is still playing, as far as has been shown."""
        return self._state.is_in(seat)

    def legal_moves(self) -> list[str]:
        return [] if self.deciding is None else self._state.moves()

    def next_beat(self) -> Beat | None:
        """Show one more move. With none left, `viewer` is settled for the position."""
        self._settle()
        if self._is_all_shown():
            return None
        index, before = self.shown, self.view()
        self._advance()
        return _beat(self._match, index, None, self.viewer, before, self.view())

    def catch_up(self) -> None:
        self._settle()
        while not self._is_all_shown():
            self._advance()
            self._settle()

    def hand_over(self) -> list[Event]:
        """Give the screen to the seat that awaits it, and return its missed private events."""
        seat = self.awaiting_hand_over
        if seat is None:
            return []
        self.viewer, self._owes_curtain = seat, False
        self._settle()
        missed, self._missed[seat] = self._missed[seat], []
        return missed

    def cover(self) -> None:
        """Hide the viewer's secrets until they ask for them again."""
        if self.holds_secrets:
            self.viewer = None

    def undo(self) -> None:
        """Take a step back, if that is allowed."""
        target = self._undo_target()
        if target is None:
            return
        if self._match.history[target].actor != self.viewer:
            self.viewer = None
        self._match.rewind(target)
        self._jump_to(target)

    def seats_changed(self) -> None:
        """Settle again after `Match.set_player` or `Match.concede`."""
        self._owes_curtain = False
        if self.viewer not in self._match.people:
            self.viewer = None
        self._owes_curtain = self._sole_person() not in (None, self.viewer)
        self._settle()

    def _jump_to(self, shown: int) -> None:
        self.shown = shown
        self._state = self._match.state_at(shown)
        self._settle()
        self._missed = [
            [
                event
                for index in range(self._after_last_move(seat), shown)
                for event in self._private_events(index, seat)
                if seat != self.viewer
            ]
            for seat in range(len(self._match.seats))
        ]

    def _advance(self) -> None:
        entry = self._match.history[self.shown]
        for seat, missed in enumerate(self._missed):
            if seat == entry.actor and not self._match.seats[seat].is_person:
                missed.clear()
            elif seat != self.viewer:
                missed += self._private_events(self.shown, seat)
        self._state.apply(entry.move)
        self.shown += 1

    def _settle(self) -> None:
        people = self._match.people
        if self._state.actor is None or (self._match.is_over and self._is_all_shown()):
            self.viewer = people[0] if len(people) == 1 and not self._owes_curtain else None
        elif not self._match.hides_hands:
            self.viewer = self._latest_person()
        elif (sole := self._sole_person()) is not None:
            self.viewer = sole
        elif self.viewer is not None and not self._keeps_screen(self.viewer):
            self.viewer = None

    def _sole_person(self) -> int | None:
        """The one person left playing, who has nobody to hide from."""
        playing = [seat for seat in self._match.people if self._state.is_in(seat)]
        return playing[0] if len(playing) == 1 and not self._owes_curtain else None

    def _latest_person(self) -> int | None:
        people, history = self._match.people, self._match.history
        if self._state.actor in people:
            return self._state.actor
        movers = (history[index].actor for index in reversed(range(self.shown)))
        return next((seat for seat in movers if seat in people), people[0] if people else None)

    def _keeps_screen(self, seat: int) -> bool:
        """Only while all that is still to be shown is the middle of the seat's own turn."""
        match = self._match
        is_own = all(
            entry.actor in (seat, CHANCE) and not any(e.is_big_moment for e in entry.events)
            for entry in match.history[self.shown :]
        )
        return is_own and match.actor == seat and match.is_private()

    def _private_events(self, index: int, seat: int) -> list[Event]:
        return [
            seen
            for event in self._match.history[index].events
            if (seen := event.seen_by(seat)) is not None and seen != event.seen_by(None)
        ]

    def _after_last_move(self, seat: int) -> int:
        history = self._match.history
        return next((at for at in range(self.shown, 0, -1) if history[at - 1].actor == seat), 0)

    def _is_all_shown(self) -> bool:
        return self.shown == len(self._match.history)

    def _person_to_move(self) -> int | None:
        seat = self._match.actor
        return seat if self._is_all_shown() and seat in self._match.people else None

    def _undo_target(self) -> int | None:
        if not self._is_all_shown():
            return None
        seat = self.viewer if self.viewer is not None else self.deciding
        return self._match.undo_target(seat)
