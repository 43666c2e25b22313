"""Imagining the cards that a view hides, and those that have yet to be drawn."""

from random import Random

import numpy as np

from game.ai.clip.arrays import NUMBERS, RIGHT, mask, numbers
from game.ai.clip.batch import DRAWN, NOBODY, Batch
from game.ai.numeric import Ints
from game.rules.clip.pieces import SECRETS_DEALT, Phase
from game.rules.clip.powers import cue_of
from game.rules.clip.view import Cards, ClipView


class Worlds:
    """Draws one card for each world. Cards are put back, which is simple and nearly exact."""

    def __init__(self, view: ClipView, count: int, rng: Random) -> None:
        self.view, self.count = view, count
        self._rng = np.random.default_rng(rng.getrandbits(64))
        self._ideas = numbers(view.unseen_ideas + view.discards * (view.ideas_left == 0))
        self._guess_whats = numbers(view.guess_whats)

    def ideas(self) -> Ints:
        return self._draw(self._ideas)

    def guess_whats(self) -> Ints:
        """Each comes up about equally often, since they make most of a hand's luck."""
        spread = np.resize(self._rng.permutation(self._guess_whats), self.count)
        return self._rng.permutation(spread)

    def batch(self) -> Batch:
        """One copy of each world. Whatever has yet to be dealt or passed is dealt."""
        view, video, seats = self.view, self.view.video, range(self.view.players)
        shots = [(NUMBERS[s.idea], NOBODY if s.owner is None else s.owner) for s in video.shots]
        chain, owners = self._spread(shots or [(0, NOBODY)]).transpose(1, 0, 2).copy()
        if not shots:
            chain[0] = self.ideas()
        return Batch(
            world=np.arange(self.count),
            hands=np.array([self._hand(hand) for hand in view.hands]),
            secrets=np.array([self._secrets(seat) for seat in seats]),
            gains=self._spread(view.gains),
            chain=chain,
            owners=owners,
            boosted=self._spread([shot.boosted for shot in video.shots] or [False]) != 0,
            loose_end=RIGHT[chain[-1]],
            last_place=self._spread(len(chain) - 1),
            star=self._spread(video.star),
            bar=self._spread(video.bar),
            aimed=self._spread(video.aimed) != 0,
            doubled=self._spread(mask(video.doubled)),
            banned=self._spread(mask(video.banned)),
        )

    def _hand(self, hand: Cards) -> list[Ints]:
        places = [*hand, *[None] * (DRAWN + 1 - len(hand))]
        return [self._spread(NUMBERS[idea]) if idea else self.ideas() for idea in places]

    def _secrets(self, seat: int) -> list[Ints]:
        """What the seat kept, then what it was passed, then no card for each one spent."""
        view = self.view
        cards = view.secrets[seat]
        if view.phase in (Phase.DEAL_SECRETS, Phase.PASS):
            cards = (cards[0] if cards else None, self._gift_for(seat))
        possible = numbers(
            card for card in view.unseen_secrets if cue_of(card) not in view.ruled_out[seat]
        )
        held = [self._spread(NUMBERS[card]) if card else self._draw(possible) for card in cards]
        return held + [self._spread(0)] * (SECRETS_DEALT - len(held))

    def _gift_for(self, seat: int) -> str | None:
        """A giver that has yet to choose is taken to pass its second card."""
        view = self.view
        giver = (seat - 1) % view.players
        return view.passes[giver] or (*view.secrets[giver], None, None)[1]

    def _draw(self, cards: Ints) -> Ints:
        if not len(cards):
            return self._spread(0)
        return cards[self._rng.integers(len(cards), size=self.count)]

    def _spread(self, value: object) -> Ints:
        return np.array(value, dtype=np.int64)[..., None].repeat(self.count, axis=-1)
