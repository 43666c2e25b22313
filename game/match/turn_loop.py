"""What happens next in a game on screen: an animation, a computer's move or a person's choice."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from typing import Final, NamedTuple, Protocol

from game.match.audience import Audience, Beat, beats_between
from game.match.match import Match
from game.match.press_guard import StrayPressGuard
from game.rules.core import CHANCE, Event, View

LATE_SKIP_SECONDS: Final = 0.2
"""A press this soon after an animation ends was meant to skip it, and must not play a move."""


class TurnState(Enum):
    ANIMATING = auto()
    AWAITING_PRESS = auto()
    """An animation is held until somebody lets it go on."""
    PERSON_TO_MOVE = auto()
    COMPUTER_TO_MOVE = auto()
    CHANCE_TO_MOVE = auto()
    """Only in a file that stops just before a roll: a step includes the chance that follows."""
    AWAITING_HAND_OVER = auto()
    AWAITING_RESULTS = auto()
    FINISHED = auto()


_PAUSES: Final = {
    TurnState.CHANCE_TO_MOVE: 0.0,
    TurnState.COMPUTER_TO_MOVE: 0.25,
    TurnState.AWAITING_RESULTS: 1.4,
}
"""The states that end by themselves, after these seconds for taking the table in."""
_PAUSE_WITHIN_TURN: Final = 0.08
"""A computer that goes on with its own turn needs no introduction."""


class PendingMoves(Protocol):
    """A step that is being worked out."""

    @property
    def moves(self) -> list[str] | None:
        """None until there is an answer."""

    @property
    def has_failed(self) -> bool:
        """No thought went into `moves`: they are only legal."""

    def cancel(self) -> None: ...


class Animator(Protocol):
    """Shows the table."""

    @property
    def is_playing(self) -> bool: ...

    @property
    def is_waiting(self) -> bool: ...

    def play(self, beats: Iterable[Beat], *, watchers: int = 0) -> None: ...

    def resume(self) -> None: ...

    def advance(self, seconds: float) -> bool: ...

    def skip(self) -> bool: ...

    def rest(self, view: View, moves: Sequence[str] = ()) -> None: ...

    def jump(
        self, view: View, moves: Sequence[str], events: Sequence[tuple[int, Event]]
    ) -> None: ...


class TurnListener(Protocol):
    """The screen, which is told when it has something to do."""

    def on_persons_turn(self, seat: int) -> None: ...

    def on_computer_moved(self, seat: int, *, has_failed: bool) -> None: ...

    def on_hand_over_due(self) -> None: ...

    def on_game_over(self) -> None:
        """The last move has been shown."""

    def on_results_due(self) -> None: ...

    def on_hint(self, view: View, moves: list[str] | None) -> None:
        """With None, no hint could be worked out."""


class SavePolicy(Protocol):
    def save(self, match: Match) -> None: ...

    def record_result(self, match: Match) -> None: ...


class HintPolicy(Protocol):
    def __call__(self, view: View, seed: int) -> PendingMoves | None:
        """Start on a hint, or give None if there is none to give."""


class Policies(NamedTuple):
    saving: SavePolicy
    hints: HintPolicy
    computers: Callable[[View, str, int, str | None], PendingMoves]
    """Starts on a computer's step, from its view, its level, a seed and its rogue."""


class TurnLoop:
    def __init__(
        self,
        match: Match,
        audience: Audience,
        animator: Animator,
        listener: TurnListener,
        policies: Policies,
    ) -> None:
        self.match, self.audience = match, audience
        self._animator, self._listener, self._policies = animator, listener, policies
        self.state = TurnState.FINISHED if match.is_over else TurnState.ANIMATING
        self.is_fast_forwarding = False
        self.is_only_watched = not match.people
        """No person is still in. It changes only at rest, so as not to give a sinking away."""
        self._seconds_in_state = 0.0
        self._late_skip_seconds = 0.0
        self._guard = StrayPressGuard()
        self._last_big_moment: range | None = None
        """Its moves, until the next person takes the screen."""
        self._computer_step: PendingMoves | None = None
        self._hint: PendingMoves | None = None
        if audience.shown < len(match.history):
            self.show_new_moves()
        else:
            self.jump_to_present()

    @property
    def is_awaiting_hint(self) -> bool:
        return self._hint is not None

    @property
    def can_undo(self) -> bool:
        return not self.is_animating and self.audience.can_undo

    @property
    def is_awaiting_person(self) -> bool:
        return self.state is not TurnState.ANIMATING and self.state not in _PAUSES

    @property
    def is_animating(self) -> bool:
        return self.state in (TurnState.ANIMATING, TurnState.AWAITING_PRESS)

    @property
    def can_replay(self) -> bool:
        is_waiting = self.state is not TurnState.COMPUTER_TO_MOVE and not self.is_animating
        return self._last_big_moment is not None and is_waiting

    def update(self, seconds: float, speed: float = 1.0) -> bool:
        """Let time pass. True if the screen has to be drawn again."""
        was_playing = self._animator.is_playing
        has_moved = self._animator.advance(seconds * speed)
        self._late_skip_seconds -= seconds
        self._guard.advance(seconds)
        self._start_computer_step()
        if self._animator.is_waiting:
            return self._begin_waiting() or has_moved
        if self._animator.is_playing:
            return True
        if self.is_animating:
            self._late_skip_seconds = LATE_SKIP_SECONDS if was_playing else 0.0
            self._finish_animating()
            return True
        self._seconds_in_state += seconds * speed
        if self.state is TurnState.PERSON_TO_MOVE:
            return self._deliver_hint() or has_moved
        return self._move_on() or has_moved

    def commit(self, moves: Sequence[str]) -> None:
        """Play a step, save it, and only then show it."""
        if self.match.actor in self.match.people:
            self._last_big_moment = None
        self.match.step(moves)
        self.save()
        self.show_new_moves()

    def resume(self, first: Callable[[], object] | None = None) -> None:
        """Let a held animation go on, unless the press was a stray one."""
        if self.state is TurnState.AWAITING_PRESS and self._guard.accepts_press():
            if first:
                first()
            self._enter(TurnState.ANIMATING)
            self._guard.arm()
            self._animator.resume()

    def replay_big_moment(self) -> None:
        if moves := self._last_big_moment:
            self._enter(TurnState.ANIMATING)
            beats = beats_between(self.match, moves.start, moves.stop, self.audience.viewer)
            self._animator.play(beats, watchers=1)

    def accepts_press(self) -> bool:
        """Ask before `take_screen`: the last player's stray press must not show a hand."""
        return self._guard.accepts_press()

    def take_screen(self) -> list[Event]:
        """Show the next person their secrets, and return the private events that they missed."""
        missed, self._last_big_moment = self.audience.hand_over(), None
        self.jump_to_present()
        return missed

    def cover_secrets(self) -> None:
        if self.audience.holds_secrets:
            self.audience.catch_up()
            self.audience.cover()
            self.jump_to_present()

    def leave(self, parting_moves: Sequence[str] = ()) -> None:
        self._cancel_thinking()
        if parting_moves:
            self.match.step(parting_moves)
            self.save()

    def skip(self) -> bool:
        """Cut an animation or a pause short. True if the press is used up."""
        self._seconds_in_state = max(_PAUSES.values())
        if self._late_skip_seconds > 0:
            self._late_skip_seconds = 0.0
            return True
        if self.state is TurnState.ANIMATING and not self._guard.accepts_press():
            return True
        return self._animator.skip()

    def fast_forward(self) -> None:
        """Let the computers play on with no animations or pauses."""
        self.is_fast_forwarding = True
        self.jump_to_present()

    def ask_for_hint(self) -> None:
        self._cancel_thinking()
        self._hint = self._policies.hints(self.audience.view(), self.match.decision_seed())

    def undo(self) -> None:
        self.audience.undo()
        self.is_fast_forwarding, self._last_big_moment = False, None
        self.save()
        self.jump_to_present()

    def change_seats(self, change: Callable[[], object]) -> None:
        """Make a change to who plays, once all that has been played has been shown."""
        self.audience.catch_up()
        change()
        self.audience.seats_changed()
        self.is_fast_forwarding = False
        if not self.match.is_over:
            # A concession or a take-over is on record even if the game is never finished.
            self._policies.saving.record_result(self.match)
        self.save()
        self.jump_to_present()

    def results_shown(self) -> None:
        self._enter(TurnState.FINISHED)

    def save(self) -> None:
        # The result comes first, so that dying in between cannot lose it.
        if self.match.is_over and not self._is_result_recorded():
            self._policies.saving.record_result(self.match)
        self._policies.saving.save(self.match)

    def show_new_moves(self) -> None:
        """Animate the moves that the match has gained."""
        self._cancel_thinking()
        self._late_skip_seconds = 0.0
        self._enter(TurnState.ANIMATING)
        if self.is_fast_forwarding:
            self.audience.catch_up()
            return
        watchers = 0 if self.is_only_watched else len(self.match.people)
        if watchers > 1:
            self._note_big_moment()
        self._animator.play(iter(self.audience.next_beat, None), watchers=watchers)

    def jump_to_present(self) -> None:
        """Show the position as it is now, with no animation."""
        audience = self.audience
        self._cancel_thinking()
        audience.catch_up()
        events = self.match.events(audience.viewer)
        self._animator.jump(audience.view(), audience.legal_moves(), events)
        self._come_to_rest()

    def _note_big_moment(self) -> None:
        history = self.match.history
        for index in range(self.audience.shown, len(history)):
            if any(event.is_big_moment for event in history[index].events):
                self._last_big_moment = range(index, len(history))
                return

    def _begin_waiting(self) -> bool:
        if self.state is TurnState.AWAITING_PRESS:
            return False
        self._enter(TurnState.AWAITING_PRESS)
        self._guard.arm()
        return True

    def _is_result_recorded(self) -> bool:
        return self.state in (TurnState.AWAITING_RESULTS, TurnState.FINISHED)

    def _finish_animating(self) -> None:
        self._animator.rest(self.audience.view(), self.audience.legal_moves())
        self._come_to_rest()
        if (seat := self.audience.deciding) is not None:
            self._listener.on_persons_turn(seat)
        elif self.state is TurnState.AWAITING_HAND_OVER:
            self._listener.on_hand_over_due()

    def _come_to_rest(self) -> None:
        self.is_only_watched = not any(map(self.audience.is_in, self.match.people))
        self._enter(self._resting_state())
        if self.match.is_over:
            self._listener.on_game_over()
        if self.state is TurnState.AWAITING_HAND_OVER:
            self._guard.arm()
        else:
            self._guard.disarm()

    def _resting_state(self) -> TurnState:
        if self.match.is_over:
            return self.state if self.state is TurnState.FINISHED else TurnState.AWAITING_RESULTS
        if self.match.actor == CHANCE:
            return TurnState.CHANCE_TO_MOVE
        if self.audience.awaiting_hand_over is not None:
            return TurnState.AWAITING_HAND_OVER
        is_person = self.audience.deciding is not None
        return TurnState.PERSON_TO_MOVE if is_person else TurnState.COMPUTER_TO_MOVE

    def _enter(self, state: TurnState) -> None:
        self.state, self._seconds_in_state = state, 0.0

    def _move_on(self) -> bool:
        """Do what needs no person, once its pause is over. True if something was done."""
        pause = _PAUSE_WITHIN_TURN if self._is_computer_going_on() else _PAUSES.get(self.state)
        if pause is None or (self._seconds_in_state < pause and not self.is_fast_forwarding):
            return False
        match self.state:
            case TurnState.CHANCE_TO_MOVE:
                self.match.resolve_chance()
                self.save()
                self.show_new_moves()
            case TurnState.AWAITING_RESULTS:
                self.results_shown()
                self._listener.on_results_due()
            case _:
                return self._play_computer_step()
        return True

    def _is_computer_going_on(self) -> bool:
        movers = (entry.actor for entry in reversed(self.match.history) if entry.actor != CHANCE)
        return self.state is TurnState.COMPUTER_TO_MOVE and next(movers, None) == self.match.actor

    def _start_computer_step(self) -> None:
        """It starts while the last step is still being shown."""
        match, seat = self.match, self.match.actor
        if self._computer_step or seat is None or seat == CHANCE or seat in match.people:
            return
        own, seed = match.seats[seat], match.decision_seed()
        self._computer_step = self._policies.computers(
            match.view(seat), own.player, seed, own.rogue
        )

    def _play_computer_step(self) -> bool:
        step, seat = self._computer_step, self.match.actor
        if step is None or seat is None or not (moves := step.moves):
            return False
        has_failed = step.has_failed
        self.commit(moves)
        self._listener.on_computer_moved(seat, has_failed=has_failed)
        return True

    def _deliver_hint(self) -> bool:
        hint = self._hint
        if hint is None or not (moves := hint.moves):
            return False
        self._hint, view, hinted = None, self.audience.view(), self.match.record.hinted
        is_help = not hint.has_failed and len(view.legal) > 1
        if is_help and view.seat is not None and view.seat not in hinted:
            hinted.append(view.seat)
            self.save()
        self._listener.on_hint(view, None if hint.has_failed else moves)
        return True

    def _cancel_thinking(self) -> None:
        for pending in (self._computer_step, self._hint):
            if pending:
                pending.cancel()
        self._computer_step = self._hint = None
