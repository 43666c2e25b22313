"""Making up the secrets that a view leaves out."""

from collections import Counter
from random import Random
from typing import NamedTuple

from game.rules.corsairs.components import GOODS, Hold, sorted_hold
from game.rules.corsairs.ledger import GROUND, Ledger, completed
from game.rules.corsairs.view import CorsairsView


class Secrets(NamedTuple):
    cards: tuple[int, ...]
    ledger: Ledger
    holds: list[Hold]
    buried: Hold


def sample_secrets(view: CorsairsView, rng: Random) -> Secrets:
    """Secrets with a whole history of digs, thefts and sales that agrees with the view."""
    cards = _cards(view, rng)
    ledger = completed(view.ledger, view.rules.copies, rng)
    holds = [
        sorted_hold(*_balance(ledger, seat).elements(), *pirate.pieces)
        for seat, pirate in enumerate(view.pirates)
    ]
    buried_goods = _balance(ledger, GROUND, view.rules.copies)
    return Secrets(cards, ledger, holds, sorted_hold(*buried_goods.elements(), *view.buried_pieces))


def _cards(view: CorsairsView, rng: Random) -> tuple[int, ...]:
    while True:
        cards = tuple(
            rng.choice(pirate.possible_cards) if pirate.card is None else pirate.card
            for pirate in view.pirates[: view.dealt]
        )
        if len(set(cards)) == len(cards):
            return cards


def _balance(ledger: Ledger, owner: int, copies_at_first: int = 0) -> Counter[str]:
    goods = Counter(dict.fromkeys(GOODS, copies_at_first))
    for giver, taker, good, tiles in ledger:
        if good is not None and owner in (giver, taker):
            goods[good] += tiles if owner == taker else -tiles
    return goods
