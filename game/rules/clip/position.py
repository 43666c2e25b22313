"""The data of a game in progress, which flips, scoring, views and sampling all work on."""

from typing import Self

from game.rules.clip import events
from game.rules.clip.cards import Power
from game.rules.clip.phases import GameEnd, Phase
from game.rules.clip.piles import Piles
from game.rules.clip.powers import Cue, Spent, cue_of
from game.rules.clip.rules import ClipRules
from game.rules.clip.video import Video
from game.rules.core import Log, State, without_one


class Position(State):
    """The fields are described on `ClipView`. `Clip` adds the moves."""

    __slots__ = (
        "banks", "dead", "dealer", "ending", "gains", "hands", "passes", "phase", "piles",
        "ruled_out", "secrets", "spent", "turn", "used", "video", "videos", "vows", "waiting",
    )  # fmt: skip

    rules: ClipRules
    phase: Phase
    dealer: int
    turn: int
    piles: Piles
    video: Video
    videos: tuple[Video, ...]
    hands: list[tuple[str, ...]]
    secrets: list[tuple[str, ...]]
    passes: list[str | None]
    spent: tuple[Spent, ...]
    ruled_out: list[frozenset[Cue]]
    used: tuple[Power, ...]
    waiting: str | None
    gains: list[int]
    banks: list[int]
    ending: GameEnd | None
    dead: tuple[int, ...]
    vows: tuple[bool, ...]

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.players, twin.actor, twin.phase = self.players, self.actor, self.phase
        twin.rules = self.rules
        twin.dealer, twin.turn, twin.piles = self.dealer, self.turn, self.piles.copy()
        twin.video, twin.videos, twin.waiting = self.video, self.videos, self.waiting
        twin.hands, twin.secrets = self.hands.copy(), self.secrets.copy()
        twin.passes, twin.ruled_out = self.passes.copy(), self.ruled_out.copy()
        twin.gains, twin.banks = self.gains.copy(), self.banks.copy()
        twin.spent, twin.used = self.spent, self.used
        twin.ending, twin.dead, twin.vows = self.ending, self.dead, self.vows
        return twin

    def clear_seats(self) -> None:
        """Forget all that lasts for one hand only."""
        self.hands = [()] * self.players
        self.secrets = [()] * self.players
        self.passes = [None] * self.players
        self.ruled_out = [frozenset()] * self.players
        self.gains = [0] * self.players
        self.spent = ()
        self.used = ()
        self.waiting = None

    def trigger(self, seat: int, cues: tuple[Cue, ...], cause: events.Cause, log: Log) -> bool:
        """Reveal the seat's automatic powers that have these `cues`. Returns whether it had any."""
        self.ruled_out[seat] = self.ruled_out[seat].union(cues)
        deck = self.rules.decks.secrets
        fired = [card for card in self.secrets[seat] if cue_of(deck[card]) in cues]
        for card in fired:
            hits = self.spend(seat, card)
            if log is not None:
                log.append(events.Triggered(seat, card, deck[card].power, hits, cause))
        return bool(fired)

    def spend(self, seat: int, card: str, times: int = 1) -> int:
        """Give up a By the Way for its hits, and return them."""
        hits = self.rules.decks.secrets[card].hits * times
        self.secrets[seat] = without_one(self.secrets[seat], card)
        self.gains[seat] += hits
        self.spent += (Spent(seat, card, hits),)
        return hits
