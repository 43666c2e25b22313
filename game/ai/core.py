"""What every opponent has in common."""

from dataclasses import dataclass
from random import Random
from typing import Final, Protocol

from game.ai.rogues import PLAIN, Style
from game.rules.core import State, View

LEVELS: Final = ("easy", "normal", "hard", "expert")

RANDOM: Final = "random"
"""Not a level but a yardstick: any legal move."""

SMALLEST_MISTAKE: Final = 0.015
"""A smaller loss of winning chance is not worth a player's attention."""

BEYOND_NOISE: Final = 3.0
"""In standard errors: a game has a hundred choices, and noise must not fault one of them."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """How a choice compares with the best one, on what the player knew then."""

    chance: float
    """The estimated chance to win after the choice that was made."""
    best: tuple[str, ...]
    best_chance: float
    doubt: float = 0.0
    """The standard error of the loss, where it comes from sampling."""

    @property
    def loss(self) -> float:
        return self.best_chance - self.chance

    @property
    def is_mistake(self) -> bool:
        return self.loss >= max(SMALLEST_MISTAKE, BEYOND_NOISE * self.doubt)


class Opponent(Protocol):
    """A module in `game.ai` that plays one game. It is named after the game's id."""

    def choose(
        self, view: View, level: str, rng: Random, effort: float = 1.0, style: Style = PLAIN
    ) -> list[str]:
        """One or more moves for the seat to move, never past a change of actor.

        `effort` scales the work that the level does, for benchmarks on a time budget.
        """

    def win_chances(self, state: State) -> list[float]:
        """A quick estimate of each seat's chance to win, for reviewing a finished game."""

    def judge(self, view: View, moves: list[str], rng: Random) -> Verdict:
        """Compare `moves`, one step of the seat to move, with the best step from this view."""
