"""What every table is: a picture of one view, and a way to choose moves from it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from pygame import Surface

from game.match.record import Seat
from game.rules.core import Event, View
from game.text import Text
from game.ui import palette
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.effects import Effects
from game.ui.geometry import Point, clamp
from game.ui.motion import Animation
from game.ui.sound import Speaker

V = TypeVar("V", bound=View)


@dataclass(frozen=True, slots=True)
class Host:
    """All that a table is given besides views and events."""

    seats: Sequence[Seat]
    commit: Callable[[list[str]], object]
    """Plays moves as one step, which one undo takes back."""
    speaker: Speaker
    effects: Effects
    narrate: Callable[[Text], object] = lambda _text: None
    """Reads something public aloud, if speech is on. It is silent while an animation is skipped."""
    save_picture: Callable[[str, Surface], object] = lambda _title, _picture: None
    """Exports a picture under a title, and tells the player how that went."""

    def refuse(self, why: Text, at: Point) -> None:
        """Answer a drop on the spot, which no control's `why_not` can."""
        self.speaker.play("refuse")
        place = clamp(at[0], 300, 1620), max(170, at[1] - 40)
        self.effects.rising(why, place, palette.BAD, 32, 1.8)


class Table(ABC, Generic[V]):
    """A new one is made whenever the viewer changes, so nothing private can linger in it."""

    def __init__(self, host: Host, view: V) -> None:
        self.host = host
        self.seats = host.seats
        self.effects = host.effects
        self.sound = host.speaker.play
        self.view = view
        """What is on show. An animation may edit it on the way to the next one."""
        self.moves: Sequence[str] = ()
        """The legal moves while a person is choosing; otherwise empty."""
        self.upcoming: Sequence[Event] = ()
        """During `animate`, the rest of the step's events, so that several can be shown as one."""
        self.settle()

    @property
    def caption(self) -> Text:
        """What an animation wants said in the prompt's place."""
        return ""

    def show(self, view: V) -> None:
        self.view, self.moves = view, ()
        self.settle()

    def ask(self, moves: Sequence[str]) -> None:
        self.moves = moves
        self.settle()

    def commit(self, *moves: str) -> None:
        self.host.commit(list(moves))

    @abstractmethod
    def settle(self) -> None:
        """Make everything agree with `view` and `moves`: reset selections and animated values."""

    @abstractmethod
    def draw(self, c: Canvas) -> None:
        """Draw the backdrop and the play area, and offer their controls."""

    @abstractmethod
    def prompt(self) -> Text:
        """One sentence that says what to do now. Asked only while there are `moves`."""

    @abstractmethod
    def actions(self) -> list[Action]:
        """The bottom bar's buttons, the primary one last. Asked only while there are `moves`."""

    @abstractmethod
    def animate(self, event: Event, after: V) -> Animation:
        """Show one event of a move. `after` is the view once all of that move's events are over."""

    @abstractmethod
    def suggest(self, moves: Sequence[str]) -> None:
        """Select a hint's moves, so that the primary button plays them, or the first of them."""

    def update(self, seconds: float) -> bool:
        """Real time passing while a person chooses. True if the table has to be drawn again."""
        return False

    @property
    def can_take_back(self) -> bool:
        """Whether there is a choice that is not yet a move, which Undo takes back first."""
        return False

    def take_back(self) -> None:
        """Asked only while `can_take_back`."""
        raise NotImplementedError

    def forced_moves(self) -> list[str]:
        """A step with no real choice, which is played without a press when play arrives at it."""
        return []

    def parting_moves(self) -> list[str]:
        """What is played for a person who leaves the table now."""
        return []
