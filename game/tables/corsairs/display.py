"""What the table shows, as plain data: animations and input change it, and drawing reads it."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, NamedTuple, Self

from game.rules.corsairs.atoll import DOCKS, SPOTS
from game.rules.corsairs.components import Attack
from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs.layout import BOARD, CENTRES
from game.tables.corsairs.reach import Reach
from game.tables.corsairs.stances import Stances, arranged
from game.text import Text
from game.ui.geometry import Point


class Dialog(Enum):
    """What can open over the board."""

    MARKET = auto()
    ATTACK = auto()
    LAST_DIG = auto()
    """Asks before a dig that ends the game without surely winning it."""
    IDLE_TURN = auto()
    """Asks before a whole turn is passed: a press meant to skip a rival's move can do that."""


@dataclass(slots=True)
class Selection:
    """A person's choice so far. It is empty while nobody is choosing."""

    captain_reach: Reach = field(default_factory=Reach)
    ship_reach: Reach = field(default_factory=Reach)
    moves_ship: bool = False
    """A press on a space sends the ship there alone."""
    dialog: Dialog | None = None
    attack: Attack | None = None
    """The one picked in the attack dialog."""
    hint: tuple[str, ...] = ()
    is_hint_fresh: bool = False
    """The hint's route stays on show until another space is pointed at."""

    def reach(self, of_ship: bool) -> Reach:
        return self.ship_reach if of_ship else self.captain_reach


class Pointing(NamedTuple):
    """What the pointer or the keys are doing on the board in one frame."""

    moves_ship: bool
    dragged_to: Point | None
    goal: int | None
    """The space within reach that is pointed at."""


@dataclass(slots=True)
class Fight:
    """A fight as far as it has been shown. A die's face is not here until it has been thrown."""

    seat: int
    space: int
    attack: Attack
    entrance: float = 0.0
    """How far the two sides have come on, from 0 to 1."""
    rolls: tuple[int, ...] = ()
    """The dice that lie still."""
    lunge: float = 0.0
    """How far the attacker is thrown forward, from 0 to 1."""
    recoil: float = 0.0
    """How far the defender is thrown back."""

    @property
    def is_won(self) -> bool:
        return any(roll >= self.attack.target for roll in self.rolls)

    @property
    def dice_left(self) -> int:
        return self.attack.dice - len(self.rolls)


@dataclass(slots=True)
class Display:
    view: CorsairsView
    """During an animation, a blend of the views before and after the move."""
    facing_left: list[bool]
    """Each ship keeps facing the way that it last sailed, from one view to the next."""
    stances: Stances = field(default_factory=dict)
    occupied: frozenset[int] = frozenset()
    """The spaces that have something on them: a spot, a market, a figure or a galleon's mark."""
    scores_counted: float = 0.0
    """How far the final count has come, from 0 to the number of pirates."""
    fight: Fight | None = None
    legs_shown_ahead: int = 0
    """How many of the events to come were part of the journey that has just been shown."""
    caption: Text = ""
    is_choosing: bool = False
    selection: Selection = field(default_factory=Selection)

    @classmethod
    def facing_inward(cls, view: CorsairsView) -> Self:
        return cls(view, [CENTRES[pirate.ship][0] > BOARD.cx for pirate in view.pirates])

    def show(self, view: CorsairsView, is_choosing: bool = False) -> None:
        """Rebuild everything from a view, with nothing moving and nothing selected."""
        self.view, self.is_choosing, self.caption = view, is_choosing, ""
        self.stances = arranged(view, self.facing_left)
        self.occupied = _occupied_spaces(view)
        self.scores_counted = view.players
        self.selection, self.fight = Selection(), None
        if is_choosing:
            self.selection.captain_reach = Reach.of(view, self.stances, view.captain_trips())
            self.selection.ship_reach = Reach.of(view, self.stances, view.ship_trips())

    def edit(self, **changes: Any) -> None:
        """Change some fields of the view on show."""
        self.view = replace(self.view, **changes)

    def edit_pirate(self, seat: int, **changes: Any) -> None:
        self.view = self.view.with_pirate(seat, **changes)


def _occupied_spaces(view: CorsairsView) -> frozenset[int]:
    spaces = {*SPOTS, *DOCKS}
    for galleon in view.galleons():
        spaces |= {galleon.space, galleon.course[-1]}
    return frozenset(spaces).union(*(pirate.position for pirate in view.pirates))
