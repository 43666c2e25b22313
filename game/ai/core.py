"""What every opponent has in common."""

from dataclasses import dataclass
from random import Random
from typing import Final, Protocol

from game.rules.core import State, View

LEVELS: Final = ("easy", "normal", "hard", "expert")

RANDOM: Final = "random"
"""Not a level but a yardstick: any legal move."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """How a choice compares with the best one, on what the player knew then."""

    chance: float
    """The estimated chance to win after the choice that was made."""
    best: tuple[str, ...]
    best_chance: float


class Opponent(Protocol):
    """A module in `game.ai` that plays one game. It is named after the game's id."""

    def choose(self, view: View, level: str, rng: Random, effort: float = 1.0) -> list[str]:
        """One or more moves for the seat to move, never past a change of actor.

        `effort` scales the work that the level does, for benchmarks on a time budget.
        """

    def win_chances(self, state: State) -> list[float]:
        """A quick estimate of each seat's chance to win, for reviewing a finished game."""

    def judge(self, view: View, moves: list[str], rng: Random) -> Verdict:
        """Compare `moves`, one step of the seat to move, with the best step from this view."""
