"""Determinization: random deals ("worlds") of the cards that are hidden or yet to be drawn."""

from random import Random

import numpy as np

from game.ai.clip.batch import DRAWN, NOBODY, Batch
from game.ai.clip.card_arrays import arrays_for
from game.ai.numeric import Ints
from game.rules.clip.phases import Phase
from game.rules.clip.powers import cue_of
from game.rules.clip.rules import SECRETS_DEALT
from game.rules.clip.view import Cards, ClipView


class Worlds:
    """Draws one card for each world. Cards are put back, which is simple and nearly exact."""

    def __init__(self, view: ClipView, count: int, rng: Random) -> None:
        self.view, self.count, self.cards = view, count, arrays_for(view.decks)
        self._rng = np.random.default_rng(rng.getrandbits(64))
        self._ideas = self.cards.numbers(view.unseen_ideas + view.discards * (view.ideas_left == 0))
        self._guess_whats = self.cards.numbers(view.guess_whats)

    def ideas(self) -> Ints:
        return self._draw(self._ideas)

    def guess_whats(self) -> Ints:
        """Each comes up about equally often, since they make most of a hand's luck."""
        spread = np.resize(self._rng.permutation(self._guess_whats), self.count)
        return self._rng.permutation(spread)

    def batch(self) -> Batch:
        """One copy of each world. Whatever has yet to be dealt or passed is dealt."""
        view, video, seats = self.view, self.view.video, range(self.view.players)
        number = self.cards.number
        shots = [(number[s.idea], NOBODY if s.owner is None else s.owner) for s in video.shots]
        chain, owners = self._repeated(shots or [(0, NOBODY)]).transpose(1, 0, 2).copy()
        if not shots:
            chain[0] = self.ideas()
        return Batch(
            cards=self.cards,
            world=np.arange(self.count),
            hands=np.array([self._hand(hand) for hand in view.hands]),
            secrets=np.array([self._secrets(seat) for seat in seats]),
            gains=self._repeated(view.gains),
            chain=chain,
            owners=owners,
            boosted=self._repeated([shot.boosted for shot in video.shots] or [False]) != 0,
            loose_end=self.cards.right[chain[-1]],
            last_place=self._repeated(len(chain) - 1),
            star=self._repeated(video.star),
            bar=self._repeated(video.bar),
            aimed=self._repeated(video.aimed) != 0,
            doubled=self._repeated(self.cards.mask(video.doubled)),
            banned=self._repeated(self.cards.mask(video.banned)),
        )

    def _hand(self, hand: Cards) -> list[Ints]:
        places = [*hand, *[None] * (DRAWN + 1 - len(hand))]
        return [
            self._repeated(self.cards.number[idea]) if idea else self.ideas() for idea in places
        ]

    def _secrets(self, seat: int) -> list[Ints]:
        """What the seat kept, then what it was passed, then no card for each one spent."""
        view = self.view
        cards = view.secrets[seat]
        if view.phase in (Phase.DEAL_SECRETS, Phase.PASS):
            cards = (cards[0] if cards else None, self._card_passed_to(seat))
        possible = self.cards.numbers(
            card
            for card in view.unseen_secrets
            if cue_of(view.decks.secrets[card]) not in view.ruled_out[seat]
        )
        held = [
            self._repeated(self.cards.number[card]) if card else self._draw(possible)
            for card in cards
        ]
        return held + [self._repeated(0)] * (SECRETS_DEALT - len(held))

    def _card_passed_to(self, seat: int) -> str | None:
        """A giver that has yet to choose is taken to pass its second card."""
        view = self.view
        giver = (seat - 1) % view.players
        return view.passes[giver] or (*view.secrets[giver], None, None)[1]

    def _draw(self, cards: Ints) -> Ints:
        if not len(cards):
            return self._repeated(0)
        return cards[self._rng.integers(len(cards), size=self.count)]

    def _repeated(self, value: object) -> Ints:
        return np.array(value, dtype=np.int64)[..., None].repeat(self.count, axis=-1)
