"""What the table shows, as plain data: animations and input change it, and drawing reads it."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, NamedTuple, Self

from game.rules.corsairs.atoll import DOCKS, SPOTS
from game.rules.corsairs.components import Attack
from game.rules.corsairs.trips import Trip
from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs.layout import BOARD, CENTRES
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


@dataclass(frozen=True, slots=True)
class Reach:
    """Where one figure can go in this turn."""

    trips: dict[int, Trip] = field(default_factory=dict)
    """By the space in which each ends."""
    destinations: tuple[int, ...] = ()
    """The spaces worth going to, nearest first: Tab and the number keys visit these."""
    errands: frozenset[int] = frozenset()
    """Where the trip leaves an action to dig or to sell."""
    fights: frozenset[int] = frozenset()
    """Where it leaves enough to attack."""

    @property
    def shortcuts(self) -> dict[int, str]:
        """The key of each destination that has one."""
        return dict(zip(self.destinations, "123456789", strict=False))

    @classmethod
    def of(cls, view: CorsairsView, trips: dict[int, Trip]) -> Self:
        wanted = _worth_visiting(view) & trips.keys()
        nearest_first = sorted(wanted, key=lambda space: (trips[space].cost, space))
        in_time = [space for space in wanted if trips[space].cost < view.actions]
        return cls(
            trips,
            tuple(nearest_first),
            frozenset(space for space in in_time if _has_errand(view, space)),
            frozenset(space for space in in_time if _has_fight(view, space, trips[space])),
        )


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
            self.selection.captain_reach = Reach.of(view, view.captain_trips())
            self.selection.ship_reach = Reach.of(view, view.ship_trips())

    def edit(self, **changes: Any) -> None:
        """Change some fields of the view on show."""
        self.view = replace(self.view, **changes)

    def edit_pirate(self, seat: int, **changes: Any) -> None:
        pirates = list(self.view.pirates)
        pirates[seat] = pirates[seat]._replace(**changes)
        self.edit(pirates=tuple(pirates))


def _occupied_spaces(view: CorsairsView) -> frozenset[int]:
    spaces = {*SPOTS, *DOCKS}
    for galleon in view.galleons():
        spaces |= {galleon.space, galleon.course[-1]}
    return frozenset(spaces).union(*(pirate.position for pirate in view.pirates))


def _worth_visiting(view: CorsairsView) -> set[int]:
    """Spots open by the next turn, markets, whatever can be attacked, and the mover's ship."""
    spaces = {spot for spot, opens in view.opens if opens <= view.turn + view.players}
    spaces |= {*DOCKS, view.pirates[view.mover].ship}
    spaces |= {galleon.space for galleon in view.galleons()}
    return spaces | _spaces_to_rob(view)


def _spaces_to_rob(view: CorsairsView) -> set[int]:
    return {
        space
        for seat, pirate in enumerate(view.pirates)
        if seat != view.mover and pirate.tiles and not view.is_on_guard(seat)
        for space in pirate.position
    }


def _has_errand(view: CorsairsView, space: int) -> bool:
    if space in DOCKS:
        return view.pirates[view.mover].goods > 0
    opens = view.opening_turn(space)
    return opens is not None and opens <= view.turn


def _has_fight(view: CorsairsView, space: int, trip: Trip) -> bool:
    needs_rum = not view.pirates[view.mover].points
    if view.has_attacked or trip.cost + needs_rum >= view.actions:
        return False
    is_raid = trip.end.ship == space and any(each.space == space for each in view.galleons())
    return is_raid or space in _spaces_to_rob(view)
