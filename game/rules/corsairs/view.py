"""What one viewer knows of the atoll, and all that follows from it."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, ClassVar, NamedTuple, Self

from game.rules.core import View
from game.rules.corsairs.atoll import DOCKS, SPOTS
from game.rules.corsairs.components import (
    GOODS,
    MOST_POINTS,
    PIECE_VALUE,
    PIECES,
    VALUES,
    Attack,
    Hold,
    Phase,
    Sale,
    Score,
    points_after_rum,
    sale_of,
    score_of,
    target_number,
)
from game.rules.corsairs.ledger import Ledger
from game.rules.corsairs.rules import CorsairsRules, Galleon
from game.rules.corsairs.trips import Position, Trip, captain_trips, ship_trips


class Obstacle(Enum):
    """Why an action is not possible."""

    NOT_ON_SPOT = auto()
    SPOT_BARE = auto()
    SPOT_CLOSED = auto()
    POINTS_FULL = auto()
    NOT_AT_DOCK = auto()
    NOTHING_TO_SELL = auto()
    ALREADY_ATTACKED = auto()
    NO_POINTS = auto()
    OUT_OF_REACH = auto()
    NOTHING_TO_STEAL = auto()
    ON_GUARD = auto()


class Pirate(NamedTuple):
    ship: int
    captain: int
    gold: int
    points: int
    guard_ends: int
    """The turn from which this pirate can be attacked."""
    last_robber: int | None
    """Who last took a tile from this pirate."""
    tiles: int
    """The size of the hold, pieces included."""
    pieces: Hold
    possible_cards: tuple[int, ...]
    """The cards that fit the prices this pirate has been paid."""
    hold: Hold | None
    """Goods and pieces; None if they are behind a screen."""
    card: int | None

    @property
    def position(self) -> Position:
        return Position(self.ship, self.captain)

    @property
    def is_aboard(self) -> bool:
        return self.ship == self.captain

    @property
    def goods(self) -> int:
        return self.tiles - len(self.pieces)

    @property
    def standing(self) -> int:
        """The part of the score that everybody can see: gold, and pieces of eight."""
        return self.gold + PIECE_VALUE * len(self.pieces)

    def score(self) -> Score | None:
        return None if self.hold is None else score_of(self.gold, self.hold)

    def score_range(self) -> tuple[int, int]:
        """The least and the most that this pirate would score if the game ended now."""
        if score := self.score():
            return score.total, score.total
        cheapest, dearest = VALUES[GOODS[0]] // 2, VALUES[GOODS[-1]] // 2
        return self.standing + cheapest * self.goods, self.standing + dearest * self.goods

    def sales(self) -> list[Sale]:
        """What each kind of tile would fetch at a dock; empty if the hold is secret."""
        if self.hold is None or self.card is None:
            return []
        return [sale_of(item, self.hold, self.card) for item in dict.fromkeys(self.hold)]


@dataclass(frozen=True, slots=True)
class CorsairsView(View):
    """The methods about actions all speak of the pirate whose turn it is."""

    game: ClassVar[str] = "corsairs"

    rules: CorsairsRules = field(kw_only=True)
    phase: Phase
    turn: int
    """Turns count from 0 through the whole game."""
    actions: int
    """The actions left in this turn."""
    has_attacked: bool
    attack: Attack | None
    """The attack under way, while chance settles it."""
    rolls: tuple[int, ...]
    pirates: tuple[Pirate, ...]
    dealt: int
    """How many seats have their card."""
    opens: tuple[tuple[int, int], ...]
    """Each spot that has a tile, with the turn from which it is open."""
    cross: int | None
    """The spot marked with the X."""
    bag: int
    buried_pieces: Hold
    chests: tuple[int, ...]
    ledger: Ledger

    @property
    def players(self) -> int:
        return len(self.pirates)

    @property
    def mover(self) -> int:
        """Whose turn it is, also while chance acts. At the end, whose turn it was."""
        return self.turn % self.players

    @property
    def round(self) -> int:
        return self.round_of(self.turn)

    @property
    def rounds_left(self) -> int:
        """How many more rounds can follow this one."""
        return self.rules.last_round - self.round

    @property
    def dug_pieces(self) -> Hold:
        return tuple(piece for piece in PIECES if piece not in self.buried_pieces)

    @property
    def undug(self) -> int:
        """The tiles on the board and in the bag."""
        return len(self.opens) + self.bag

    def with_pirate(self, seat: int, **changes: Any) -> Self:
        """A copy in which some fields of one pirate differ."""
        pirates = list(self.pirates)
        pirates[seat] = pirates[seat]._replace(**changes)
        return replace(self, pirates=tuple(pirates))

    def round_of(self, turn: int) -> int:
        return turn // self.players + 1

    def turns_before(self, turn: int, seat: int) -> int:
        """How many of `seat`'s turns, the present one included, come before `turn`."""
        return sum(earlier % self.players == seat for earlier in range(self.turn, turn))

    def opening_turn(self, spot: int) -> int | None:
        """The turn from which a spot is open, or None if it is bare."""
        return dict(self.opens).get(spot)

    def is_open(self, spot: int) -> bool:
        opens = self.opening_turn(spot)
        return opens is not None and opens <= self.turn

    def spots_open_next_turn(self) -> set[int]:
        """Those that the mover can dig in their next turn, unless a rival is quicker."""
        return {spot for spot, opens in self.opens if opens <= self.turn + self.players}

    def is_on_guard(self, seat: int) -> bool:
        return self.pirates[seat].guard_ends > self.turn

    def galleons(self) -> list[Galleon]:
        return self.rules.galleons_afloat(self.chests, self.round)

    def captain_trips(self) -> dict[int, Trip]:
        """The shortest trip to each space that the captain can reach in this turn."""
        return captain_trips(self.pirates[self.mover].position, self.actions)

    def ship_trips(self) -> dict[int, Trip]:
        """The same without walking: a captain who is ashore stays there."""
        return ship_trips(self.pirates[self.mover].position, self.actions)

    def why_not_dig(self) -> Obstacle | None:
        spot = self.pirates[self.mover].captain
        if spot not in SPOTS:
            return Obstacle.NOT_ON_SPOT
        opens = self.opening_turn(spot)
        if opens is None:
            return Obstacle.SPOT_BARE
        return Obstacle.SPOT_CLOSED if opens > self.turn else None

    def why_not_rum(self) -> Obstacle | None:
        return Obstacle.POINTS_FULL if self.pirates[self.mover].points == MOST_POINTS else None

    def why_not_sell(self) -> Obstacle | None:
        pirate = self.pirates[self.mover]
        if not pirate.tiles:
            return Obstacle.NOTHING_TO_SELL
        return None if pirate.ship in DOCKS or pirate.captain in DOCKS else Obstacle.NOT_AT_DOCK

    def why_not_attack(self, victim: int | None) -> Obstacle | None:
        """`victim` is a seat, or None for a galleon."""
        pirate = self.pirates[self.mover]
        if self.has_attacked:
            return Obstacle.ALREADY_ATTACKED
        if victim == self.mover or self._spaces_of(victim).isdisjoint(pirate.position):
            return Obstacle.OUT_OF_REACH
        if victim is not None and self.is_on_guard(victim):
            return Obstacle.ON_GUARD
        if victim is not None and not self.pirates[victim].tiles:
            return Obstacle.NOTHING_TO_STEAL
        return None if pirate.points else Obstacle.NO_POINTS

    def why_no_attacks(self) -> Obstacle | None:
        """The most telling reason why nobody at all can be attacked."""
        obstacles = [self.why_not_attack(victim) for victim in self._victims()]
        if None in obstacles:
            return None
        telling = (obstacle for obstacle in obstacles if obstacle is not Obstacle.OUT_OF_REACH)
        return next(telling, Obstacle.OUT_OF_REACH)

    def target_against(self, victim: int | None) -> int:
        if victim is None:
            return self.rules.galleon_target
        return target_number(self.pirates[victim].points)

    def attacks(self) -> list[Attack]:
        """Every attack that can be made: on rivals and then on a galleon, fewest dice first."""
        pirate, found = self.pirates[self.mover], []
        for victim in self._victims():
            if self.why_not_attack(victim):
                continue
            target = self.target_against(victim)
            most = pirate.points if pirate.captain in self._spaces_of(victim) else 1
            found += [Attack(victim, dice, target) for dice in range(1, most + 1)]
        return found

    def attacks_after(self, position: Position, drinks: int) -> list[Attack]:
        """Those that could be made after going to a position and drinking so much rum."""
        points = points_after_rum(self.pirates[self.mover].points, drinks)
        return self.with_pirate(self.mover, points=points, **position._asdict()).attacks()

    def ending_chance(self) -> float:
        """The chance that digging where the captain stands ends the game."""
        if len(self.buried_pieces) != 1:
            return 0.0
        if self.cross is None:
            return 1 / self.undug
        return float(self.pirates[self.mover].captain == self.cross)

    def lead_with_last_piece(self) -> tuple[int, int]:
        """The least and the most by which digging the last piece now would win; below 0 loses."""
        rivals = [pirate.score_range() for pirate in self.pirates]
        least, most = (score + PIECE_VALUE for score in rivals.pop(self.mover))
        return least - max(high for _, high in rivals), most - max(low for low, _ in rivals)

    def _victims(self) -> list[int | None]:
        return [*range(self.players), None]

    def _spaces_of(self, victim: int | None) -> set[int]:
        if victim is None:
            return {galleon.space for galleon in self.galleons()}
        return set(self.pirates[victim].position)
