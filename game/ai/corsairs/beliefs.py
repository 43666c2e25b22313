"""What a viewer can expect of the tiles that they have not seen, and of the game's length."""

import math
from collections import Counter
from typing import Final

from game.rules.corsairs.components import CARD_BONUS, CARDS, GOODS, PIECE_VALUE, VALUES
from game.rules.corsairs.ledger import MARKET
from game.rules.corsairs.view import CorsairsView

DIGS_A_TURN: Final = 1.1
_DIGS_AFTER_MARK: Final = 2
"""The usual digs between the marking of the X and the end of the game."""

Stacks = tuple[float, ...]
"""For each kind of good in a hold, the best first: its premium, which is the gain from selling."""


class Beliefs:
    """Every unseen good, buried or behind a screen, is taken to be an average one."""

    def __init__(self, view: CorsairsView) -> None:
        self.view = view
        unseen = Counter(dict.fromkeys(GOODS, view.rules.copies))
        for entry in view.ledger:
            if entry.taker == MARKET and entry.good:
                unseen[entry.good] -= entry.tiles
        for pirate in view.pirates:
            unseen -= Counter(pirate.hold)
        self._odds = {good: unseen[good] / max(1, unseen.total()) for good in GOODS}
        self.half_value = sum(odds * VALUES[good] / 2 for good, odds in self._odds.items())
        seats = range(view.players)
        self.premiums = [self._mean_premium(seat) for seat in seats]
        """What an unseen good would gain by being sold, for each seat."""
        self.scores = [self._score(seat) for seat in seats]
        self.stacks = [self._stacks(seat) for seat in seats]

    def lead(self, seat: int) -> float:
        return self.scores[seat] - max(self.scores[:seat] + self.scores[seat + 1 :])

    def tile_worth(self, seat: int, hoarding: float) -> float:
        """The mean worth of a tile in a hold to its owner, or of a fresh good if it is empty."""
        pirate = self.view.pirates[seat]
        if not pirate.tiles:
            return self.half_value + hoarding * self.premiums[seat]
        return (self.scores[seat] - pirate.gold + hoarding * sum(self.stacks[seat])) / pirate.tiles

    def unfinished_after(self, digs: float) -> float:
        """The chance that the game outlasts so many more digs, while there is no X."""
        view = self.view
        pieces, undug = len(view.buried_pieces), view.undug
        all_found = _all_among(pieces, digs, undug)
        marked_by = digs - _DIGS_AFTER_MARK
        if marked_by < view.bag:
            return 1 - all_found
        all_but_one = pieces * _all_among(pieces - 1, marked_by, undug)
        all_but_one -= (pieces - 1) * _all_among(pieces, marked_by, undug)
        return 1 - max(all_found, all_but_one)

    def _mean_premium(self, seat: int) -> float:
        pirate = self.view.pirates[seat]
        cards = pirate.possible_cards if pirate.card is None else (pirate.card,)
        listed = sum(self._odds[good] for card in cards for good in CARDS[card]) / len(cards)
        return self.half_value + CARD_BONUS * listed

    def _score(self, seat: int) -> float:
        pirate = self.view.pirates[seat]
        if score := pirate.score():
            return score.total
        return pirate.gold + PIECE_VALUE * len(pirate.pieces) + self.half_value * pirate.goods

    def _stacks(self, seat: int) -> Stacks:
        pirate = self.view.pirates[seat]
        if pirate.hold is not None:
            premiums = (sale.premium for sale in pirate.sales() if sale.premium)
            return tuple(sorted(premiums, reverse=True))
        stacks: Stacks = ()
        for _ in range(pirate.goods):
            stacks = with_good(stacks, self.premiums[seat])
        return stacks


def with_good(stacks: Stacks, premium: float) -> Stacks:
    """The mean outcome of finding a good, which joins a stack or starts a new one."""
    share, new_kinds = premium / len(GOODS), len(GOODS) - len(stacks)
    grown = [stack + share for stack in stacks]
    if new_kinds:
        grown.append(share * new_kinds)
    return tuple(sorted(grown, reverse=True))


def _all_among(pieces: int, digs: float, undug: int) -> float:
    """The chance that so many particular tiles all come up within `digs`."""
    return math.prod(
        max(0.0, min(digs, undug) - found) / (undug - found) for found in range(pieces)
    )
