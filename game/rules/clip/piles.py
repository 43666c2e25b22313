"""The cards that nobody holds. A deck has no order: chance picks a card when one is needed."""

from collections.abc import Iterable
from typing import Self

from game.rules.clip.rules import IDEAS_DEALT, LAST_FLIP, SECRETS_DEALT


class Piles:
    """Each list is kept sorted, so that chance's moves have a stable order."""

    __slots__ = ("discards", "guess_whats", "ideas", "reshuffled", "secrets")

    def __init__(
        self, ideas: Iterable[str], secrets: Iterable[str], guess_whats: Iterable[str]
    ) -> None:
        self.ideas = sorted(ideas)
        self.secrets = sorted(secrets)
        self.guess_whats = sorted(guess_whats)
        self.discards: tuple[str, ...] = ()
        self.reshuffled: tuple[str, ...] = ()
        """The discards that last became the deck in this hand."""

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.ideas, twin.secrets = self.ideas.copy(), self.secrets.copy()
        twin.guess_whats = self.guess_whats.copy()
        twin.discards, twin.reshuffled = self.discards, self.reshuffled
        return twin

    def reshuffle(self) -> None:
        self.ideas, self.reshuffled, self.discards = sorted(self.discards), self.discards, ()

    def take_back(self, ideas: Iterable[str], secrets: Iterable[str]) -> None:
        """Shuffle in the discards and the cards that are still held."""
        self.ideas = sorted([*self.ideas, *self.discards, *ideas])
        self.secrets = sorted([*self.secrets, *secrets])
        self.discards = self.reshuffled = ()

    def can_deal(self, players: int) -> bool:
        """Whether there are cards for a deal, a starter, a draw each and every flip."""
        return (
            len(self.ideas) > (IDEAS_DEALT + 1) * players
            and len(self.secrets) >= SECRETS_DEALT * players
            and len(self.guess_whats) >= LAST_FLIP
        )
