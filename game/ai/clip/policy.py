"""The playout policy: a quick choice for a seat, made from its own cards alone."""

from typing import NamedTuple

import numpy as np

from game.ai.clip.batch import Batch, Turn, either
from game.ai.numeric import Flags, Floats, Ints
from game.rules.clip.cards import Power


class PolicyWeights(NamedTuple):
    """Prizes and costs are in hits."""

    first_prize: float
    """For being the star at the first flip."""
    later_prize: float
    ham_prize: float
    grab: float
    """The chance that one rival takes the camera, for each point of Wince above the bar."""
    wipeout: float
    """The part of its prize and its ideas that a star with a hazard expects to lose."""
    hazard_cost: float
    """For the later flips that owning a hazard spoils."""
    wince_cost: float
    """For each point of Wince that is no longer in hand."""


def choose(
    batch: Batch,
    seat: int,
    rivals_to_come: int,
    flips: int,
    weights: PolicyWeights,
    is_wild: bool = False,
) -> Turn:
    """Use each optional power at the first chance, and play the idea that looks best."""
    hand, secrets = batch.hands[seat], batch.secrets[seat]
    wilds, boosts, encores = (
        _first(batch.holds(seat, power)) for power in (Power.WILD, Power.BOOST, Power.ENCORE)
    )
    aims = _first(batch.holds(seat, Power.AIM))
    swaps, partner = _swaps(batch, seat)

    links = batch.cards.top[hand] & batch.loose_end
    is_playable = (links != 0) | either(wilds) | is_wild
    worth = batch.worth(hand, either(boosts))
    cues = (batch.cards.fan_tag[secrets] | batch.cards.knack_use[secrets])[:, None] & (
        batch.cards.labels[hand] | links
    )
    extras = ((cues != 0) * batch.cards.secret_hits[secrets][:, None]).sum(axis=0)
    camera = _chance_of_camera(batch, seat, either(aims), rivals_to_come, weights)
    appeal = worth + extras + camera * _prize(batch, seat, worth, flips, weights)
    appeal -= (
        weights.hazard_cost * batch.cards.is_hazard[hand]
        + weights.wince_cost * batch.cards.wince[hand]
    )

    plays = is_playable.any(axis=0)
    reveals = wilds | encores | aims | swaps | (boosts & plays) | batch.holds(seat, Power.SPOILER)
    place = np.where(is_playable, appeal, -np.inf).argmax(axis=0)
    return Turn(place, plays, reveals, np.where(swaps, partner, seat))


def _first(held: Flags) -> Flags:
    """Of two like powers, the second waits for another turn."""
    held[1] &= ~held[0]
    return held


def _swaps(batch: Batch, seat: int) -> tuple[Flags, Ints | int]:
    """Which swaps to reveal, and with whom: the owner of the best idea on offer."""
    swaps = _first(batch.holds(seat, Power.SWAP))
    (copies,) = (either(swaps) & (batch.owners == seat).any(axis=0)).nonzero()
    if not len(copies):
        return np.zeros_like(swaps), seat
    few = batch.select(copies)
    latest = np.array([few.latest(each) for each in range(batch.players)])
    offers = np.take_along_axis(few.worth(few.chain, few.boosted), latest, axis=0)
    given = (
        offers[seat]
        - (batch.cards.secret_hits[few.secrets[seat]] * swaps[:, copies]).sum(axis=0) // 2
    )
    offers[seat], offers[latest == 0] = -1, -1
    is_good, partner = np.zeros_like(batch.aimed), np.zeros_like(batch.star)
    is_good[copies] = offers.max(axis=0) >= np.maximum(given, 0)
    partner[copies] = offers.argmax(axis=0)
    return swaps & is_good, partner


def _chance_of_camera(
    batch: Batch, seat: int, aims: Flags, rivals_to_come: int, weights: PolicyWeights
) -> Floats:
    """For each idea in hand, the chance of being the star at the next flip after playing it."""
    wince, is_star = batch.cards.wince[batch.hands[seat]], batch.star == seat
    keeps = (
        np.maximum(0, 1 - weights.grab * np.arange(batch.cards.highest_wince, -1, -1))
        ** rivals_to_come
    )
    if_free = keeps[np.maximum(wince, batch.bar)] * (is_star | (wince > batch.bar))
    chance: Floats = np.where(aims | batch.aimed, aims | is_star, if_free)
    return chance


def _prize(batch: Batch, seat: int, worth: Ints, flips: int, weights: PolicyWeights) -> Floats:
    """For each idea in hand, what being the star is worth after playing it."""
    owned = batch.chain * (batch.owners == seat)
    prize = weights.later_prize if flips else weights.first_prize
    prizes = prize + weights.ham_prize * either(batch.holds(seat, Power.HAM))
    is_exposed = batch.cards.is_hazard[batch.hands[seat]] | batch.cards.is_hazard[owned].any(axis=0)
    is_exposed &= ~either(batch.holds(seat, Power.SHIELD))
    at_stake = prizes + worth + batch.worth(owned, batch.boosted).sum(axis=0)
    net: Floats = prizes - weights.wipeout * is_exposed * at_stake
    return net
