"""What one viewer knows, and all that can be worked out from it."""

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum, auto
from math import comb
from typing import ClassVar, NamedTuple

from game.rules.castle import pieces
from game.rules.castle.pieces import (
    BIT,
    CHAPEL,
    LEVEL,
    STOREYS,
    TOP_LEVEL,
    CardSet,
    Chapel,
    Phase,
    Storey,
)
from game.rules.castle.rules import CastleRules
from game.rules.core import View


class BuildBar(Enum):
    """Why a card cannot be added to a castle."""

    ALREADY_BUILT = auto()
    ABOVE_CHAPEL = auto()
    NEEDS_LEVEL = auto()
    CASTLE_TOO_LOW = auto()
    """For the chapel, when the rules keep it off the ground floor."""
    CHAPEL_STANDS = auto()
    MAUSOLEUM_BEGUN = auto()


class Obstacle(NamedTuple):
    bar: BuildBar
    missing: tuple[str, ...] = ()
    """For `NEEDS_LEVEL`, the level cards lacking, from the ground up: the card sits on the last."""


class TakeBar(Enum):
    """Why the top discard cannot be taken."""

    PILE_EMPTY = auto()
    SWAPPED_TWICE = auto()


class Lockout(NamedTuple):
    """The cards that a chapel would keep out of one castle for good, and their worth."""

    cards: tuple[str, ...]
    points: int


class Floor(NamedTuple):
    """A storey that stands, with its part of the score."""

    storey: Storey
    rooms: tuple[str, ...]
    chapel_points: int

    @property
    def points(self) -> int:
        return self.storey.level * (1 + len(self.rooms)) + self.chapel_points


@dataclass(frozen=True, slots=True)
class CastleView(View):
    game: ClassVar[str] = "castle"

    rules: CastleRules = field(kw_only=True)
    phase: Phase
    turn: int
    current: int
    """Whose turn it is, also while chance acts; who is being dealt to, or asked."""
    hands: tuple[tuple[str, ...] | None, ...]
    """None for each hand that the viewer may not see."""
    hand_sizes: tuple[int, ...]
    offered: tuple[str | None, ...]
    """What `current` has drawn to choose from. None for each card that the viewer may not see."""
    known: tuple[tuple[str, ...], ...]
    """The cards that each seat was seen to take and must still hold."""
    castles: tuple[CardSet, ...]
    chapel: Chapel | None
    discards: tuple[str, ...]
    """The whole pile, with its top card last."""
    deck_size: int
    graveyard: int
    """How many architects have died."""
    taken: str | None
    """The discard taken this turn, whose name may not be discarded."""
    swaps: tuple[int, ...]
    """How many turns in a row each seat has taken and then discarded."""
    mausoleum: int | None
    """The seat that began it."""
    waiting: tuple[int, ...]
    """After `current`: who is yet to be asked about the Mausoleum, or to play in its round."""
    history: tuple[tuple[int, str], ...]
    """Every move that a seat has made, with the seat. They are all public."""

    @property
    def players(self) -> int:
        return len(self.castles)

    @property
    def ceiling(self) -> int:
        """The highest level on which anybody may still build."""
        return self.chapel.level if self.chapel else TOP_LEVEL

    @property
    def architects_alive(self) -> int:
        return self.rules.architects - self.graveyard

    @property
    def offers_two(self) -> bool:
        """Whether drawing now would bring two cards to choose from."""
        return self.rules.draws_two and self.deck_size > 1

    def built(self, seat: int) -> tuple[str, ...]:
        return pieces.cards_in(self.castles[seat])

    def height(self, seat: int) -> int:
        return pieces.height(self.castles[seat])

    def score(self, seat: int) -> int:
        return pieces.score(self.castles[seat], seat, self.chapel)

    def scores(self) -> list[int]:
        return [self.score(seat) for seat in range(self.players)]

    def floors(self, seat: int) -> list[Floor]:
        """The seat's storeys from the ground up. Their points add up to its score."""
        castle, floors = self.castles[seat], []
        chapel = self.chapel if self.chapel and self.chapel.seat == seat else None
        for storey in STOREYS:
            if castle & BIT[storey.card]:
                rooms = tuple(room for room in storey.rooms if castle & BIT[room])
                chapel_points = 0
                if chapel and chapel.level == storey.level:
                    chapel_points, chapel = chapel.points, None  # Once, even with two towers.
                floors.append(Floor(storey, rooms, chapel_points))
        return floors

    def obstacle(self, seat: int, card: str) -> Obstacle | None:
        """What keeps `card` (the chapel too) out of the seat's castle, whoever's turn it is."""
        castle = self.castles[seat]
        if card == CHAPEL:
            return self._chapel_obstacle(castle)
        if castle & BIT[card]:
            return Obstacle(BuildBar.ALREADY_BUILT)
        if LEVEL[card] > self.ceiling:
            return Obstacle(BuildBar.ABOVE_CHAPEL)
        missing = pieces.missing_levels(castle, card)
        return Obstacle(BuildBar.NEEDS_LEVEL, missing) if missing else None

    def is_useless(self, seat: int, card: str) -> bool:
        """Whether the card can never do anything for this seat."""
        if card == CHAPEL:
            return self.mausoleum is not None
        obstacle = self.obstacle(seat, card)
        return obstacle is not None and not obstacle.missing

    def take_bar(self, seat: int) -> TakeBar | None:
        if not self.discards:
            return TakeBar.PILE_EMPTY
        return TakeBar.SWAPPED_TWICE if self.swaps[seat] >= self.rules.swap_limit else None

    def kept_by_rejecting(self, card: str) -> str:
        """Of the two cards offered to the viewer, the one that stays when `card` goes."""
        first, second = filter(None, self.offered)
        return second if card == first else first

    def lockouts(self, level: int) -> list[Lockout]:
        """What a chapel on `level` would deny each seat."""
        above = pieces.card_set(card for card in LEVEL if LEVEL[card] > level)
        denied = (above & ~castle for castle in self.castles)
        return [Lockout(pieces.cards_in(names), pieces.points_in(names)) for names in denied]

    def last_turns(self) -> tuple[int, ...]:
        """In the Mausoleum round, the turns left in order, starting with the one in progress."""
        if self.mausoleum is None or self.phase is Phase.OVER:
            return ()
        return (self.current, *self.waiting)

    def end_risk(self, rounds: int = 1) -> float:
        """The chance that the last architect dies within `rounds` rounds if everybody draws."""
        alive, rules = self.architects_alive, self.rules
        if not alive:
            return 1.0
        deck_size = self.deck_size
        if self.phase is Phase.DEAL:
            deck_size = len(rules.pack) - rules.hand_size * self.players + alive
        cards = rounds * self.players * rules.cards_per_draw
        if self.phase is Phase.DRAWING:
            cards -= len(self.offered)
        # An architect is replaced, so all of them have to come before the last of those cards.
        reach = min(deck_size, cards - 1 + alive)
        return comb(reach, alive) / comb(deck_size, alive)

    def unseen(self) -> list[str]:
        """The cards, architects apart, that may be in the deck or hidden by a rival."""
        left = Counter(self.rules.pack)
        left.subtract(card for card in self.offered if card)
        left.subtract(self.discards)
        for seat, hand in enumerate(self.hands):
            left.subtract(self.known[seat] if hand is None else hand)
            left.subtract(self.built(seat))
        left[CHAPEL] -= (self.chapel is not None) + (self.mausoleum is not None)
        return list(left.elements())

    def _chapel_obstacle(self, castle: CardSet) -> Obstacle | None:
        if self.chapel:
            return Obstacle(BuildBar.CHAPEL_STANDS)
        if self.mausoleum is not None:
            return Obstacle(BuildBar.MAUSOLEUM_BEGUN)
        if self.rules.lowest_chapel > max(1, pieces.height(castle)):
            return Obstacle(BuildBar.CASTLE_TOO_LOW)
        return None if castle else Obstacle(BuildBar.NEEDS_LEVEL, (STOREYS[0].card,))
