"""What `benchmarks.playtest` counts in each game: a module a game, with `figures(played)`."""

from typing import Any, NamedTuple

from game.rules.core import Event


class Share(NamedTuple):
    """A part of a whole. Both are summed over all the games before they are divided."""

    part: float
    whole: float


Figures = dict[str, bool | float | Share]
"""A flag is reported as the share of games, and a number by its mean and its spread."""


class PlayedMove(NamedTuple):
    """One move, with the state before it."""

    before: Any
    move: str
    events: list[Event]


class PlayedGame(NamedTuple):
    """A finished game."""

    history: list[PlayedMove]
    end: Any
