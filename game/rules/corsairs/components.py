"""The tiles, cards and dice, which no option changes, and the arithmetic of prices and odds."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Final, NamedTuple

from game.rules.corsairs.moves import Sell, attack_move

ACTIONS: Final = 5

GOODS: Final = ("spice", "silk", "pearl", "goblet", "ruby", "idol")
PIECES: Final = tuple(f"piece{number}" for number in range(1, 9))
PIECE_VALUE: Final = 8
VALUES: Final = dict(zip(GOODS, (4, 4, 6, 6, 8, 8), strict=True)) | dict.fromkeys(
    PIECES, PIECE_VALUE
)

CARDS: Final = tuple(
    (cheap, middling, dear) for cheap in GOODS[0:2] for middling in GOODS[2:4] for dear in GOODS[4:]
)
CARD_BONUS: Final = 3

MOST_POINTS: Final = 3
RUM_POINTS: Final = 2
ARMED_TARGET: Final = 4
UNARMED_TARGET: Final = 3

Hold = tuple[str, ...]
"""Tiles by name, in the order of `VALUES`."""

_ORDER: Final = {item: rank for rank, item in enumerate(VALUES)}


class Phase(Enum):
    DEAL = auto()
    ACT = auto()
    DIG = auto()
    MARK = auto()
    ROLL = auto()
    STEAL = auto()
    OVER = auto()


class Attack(NamedTuple):
    victim: int | None
    """A seat, or None for a galleon."""
    dice: int
    target: int
    """The number that one die has to reach."""

    @property
    def move(self) -> str:
        return attack_move(self.victim, self.dice)

    @property
    def chance(self) -> float:
        return hit_chance(self.dice, self.target)


class Sale(NamedTuple):
    """All of a hold's tiles of one name. The value and the bonus are for each tile."""

    item: str
    tiles: int
    value: int
    bonus: int

    @property
    def move(self) -> str:
        return str(Sell(self.item))

    @property
    def gold(self) -> int:
        return self.tiles * (self.value + self.bonus)

    @property
    def premium(self) -> int:
        """What the sale adds to the score."""
        return self.gold - score_of(0, (self.item,) * self.tiles).total


class Score(NamedTuple):
    """A score in its parts, each in gold."""

    gold: int
    goods: int
    pieces: int

    @property
    def total(self) -> int:
        return sum(self)


def sorted_hold(*items: str) -> Hold:
    return tuple(sorted(items, key=_ORDER.__getitem__))


def pieces_in(hold: Hold) -> Hold:
    return tuple(item for item in hold if item not in GOODS)


def stacks_in(hold: Hold) -> dict[str, int]:
    """How many tiles of each good; all the pieces count under the first of them."""
    pieces = pieces_in(hold)
    goods = {good: hold.count(good) for good in hold if good in GOODS}
    return goods | dict.fromkeys(pieces[:1], len(pieces))


def sale_of(item: str, hold: Hold, card: int) -> Sale:
    return Sale(item, hold.count(item), VALUES[item], CARD_BONUS if item in CARDS[card] else 0)


def cards_paying(sale: Sale, cards: Sequence[int]) -> tuple[int, ...]:
    """Those of `cards` under which this sale would have fetched what it did."""
    return tuple(card for card in cards if (sale.item in CARDS[card]) == (sale.bonus > 0))


def score_of(gold: int, hold: Hold) -> Score:
    goods = sum(VALUES[item] // 2 for item in hold if item in GOODS)
    return Score(gold, goods, PIECE_VALUE * len(pieces_in(hold)))


def points_after_rum(points: int, drinks: int = 1) -> int:
    return min(MOST_POINTS, points + RUM_POINTS * drinks)


def target_number(defender_points: int) -> int:
    return ARMED_TARGET if defender_points else UNARMED_TARGET


def hit_chance(dice: int, target: int) -> float:
    """The chance that at least one die reaches the target."""
    return 1 - ((target - 1) / 6) ** dice
