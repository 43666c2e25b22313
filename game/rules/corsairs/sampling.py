"""Making up the secrets that a view leaves out."""

from collections import Counter
from random import Random

from game.rules.corsairs.ledger import GROUND, Ledger, completed
from game.rules.corsairs.pieces import COPIES, GOODS, stowed
from game.rules.corsairs.state import Corsairs
from game.rules.corsairs.view import CorsairsView


def sampled(view: CorsairsView, rng: Random) -> Corsairs:
    """A state with a whole history of digs, thefts and sales that agrees with the view."""
    state = Corsairs(view.players)
    state.actor, state.phase, state.turn = view.actor, view.phase, view.turn
    state.actions, state.has_attacked = view.actions, view.has_attacked
    state.attack, state.rolls = view.attack, view.rolls
    state.opens, state.cross, state.bag = dict(view.opens), view.cross, view.bag
    state.chests = list(view.chests)
    state.cards = _cards(view, rng)
    state.ledger = completed(view.ledger, COPIES[view.players], rng)
    for seat, pirate in enumerate(view.pirates):
        state.ships[seat], state.captains[seat] = pirate.berth
        state.gold[seat], state.points[seat] = pirate.gold, pirate.points
        state.guard_ends[seat] = pirate.guard_ends
        state.possible_cards[seat] = pirate.possible_cards
        state.holds[seat] = stowed(*_balance(state.ledger, seat).elements(), *pirate.pieces)
    buried_goods = _balance(state.ledger, GROUND, COPIES[view.players])
    state.buried = stowed(*buried_goods.elements(), *view.buried_pieces)
    return state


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
