"""What one viewer knows, and what a table can work out from it."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import ClassVar, NamedTuple

from game.rules.clip.cards import OPTIONAL_POWERS, ByTheWay, Outcome, Power, Use
from game.rules.clip.decks import Decks
from game.rules.clip.moves import Verb, parse_move
from game.rules.clip.phases import GameEnd, Phase
from game.rules.clip.powers import Cue, Refusal, Spent, cue_of, refusal, targets
from game.rules.clip.rules import ClipRules
from game.rules.clip.seats import ranking
from game.rules.clip.video import Video
from game.rules.core import View

Cards = tuple[str | None, ...]
"""Ids, with None for each card that is hidden from the viewer."""


class Preview(NamedTuple):
    """What playing an idea now would do."""

    links: tuple[Use, ...]
    hits: int
    takes_camera: bool
    bar: int
    knacks: tuple[str, ...]
    """The player's own By the Ways that it would set off."""


@dataclass(frozen=True, slots=True)
class ClipView(View):
    """Once the game has an `ending`, `video` is the last one, and nobody holds a card."""

    game: ClassVar[str] = "clip"

    rules: ClipRules = field(kw_only=True)
    phase: Phase
    dealer: int
    turn: int
    """Who is playing, vowing or being dealt to; at a flip, who plays next."""
    video: Video
    videos: tuple[Video, ...]
    """The hands that have been banked."""
    hands: tuple[Cards, ...]
    secrets: tuple[Cards, ...]
    """The unspent By the Ways. A card that the viewer passed stays known."""
    passes: Cards
    """What each seat passed in this hand; None also for a seat that has yet to choose."""
    spent: tuple[Spent, ...]
    """The By the Ways revealed in this hand."""
    ruled_out: tuple[frozenset[Cue], ...]
    """The cues that each seat has had in this hand, so that it holds no card waiting for one."""
    used: tuple[Power, ...]
    """The optional powers revealed in this turn."""
    waiting: str | None
    """The Guess What that a spoiler has turned up."""
    discards: tuple[str, ...]
    reshuffled: tuple[str, ...]
    """The discards that last became the deck in this hand."""
    ideas_left: int
    """The size of the deck."""
    secrets_left: int
    guess_whats: tuple[str, ...]
    """The deck, sorted."""
    unseen_ideas: tuple[str, ...]
    """The deck and the hidden hands together, sorted."""
    unseen_secrets: tuple[str, ...]
    gains: tuple[int, ...]
    """From By the Ways and Guess Whats in this hand."""
    banks: tuple[int, ...]
    ending: GameEnd | None
    dead: tuple[int, ...]
    vows: tuple[bool, ...]
    """Whether each of the dead who have chosen kept silent, in rank order."""
    winners: tuple[int, ...]

    @property
    def players(self) -> int:
        return len(self.banks)

    @property
    def decks(self) -> Decks:
        return self.rules.decks

    @property
    def hand_number(self) -> int:
        return len(self.videos) + (self.ending is None)

    def ranking(self) -> tuple[int, ...]:
        return ranking(self.banks, self.video.star)

    def pending(self, seat: int) -> int:
        """What `seat` would bank if the hand ended now, before hams and fans."""
        return 0 if self.ending else self.gains[seat] + self.video.hits_of(seat)

    def known_ideas(self, seat: int) -> list[str]:
        """The ids of the ideas in the seat's hand that the viewer can see."""
        return [idea for idea in self.hands[seat] if idea]

    def known_secrets(self, seat: int) -> list[ByTheWay]:
        """The seat's unspent By the Ways that the viewer knows of."""
        return [self.decks.secrets[card] for card in self.secrets[seat] if card]

    def has_passed(self, seat: int) -> bool:
        """Whether a card from `seat` lies face down, waiting for the other passes."""
        return self.phase is Phase.PASS and len(self.secrets[seat]) == 1

    def playable(self) -> dict[str, tuple[Use, ...]]:
        """The ideas that the viewer may play now, each with its links."""
        moves = map(parse_move, self.legal)
        return {move.card: self.video.links(move.card) for move in moves if move.verb is Verb.PLAY}

    def preview(self, idea: str) -> Preview:
        """What `idea` would do if the seat whose turn it is played it."""
        boosted, links = Power.BOOST in self.used, self.video.links(idea)
        return Preview(
            links=links,
            hits=self.video.worth(idea, boosted),
            takes_camera=self.video.takes_camera(idea),
            bar=self.video.after_play(self.turn, idea).bar,
            knacks=tuple(
                card.id for card in self.known_secrets(self.turn) if cue_of(card) in links
            ),
        )

    def refusal(self, card: str) -> Refusal | None:
        """Why the viewer may not reveal its By the Way `card` now; None if it may."""
        power = self.decks.secrets[card].power
        if power in OPTIONAL_POWERS and not (self.legal and self.phase is Phase.TURN):
            return Refusal.NOT_YOUR_TURN
        return refusal(power, self.turn, self.video, self.used, self.waiting)

    def targets(self, card: str) -> list[int]:
        """Whom the viewer may name with `card` now; empty if it names nobody or is refused."""
        if self.refusal(card):
            return []
        return targets(self.decks.secrets[card].power, self.turn, self.video, self.players)

    def forecast(self, video: Video | None = None) -> list[Outcome]:
        """The equally likely outcomes of the next flip, if `video` or the present one met it."""
        cards = (self.waiting,) if self.waiting else self.guess_whats
        return list(_outcomes(video or self.video, cards))


@lru_cache(16)
def _outcomes(video: Video, cards: tuple[str, ...]) -> tuple[Outcome, ...]:
    """Cached, since a table asks again after every card that is dealt or drawn."""
    return tuple(video.with_flip(card).outcome_of(video.decks.guess_whats[card]) for card in cards)
