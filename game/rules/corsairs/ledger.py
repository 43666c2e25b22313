"""The history of the goods, and how to fill in the parts of it that a viewer did not see."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Final, NamedTuple

from game.rules.core import Viewer, is_privy
from game.rules.corsairs.components import GOODS

GROUND: Final = -10
MARKET: Final = -11
"""With `GROUND`, stands where a seat would in an `Entry`."""

_SETBACK_CHANCE: Final = 0.03
"""How often the search for thefts keeps a worse guess, so that it cannot get stuck."""


class Entry(NamedTuple):
    """Goods changing hands: dug from the `GROUND`, stolen, or sold to the `MARKET`."""

    giver: int
    taker: int
    good: str | None
    tiles: int = 1

    def seen_by(self, seat: Viewer) -> "Entry":
        if self.taker == MARKET or is_privy(seat, self.giver, self.taker):
            return self
        return Entry(self.giver, self.taker, None)


Ledger = tuple[Entry, ...]


class _Tile(NamedTuple):
    """A good, and the unseen digs (by place in the ledger) that could have turned it up."""

    good: str
    digs: frozenset[int]


def completed(ledger: Ledger, copies: int, rng: Random) -> Ledger:
    """A random ledger without blanks that agrees with this one.

    Once the unseen thefts are guessed, naming the unseen digs is a matching problem.
    The guesses are then changed one at a time until nothing is left unexplained.
    """
    thefts = [i for i, entry in enumerate(ledger) if entry.good is None and entry.giver != GROUND]
    guess = _named(ledger, {index: rng.choice(GOODS) for index in thefts})
    faults, digs = _explain(guess, copies, rng)
    while faults:
        other = _named(guess, {rng.choice(thefts): rng.choice(GOODS)})
        other_faults, other_digs = _explain(other, copies, rng)
        if other_faults <= faults or rng.random() < _SETBACK_CHANCE:
            guess, faults, digs = other, other_faults, other_digs
    return _named(guess, digs)


def _named(ledger: Ledger, goods: dict[int, str]) -> Ledger:
    entries = list(ledger)
    for index, good in goods.items():
        entries[index] = Entry(ledger[index].giver, ledger[index].taker, good)
    return tuple(entries)


def _explain(ledger: Ledger, copies: int, rng: Random) -> tuple[int, dict[int, str]]:
    """Name the unseen digs as well as can be done, and count the contradictions left."""
    needed, spare, faults = _audit(ledger, copies)
    rng.shuffle(spare)
    digs = [index for index, entry in enumerate(ledger) if entry.good is None]
    rng.shuffle(digs)
    dig_of: dict[int, int] = {}
    # A matched tile stays matched, so matching the needed ones first leaves none of them out.
    left = [dig for dig in digs if not _match(dig, needed, dig_of, set())]
    faults += len(needed) - len(dig_of)
    tiles = needed + spare
    faults += sum(not _match(dig, tiles, dig_of, set()) for dig in left)
    return faults, {dig: tiles[tile].good for tile, dig in dig_of.items()}


def _audit(ledger: Ledger, copies: int) -> tuple[list[_Tile], list[_Tile], int]:
    """The tiles that unseen digs must have found, those they may have, and the contradictions."""
    needed: list[_Tile] = []
    faults = 0
    supply = dict.fromkeys(GOODS, copies)
    held: Counter[tuple[int, str]] = Counter()
    # A sale empties the hold of its good, so no earlier dig can account for a later tile of it.
    unseen: dict[tuple[int, str], list[int]] = {}
    for index, (giver, taker, good, tiles) in enumerate(ledger):
        if good is None:
            for candidate in GOODS:
                unseen.setdefault((taker, candidate), []).append(index)
            continue
        held[taker, good] += tiles
        missing = max(0, tiles - held[giver, good])
        supply[good] -= missing
        if giver != GROUND:
            needed += [_Tile(good, frozenset(unseen.get((giver, good), ())))] * missing
            held[giver, good] -= tiles - missing
        if taker == MARKET:
            faults += held.pop((giver, good))
            unseen.pop((giver, good), None)
    spare: list[_Tile] = []
    for good, left in supply.items():
        digs = frozenset(dig for key, found in unseen.items() if key[1] == good for dig in found)
        spare += [_Tile(good, digs)] * left
        faults += max(0, -left)
    return needed, spare, faults


def _match(dig: int, tiles: Sequence[_Tile], dig_of: dict[int, int], tried: set[int]) -> bool:
    """Find `dig` a tile, moving other digs to other tiles if need be."""
    options = [number for number, tile in enumerate(tiles) if dig in tile.digs]
    for number in sorted(options, key=dig_of.__contains__):
        if number not in tried:
            tried.add(number)
            if number not in dig_of or _match(dig_of[number], tiles, dig_of, tried):
                dig_of[number] = dig
                return True
    return False
