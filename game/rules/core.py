"""The vocabulary that every game speaks: rules, states, views and events."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar, Final, Self

CHANCE: Final = -1
"""The actor whose moves are dice and drawn cards."""

ALL: Final = -2
"""The viewer from whom nothing is hidden. For reviewing a finished game only."""

Viewer = int | None
"""A seat, `ALL`, or `None` for an onlooker."""


class IllegalMove(ValueError):
    """The rules do not allow this move now."""


class IllegalSetup(ValueError):
    """The game cannot be played with these players, options or edition."""


def is_privy(viewer: Viewer, *seats: int) -> bool:
    """Whether `viewer` may know a secret that belongs to `seats`."""
    return viewer == ALL or viewer in seats


def without_one(items: tuple[str, ...], item: str) -> tuple[str, ...]:
    """With the first copy of `item` taken out."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]


@dataclass(frozen=True, slots=True)
class Rules:
    """All that an edition and options fix for one game. Each game adds its own fields."""

    players: int


@dataclass(frozen=True, slots=True)
class Event(ABC):
    """Something that a move made happen. Each kind has to say who may know of it."""

    reveals: ClassVar[bool] = False
    """It shows the mover something that was hidden, so undo stops here."""
    is_big_moment: ClassVar[bool] = False
    """Everybody at a shared screen is called to watch from here on, with all secrets covered."""

    @abstractmethod
    def seen_by(self, seat: Viewer) -> "Event | None":
        """The event as `seat` may know it, or None if it passes unnoticed."""


@dataclass(frozen=True, slots=True)
class PublicEvent(Event):
    """An event that happens in plain sight."""

    def seen_by(self, seat: Viewer) -> Self:
        return self


Log = list[Event] | None
"""Where a move writes its events. Search passes None, and none are made."""


@dataclass(frozen=True, slots=True)
class View(ABC):
    """All that one viewer knows: an immutable, picklable value."""

    game: ClassVar[str]

    seat: Viewer
    actor: int | None
    legal: tuple[str, ...]
    """The viewer's moves; empty unless it is the viewer's turn."""
    rules: Rules = field(kw_only=True)
    state_type: "type[State]" = field(kw_only=True, compare=False, repr=False)
    """What `sample` makes. The state names it, so that a view's module need not import it."""

    def moves(self) -> list[str]:
        return list(self.legal)

    def sample(self, rng: Random) -> "State":
        """A random state that agrees with this view."""
        return self.state_type.sampled_from(self, rng)


class State(ABC):
    """A game in progress, secrets included. It holds no generator and no shuffled deck."""

    __slots__ = ("actor", "players", "rules")

    actor: int | None
    """A seat, `CHANCE`, or None once the game is over."""
    players: int
    rules: Rules

    @classmethod
    @abstractmethod
    def sampled_from(cls, view: Any, rng: Random) -> Self:
        """A state that agrees with one of this game's views, its secrets dealt at random."""

    def moves(self) -> list[str]:
        """The legal moves, without duplicates and in a stable order."""
        if self.actor is None:
            return []
        if self.actor == CHANCE:
            return list(self._chance_weights())
        return self._seat_moves(self.actor)

    def odds(self) -> dict[str, float]:
        """The probability of each move on chance's turn; otherwise empty."""
        if self.actor != CHANCE:
            return {}
        weights = self._chance_weights()
        total = sum(weights.values())
        return {move: weight / total for move, weight in weights.items()}

    def play(self, move: str) -> list[Event]:
        """Make a move and return its events. An illegal one changes nothing."""
        if not self._is_legal(move):
            reason = "the game is over" if self.actor is None else "it is not legal here"
            raise IllegalMove(f"{move!r} cannot be played: {reason}")
        events: list[Event] = []
        self.apply(move, events)
        return events

    def view(self, seat: Viewer) -> View:
        """What `seat` knows. This is the only way out for a game's secrets."""
        if seat is not None and seat != ALL and not 0 <= seat < self.players:
            raise ValueError(f"there is no seat {seat} among {self.players} players")
        is_to_move = seat is not None and seat == self.actor
        return self._view(seat, tuple(self.moves()) if is_to_move else ())

    def winners(self) -> list[int]:
        """The winning seats in rising order; empty until the game is over."""
        return sorted(self._winners()) if self.actor is None else []

    def ranking_scores(self) -> list[int]:
        """What decides the finishing order behind the winners: the higher, the better."""
        return self.scores()

    def random_move(self, rng: Random) -> str:
        """Chance's move by its odds, or any of a seat's moves."""
        if self.actor != CHANCE:
            return rng.choice(self.moves())
        weights = self._chance_weights()
        return rng.choices(list(weights), list(weights.values()))[0]

    def is_private(self) -> bool:
        """Whether other people must look away while the seat to move decides."""
        return True

    def is_in(self, seat: int) -> bool:
        """False once `seat` is out of the game and will decide nothing more."""
        return True

    @abstractmethod
    def apply(self, move: str, log: Log = None) -> None:
        """Make a move that is known to be legal: the fast path for search."""

    @abstractmethod
    def copy(self) -> Self:
        """An independent state."""

    @abstractmethod
    def scores(self) -> list[int]:
        """Each seat's score as it stands. It may depend on secrets."""

    def _is_legal(self, move: str) -> bool:
        return move in self.moves()

    @abstractmethod
    def _seat_moves(self, seat: int) -> list[str]:
        """The moves of the seat whose turn it is, as a new list."""

    @abstractmethod
    def _chance_weights(self) -> Mapping[str, int]:
        """Chance's moves, each with the (positive) number of ways in which it can happen."""

    @abstractmethod
    def _view(self, seat: Viewer, legal: tuple[str, ...]) -> View: ...

    @abstractmethod
    def _winners(self) -> list[int]:
        """The winners of a game that is over."""


def finishing_places(ranking_scores: Sequence[int], winners: Sequence[int]) -> list[int]:
    """Each seat's place, from 1. All winners are first, and equal seats share a place."""
    ranks = [
        (True, 0) if seat in winners else (False, score)
        for seat, score in enumerate(ranking_scores)
    ]
    return [1 + sum(other > rank for other in ranks) for rank in ranks]


def win_shares(state: State) -> list[float]:
    """Each seat's part of the win in a finished game."""
    winners = state.winners()
    return [1 / len(winners) if seat in winners else 0.0 for seat in range(state.players)]


D6: Final[Mapping[str, int]] = {f"roll {face}": 1 for face in range(1, 7)}
"""The chance weights of a six-sided die."""
