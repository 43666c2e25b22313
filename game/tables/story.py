"""A game put into words: for the log, the hints, the results and speech."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from game.match.match import Match
from game.rules.core import ALL, Event, View
from game.ui.words import Text, say

V = TypeVar("V", bound=View)
_E = TypeVar("_E", bound=Event)


class Line(NamedTuple):
    seat: int | None
    """Whose doing it was, if anybody's."""
    text: Text


class Part(NamedTuple):
    """One term in the sum that makes a final score."""

    value: int
    label: str
    """A word or two."""
    tip: Text = ""


@dataclass(frozen=True, slots=True)
class Finish(Generic[V]):
    """A game that is over, with nothing hidden."""

    view: V
    events: Sequence[Event]
    scores: Sequence[int]
    winners: Sequence[int]

    def every(self, kind: type[_E]) -> list[_E]:
        return [event for event in self.events if isinstance(event, kind)]


def finish_of(match: Match) -> Finish[View]:
    events = [event for _, event in match.events(ALL)]
    return Finish(match.view(ALL), events, match.scores(), match.winners())


class Story(ABC, Generic[V]):
    """It names players rather than saying "you", since several may be reading."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names

    @abstractmethod
    def tell(self, event: Event) -> Line | None:
        """One sentence in the past tense, or None for an event that is not worth one."""

    @abstractmethod
    def stage(self, view: V) -> str:
        """How far the game has come, such as "Round 7"."""

    @abstractmethod
    def status(self, view: V) -> str:
        """The top bar's line, such as "Round 7 · Deploy"."""

    @abstractmethod
    def public_scores(self, view: V) -> Sequence[int | None]:
        """From an onlooker's view; None where a score is a secret."""

    @abstractmethod
    def position(self, view: V) -> list[Text]:
        """All that is on the table, for somebody who cannot see it."""

    @abstractmethod
    def step(self, view: V, moves: Sequence[str]) -> str:
        """A step from this view as a short order, such as "Sprint with 4 dice"."""

    @abstractmethod
    def reason(self, view: V, moves: Sequence[str]) -> Text:
        """A fact of the position that speaks for this step, in one line."""

    @abstractmethod
    def ending(self, finish: Finish[V]) -> Text:
        """One sentence on how the game was won."""

    @abstractmethod
    def tally(self, finish: Finish[V], seat: int) -> list[Part]:
        """The parts that add up to a seat's final score."""

    def weight(self, event: Event) -> float:
        """How much an event mattered, against the others of its step. One names a turning point."""
        return 0

    def line(self, seat: int, template: str, **values: object) -> Line:
        """A seat's doing. In the template, `{who}` is its name."""
        return Line(seat, say(template, who=self.names[seat], **values))
