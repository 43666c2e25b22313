"""What a goal can count. Each game's module here adds its own `MEASURES` to those of any game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final, Generic, TypeVar

from game.catalogue import LazyRegistry
from game.rules.core import Event, View

V = TypeVar("V", bound=View, covariant=True)
_E = TypeVar("_E", bound=Event)


@dataclass(frozen=True, slots=True)
class Run(Generic[V]):
    """An attempt so far, from the prepared position on, as its player knows it."""

    seat: int
    first: V
    view: V
    events: Sequence[Event]
    scores: Sequence[int]
    """They may be secret, so only the `FINAL_MEASURES` read them."""
    winners: Sequence[int]

    def every(self, kind: type[_E]) -> list[_E]:
        return [event for event in self.events if isinstance(event, kind)]


Measure = Callable[[Run[Any]], int]


def _lead(run: Run[View]) -> int:
    rivals = (score for seat, score in enumerate(run.scores) if seat != run.seat)
    return run.scores[run.seat] - max(rivals)


FINAL_MEASURES: Final[Mapping[str, Measure]] = {
    "won": lambda run: int(list(run.winners) == [run.seat]),
    "score": lambda run: run.scores[run.seat],
    "lead": _lead,
}
"""Never shown, and never a reason to stop, while an attempt is under way."""

_BY_GAME: Final = LazyRegistry[Mapping[str, Measure]](__name__, "MEASURES")


def measure(name: str, run: Run[View]) -> int:
    return (FINAL_MEASURES.get(name) or _BY_GAME[run.view.game][name])(run)
