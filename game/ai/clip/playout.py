"""Playing a batch of simulated hands to their ends."""

from collections.abc import Sequence

import numpy as np

from game.ai.clip import policy, win_model
from game.ai.clip.batch import DRAWN, Batch, Turn
from game.ai.clip.policy import PolicyWeights
from game.ai.clip.weights import POLICY, WIN_MODEL
from game.ai.clip.worlds import Worlds
from game.ai.numeric import Flags, Floats
from game.rules.clip.cards import Power
from game.rules.clip.phases import Phase
from game.rules.clip.rules import LAST_FLIP
from game.rules.clip.seats import turn_order


def play_out(
    batch: Batch,
    worlds: Worlds,
    opening: Turn | None = None,
    policies: Sequence[PolicyWeights] = (),
) -> Floats:
    """Each seat's chance to win after each copy of the hand. This uses the batch up.

    The turn in progress is played as `opening` says, and all else by the seats' `policies`.
    """
    view = worlds.view
    policies = policies or [POLICY] * view.players
    order, banks = turn_order(view.dealer, view.players), np.array(view.banks)[:, None]
    chances, unfinished = np.empty(batch.gains.shape), np.arange(len(batch.world))
    seats = _finish_turn(batch, worlds, opening, policies)
    for flips in range(len(view.video.flipped), LAST_FLIP):
        for seat in seats:
            _take_turns(batch, worlds, seat, np.ones_like(batch.aimed), flips, policies[seat])
        if view.waiting and flips == len(view.video.flipped):
            cards = np.full_like(batch.world, batch.cards.number[view.waiting])
        else:
            cards = worlds.guess_whats()[batch.world]
        flip = batch.flip(cards, flips + 1)
        # A copy that goes on is written over after a later flip.
        totals, target = banks + batch.earnings(), view.rules.hits_to_win
        chances[:, unfinished] = win_model.chances(totals, batch.star, flip, target, WIN_MODEL)
        (going_on,) = (~flip.ends_hand).nonzero()
        if not len(going_on):
            break
        batch, unfinished, seats = batch.select(going_on), unfinished[going_on], order
    return chances


def _finish_turn(
    batch: Batch, worlds: Worlds, opening: Turn | None, policies: Sequence[PolicyWeights]
) -> list[int]:
    """Play any turn that is in progress, and return who is still to play before the flip."""
    view = worlds.view
    order, seat = turn_order(view.dealer, view.players), view.turn
    if view.phase is Phase.FLIP:
        return []
    if view.phase is Phase.DRAW:
        return order[order.index(seat) :]
    if view.phase not in (Phase.TURN, Phase.SPOILER):
        return order
    to_come, flips = order[order.index(seat) + 1 :], len(view.video.flipped)
    turn = opening or policy.choose(
        batch, seat, len(to_come), flips, policies[seat], is_wild=Power.WILD in view.used
    )
    encores = batch.take_turn(seat, turn, np.ones_like(batch.aimed), Power.BOOST in view.used)
    _take_turns(batch, worlds, seat, encores | (Power.ENCORE in view.used), flips, policies[seat])
    return to_come


def _take_turns(
    batch: Batch, worlds: Worlds, seat: int, active: Flags, flips: int, weights: PolicyWeights
) -> None:
    """One turn in the `active` copies, and its encores."""
    rivals_to_come = (worlds.view.dealer - seat) % batch.players
    while active.any():
        batch.hands[seat, DRAWN] = worlds.ideas()[batch.world]
        turn = policy.choose(batch, seat, rivals_to_come, flips, weights)
        active = batch.take_turn(seat, turn, active)
