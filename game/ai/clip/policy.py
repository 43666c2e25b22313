"""How every seat plays in the imagined hands: at a glance, from its own cards alone."""

from typing import Final, NamedTuple

import numpy as np

from game.ai.clip.arrays import FAN_TAG, IS_HAZARD, KNACK_USE, LABELS, SECRET_HITS, TOP, WINCE
from game.ai.clip.batch import Batch, Choice, either
from game.ai.numeric import Flags, Floats, Ints
from game.rules.clip.cards import Power

_TOP_WINCE: Final = int(WINCE.max())


class Style(NamedTuple):
    """The policy's weights. Prizes and costs are in hits."""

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
    batch: Batch, seat: int, rivals_to_come: int, flips: int, style: Style, is_wild: bool = False
) -> Choice:
    """Use each optional power at the first chance, and play the idea that looks best."""
    hand, secrets = batch.hands[seat], batch.secrets[seat]
    wilds, boosts, encores = (
        _first(batch.holds(seat, power)) for power in (Power.WILD, Power.BOOST, Power.ENCORE)
    )
    aims = _first(batch.holds(seat, Power.AIM))
    swaps, partner = _swaps(batch, seat)

    links = TOP[hand] & batch.loose_end
    is_playable = (links != 0) | either(wilds) | is_wild
    worth = batch.worth(hand, either(boosts))
    cues = (FAN_TAG[secrets] | KNACK_USE[secrets])[:, None] & (LABELS[hand] | links)
    extras = ((cues != 0) * SECRET_HITS[secrets][:, None]).sum(axis=0)
    camera = _chance_of_camera(batch, seat, either(aims), rivals_to_come, style)
    appeal = worth + extras + camera * _prize(batch, seat, worth, flips, style)
    appeal -= style.hazard_cost * IS_HAZARD[hand] + style.wince_cost * WINCE[hand]

    plays = is_playable.any(axis=0)
    reveals = wilds | encores | aims | swaps | (boosts & plays) | batch.holds(seat, Power.SPOILER)
    place = np.where(is_playable, appeal, -np.inf).argmax(axis=0)
    return Choice(place, plays, reveals, np.where(swaps, partner, seat))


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
    given = offers[seat] - (SECRET_HITS[few.secrets[seat]] * swaps[:, copies]).sum(axis=0) // 2
    offers[seat], offers[latest == 0] = -1, -1
    is_good, partner = np.zeros_like(batch.aimed), np.zeros_like(batch.star)
    is_good[copies] = offers.max(axis=0) >= np.maximum(given, 0)
    partner[copies] = offers.argmax(axis=0)
    return swaps & is_good, partner


def _chance_of_camera(
    batch: Batch, seat: int, aims: Flags, rivals_to_come: int, style: Style
) -> Floats:
    """For each idea in hand, the chance of being the star at the next flip after playing it."""
    wince, is_star = WINCE[batch.hands[seat]], batch.star == seat
    keeps = np.maximum(0, 1 - style.grab * np.arange(_TOP_WINCE, -1, -1)) ** rivals_to_come
    if_free = keeps[np.maximum(wince, batch.bar)] * (is_star | (wince > batch.bar))
    chance: Floats = np.where(aims | batch.aimed, aims | is_star, if_free)
    return chance


def _prize(batch: Batch, seat: int, worth: Ints, flips: int, style: Style) -> Floats:
    """For each idea in hand, what being the star is worth after playing it."""
    owned = batch.chain * (batch.owners == seat)
    prize = style.later_prize if flips else style.first_prize
    prizes = prize + style.ham_prize * either(batch.holds(seat, Power.HAM))
    is_exposed = IS_HAZARD[batch.hands[seat]] | IS_HAZARD[owned].any(axis=0)
    is_exposed &= ~either(batch.holds(seat, Power.SHIELD))
    at_stake = prizes + worth + batch.worth(owned, batch.boosted).sum(axis=0)
    net: Floats = prizes - style.wipeout * is_exposed * at_stake
    return net
