"""The rules of one hand, applied to many simulated copies of it at once.

The last axis of every array runs over the copies. A test holds these rules to the real ones.
"""

from dataclasses import dataclass, fields
from typing import Final, NamedTuple

import numpy as np

from game.ai.clip.card_arrays import CardArrays
from game.ai.numeric import Flags, Ints
from game.rules.clip.cards import Power
from game.rules.clip.rules import IDEAS_DEALT

NOBODY: Final = -1
DRAWN: Final = IDEAS_DEALT
"""The place in a hand of the idea just drawn."""


def either(by_secret: Flags) -> Flags:
    """Whether something is true of either of a seat's By the Ways."""
    is_true: Flags = by_secret[0] | by_secret[1]
    return is_true


class Turn(NamedTuple):
    """A whole turn in each copy."""

    place: Ints
    """Which idea of the hand is played or discarded."""
    plays: Flags
    reveals: Flags
    """A row for each By the Way held. They are revealed in that order."""
    targets: Ints
    """Likewise; read only for an `aim` or `swap`."""


class Flip(NamedTuple):
    ends_hand: Flags
    is_fatal: Flags
    kills_all: Flags


@dataclass(slots=True)
class Batch:
    cards: CardArrays
    world: Ints
    """Copies of the same world hold the same hidden cards and meet the same luck."""
    hands: Ints
    """By seat, then place."""
    secrets: Ints
    gains: Ints
    chain: Ints
    """A row for each shot. A turn without a play leaves a row with no card."""
    owners: Ints
    boosted: Flags
    loose_end: Ints
    last_place: Ints
    star: Ints
    bar: Ints
    aimed: Flags
    doubled: Ints
    banned: Ints

    @property
    def players(self) -> int:
        return len(self.gains)

    def select(self, copies: Ints) -> "Batch":
        arrays = (getattr(self, field.name) for field in fields(self)[1:])
        return Batch(self.cards, *(array.take(copies, axis=-1) for array in arrays))

    def worth(self, ideas: Ints, boosted: Flags | bool = False) -> Ints:
        labels = self.cards.labels[ideas]
        doubled = ((labels & self.doubled) != 0) | boosted
        hits: Ints = (self.cards.hits[ideas] << doubled) * ((labels & self.banned) == 0)
        return hits

    def holds(self, seat: int, power: Power) -> Flags:
        """A row for each By the Way that the seat was dealt."""
        held: Flags = self.cards.has_power[power][self.secrets[seat]]
        return held

    def latest(self, seat: int | Ints) -> Ints:
        """The place of the seat's latest idea, or 0, the starter's, if it owns none."""
        places: Ints = ((self.owners == seat) * np.arange(len(self.chain))[:, None]).max(axis=0)
        return places

    def take_turn(self, seat: int, turn: Turn, active: Flags, boosted: bool = False) -> Flags:
        """Play the turn in the `active` copies, and say in which an encore was revealed."""
        reveals, copies = turn.reveals & active, np.arange(len(active))
        boosts, encores = np.full_like(active, boosted), np.zeros_like(active)
        if reveals.any():
            boosts |= either(reveals & self.holds(seat, Power.BOOST))
            encores = either(reveals & self.holds(seat, Power.ENCORE))
            self._aim_and_swap(seat, reveals, turn.targets)
            self._spend(seat, reveals)
        hand = self.hands[seat]
        idea = hand[turn.place, copies]
        hand[turn.place, copies] = np.where(active, hand[DRAWN], idea)
        self._stump(seat, active & ~turn.plays)
        self._chain(seat, idea * (active & turn.plays), boosts)
        return encores

    def flip(self, guess_what: Ints, number: int) -> Flip:
        outcome = self._outcome(guess_what, number)
        bonus, share, doubled, banned, wipeout, cut, fatal, for_all = self.cards.effects[:, outcome]
        is_star = np.arange(self.players)[:, None] == self.star
        shields = (
            self.cards.has_power[Power.SHIELD][self.secrets] & (is_star & (bonus == 0))[:, None]
        )
        medics = self.cards.has_power[Power.MEDIC][self.secrets] & ((wipeout | fatal) != 0)
        self._spend(slice(None), shields | medics)
        self.gains += share + bonus * is_star
        self.doubled |= doubled
        self.banned |= banned
        is_wiped = (wipeout != 0) & ~shields.any(axis=(0, 1))
        self.owners[(self.owners == self.star) & is_wiped] = NOBODY
        self.bar[:], self.aimed[:] = 0, False
        return Flip((cut | fatal) != 0, fatal != 0, for_all != 0)

    def earnings(self) -> Ints:
        """What each seat banks if the hand ends now."""
        earnings, worth = self.gains.copy(), self.worth(self.chain, self.boosted)
        labels = self.cards.labels[self.chain]
        for seat, secrets in enumerate(self.secrets):
            is_mine = self.owners == seat
            fan_ideas = (((labels * is_mine) & self.cards.fan_tag[secrets][:, None]) != 0).sum(
                axis=1
            )
            times = fan_ideas + (self.holds(seat, Power.HAM) & (self.star == seat))
            earnings[seat] += (worth * is_mine).sum(axis=0) + (
                self.cards.secret_hits[secrets] * times
            ).sum(0)
        return earnings

    def _spend(self, seats: int | slice, revealed: Flags) -> None:
        self.gains[seats] += (self.cards.secret_hits[self.secrets[seats]] * revealed).sum(axis=-2)
        self.secrets[seats] *= ~revealed

    def _aim_and_swap(self, seat: int, reveals: Flags, targets: Ints) -> None:
        aims, swaps = (reveals & self.holds(seat, power) for power in (Power.AIM, Power.SWAP))
        for aim, swap, target in zip(aims, swaps, targets, strict=True):
            self.star = np.where(aim, target, self.star)
            self.aimed |= aim
            if swap.any():
                mine, theirs = self.latest(seat)[swap], self.latest(target)[swap]
                self.owners[mine, swap], self.owners[theirs, swap] = target[swap], seat

    def _stump(self, seat: int, discards: Flags) -> None:
        owner = self.owners[self.last_place, np.arange(len(discards))]
        stumps = (np.arange(self.players)[:, None] == owner) & discards & (owner != seat)
        self._spend(
            slice(None), self.cards.has_power[Power.STUMPER][self.secrets] & stumps[:, None]
        )

    def _chain(self, seat: int, idea: Ints, boosted: Flags) -> None:
        plays, wince = idea != 0, self.cards.wince[idea]
        self._spend(
            seat,
            (self.cards.knack_use[self.secrets[seat]] & self.cards.top[idea] & self.loose_end) != 0,
        )
        self.star = np.where((wince > self.bar) & ~self.aimed, seat, self.star)
        self.bar = np.maximum(self.bar, wince)
        self.loose_end = np.where(plays, self.cards.right[idea], self.loose_end)
        self.last_place = np.where(plays, len(self.chain), self.last_place)
        self.chain = np.concatenate([self.chain, idea[None]])
        self.owners = np.concatenate([self.owners, np.where(plays, seat, NOBODY)[None]])
        self.boosted = np.concatenate([self.boosted, boosted[None]])

    def _outcome(self, guess_what: Ints, number: int) -> Ints:
        """Step down each card's outcomes for as long as they fail. The last never does."""
        outcome: Ints = self.cards.first_outcome[guess_what]
        labels, is_stars = self.cards.labels[self.chain], self.owners == self.star
        for _ in range(self.cards.most_outcomes - 1):
            wanted, only_stars, fewest, most, first_flip, loose_end = self.cards.conditions[
                :, outcome
            ]
            count = (((labels & wanted) != 0) & (is_stars | (only_stars == 0))).sum(axis=0)
            is_met = (fewest <= count) & (count <= most) & (first_flip <= number)
            outcome += ~(is_met & ((loose_end & self.loose_end) != 0))
        return outcome
