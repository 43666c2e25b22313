"""A game put into words: for the log, the hints, the results and speech."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from game.catalogue import CATALOGUE, Progress
from game.match.match import Match
from game.rules.core import ALL, Event, View
from game.text import Text, listed, say, say_n, tr

V = TypeVar("V", bound=View)
_E = TypeVar("_E", bound=Event)


class Line(NamedTuple):
    seat: int | None
    """Whose doing it was, if anybody's."""
    text: Text


class News(NamedTuple):
    """A line of the recap of what happened since a player's last turn."""

    line: Line
    victims: tuple[int, ...] = ()
    """The seats that it was done to, who read it first."""
    weight: int = 0
    """When not all lines fit, the heavier ones stay."""


class RuleTip(NamedTuple):
    """A rule that no lesson reaches, explained the first time that it matters to a player."""

    id: str
    """Kept in the settings, so it never changes."""
    text: Text
    control: str = ""
    """The id of the control that it speaks of, which it points at and does not cover."""


class Part(NamedTuple):
    """One term in the sum that makes a final score."""

    value: int
    label: str
    """A word or two."""
    tip: Text = ""


class Highlight(NamedTuple):
    """Something to remember a game by: a card beside the podium."""

    title: str
    text: Text
    seat: int
    picture: str = ""
    """A sprite. By default, the seat's mascot."""


@dataclass(frozen=True, slots=True)
class Happenings(Generic[V]):
    """Some events and the view after them, with nothing hidden."""

    view: V
    events: Sequence[Event]

    def every(self, kind: type[_E]) -> list[_E]:
        return [event for event in self.events if isinstance(event, kind)]


@dataclass(frozen=True, slots=True)
class Finish(Happenings[V]):
    """A game that is over."""

    scores: Sequence[int]
    winners: Sequence[int]

    @property
    def margin(self) -> int:
        """Between the best score and the next."""
        best, second, *_ = sorted(self.scores, reverse=True)
        return best - second


@dataclass(frozen=True, slots=True)
class Moment(Happenings[V]):
    """One choice or one stroke of luck that changed the chances to win."""

    shifts: Sequence[float]
    """What it added to each seat's chance."""

    @property
    def gainer(self) -> int:
        return self.shifts.index(max(self.shifts))

    @property
    def loser(self) -> int:
        return self.shifts.index(min(self.shifts))

    @property
    def focus(self) -> int:
        """The seat whose chance changed most. Of two players, that is taken to be the gainer."""
        is_loss_larger = len(self.shifts) > 2 and -min(self.shifts) > max(self.shifts)
        return self.loser if is_loss_larger else self.gainer

    def has(self, *kinds: type[Event]) -> bool:
        return any(isinstance(event, kinds) for event in self.events)

    def helped(self, seat: int) -> bool:
        return self.shifts[seat] > 0


def lead_of(scores: Sequence[int], seat: int) -> int:
    """Over the best of the rivals."""
    return scores[seat] - max(score for rival, score in enumerate(scores) if rival != seat)


def finish_of(match: Match) -> Finish[View]:
    events = [event for _, event in match.events(ALL)]
    return Finish(match.view(ALL), events, match.scores(), match.winners())


class Story(ABC, Generic[V]):
    """It names players rather than saying "you", since several may be reading."""

    def __init__(self, names: Sequence[str], rules: Any) -> None:
        self.names = names
        self.rules = rules
        """The game's own kind of `Rules`, as each subclass annotates it."""

    @abstractmethod
    def tell(self, event: Event) -> Line | None:
        """One sentence in the past tense, or None for an event that is not worth one."""

    @abstractmethod
    def progress(self, view: V) -> Progress:
        """How far the game has come, such as round 7."""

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

    @abstractmethod
    def turning_point(self, moment: Moment[V]) -> Text:
        """What moved the chances, in some forty letters. Empty if no event can have done so."""

    def recap(self, events: Sequence[Event]) -> list[News]:
        """A few short lines, in order, that sum up some turns: by default, the log's."""
        return [News(line) for line in map(self.tell, events) if line]

    def rule_tips(self, view: V) -> list[RuleTip]:
        """Those that matter to the choice that the view's seat is about to make."""
        return []

    def highlights(self, finish: Finish[V]) -> list[Highlight]:
        """Any number of them. The coach's turning points follow if there are under three."""
        return []

    def fate(self, finish: Finish[V], seat: int) -> str:
        """In a few words, why a seat has its place, if its score does not say."""
        return ""

    def objection(self, view: V, made: Sequence[str], better: Sequence[str]) -> Text:
        """Why the step that was made is the worse of the two, in a line or two."""
        return self.reason(view, better)

    def is_exact(self, view: V) -> bool:
        """Whether hints and the coach's chances are calculated here, rather than estimated."""
        return False

    def ending_of(self, match: Match) -> Text:
        """`ending`, for a game that a concession may have decided."""
        if match.is_cut_short:
            return tr("The challenge is over.")
        if not match.is_decided_by_concession:
            return self.ending(finish_of(match))  # type: ignore[arg-type]
        count, who = len(match.conceded), self.listed(match.conceded)
        return say_n("**{who}** conceded the game.", "**{who}** conceded the game.", count, who=who)

    def fates(self, match: Match) -> list[str]:
        """Each seat's `fate`, in a game that somebody may have conceded."""
        finish: Finish[Any] = finish_of(match)
        return [
            tr("Conceded") if seat in match.conceded else self.fate(finish, seat)
            for seat in range(len(match.seats))
        ]

    def caption(self, event: Event) -> Text:
        line = self.tell(event)
        return line.text if line else ""

    def listed(self, seats: Iterable[int]) -> str:
        return listed(self.names[seat] for seat in seats)

    def progress_label(self, view: V) -> str:
        return CATALOGUE[view.game].progress_label(self.progress(view))

    def about(self, seat: int, template: str, /, **fields: object) -> Text:
        """Like `say`, with the seat's name as the field `{who}`."""
        return say(template, who=self.names[seat], **fields)

    def about_n(self, seat: int, one: str, many: str, count: int, /, **fields: object) -> Text:
        return say_n(one, many, count, who=self.names[seat], **fields)

    def line(self, seat: int, template: str, /, **fields: object) -> Line:
        """What a seat did, as a line of the log."""
        return Line(seat, self.about(seat, template, **fields))

    def line_n(self, seat: int, one: str, many: str, count: int, /, **fields: object) -> Line:
        return Line(seat, self.about_n(seat, one, many, count, **fields))
