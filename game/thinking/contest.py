"""Games between computer players, and what their results say about who is stronger."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Final, Self, TypeVar

from game.ai import opponent_for
from game.ai.core import RANDOM
from game.ai.rogues import split_player, style_of
from game.match.seeds import chance_move, decision_seed
from game.rules.core import CHANCE, State, View, win_shares

Player = Callable[[View, Random], list[str]]
"""Gives one or more moves for the view's seat. It is never asked for a forced move."""

_T = TypeVar("_T")
_Z_95: Final = 1.959964


@dataclass(frozen=True, slots=True)
class LevelPlayer:
    """A level, or `random`, as a player that can be sent to another process."""

    level: str
    effort: float = 1.0
    rogue: str | None = None

    @classmethod
    def named(cls, text: str, effort: float = 1.0) -> Self:
        """From `hard`, or `hard:mad-meg`."""
        level, rogue = split_player(text)
        return cls(level, effort, rogue)

    def __call__(self, view: View, rng: Random) -> list[str]:
        if self.level == RANDOM:
            return [rng.choice(view.moves())]
        style = style_of(self.rogue).for_one_decision(rng)
        return opponent_for(view.game).choose(view, self.level, rng, self.effort, style)


@dataclass(frozen=True, slots=True)
class Fixture:
    """One game of a contest: its dice, and how far the entrants have moved round the table."""

    seed: int
    rotation: int

    def by_seat(self, by_entrant: Sequence[_T]) -> list[_T]:
        return _rotated(by_entrant, -self.rotation)

    def by_entrant(self, by_seat: Sequence[_T]) -> list[_T]:
        return _rotated(by_seat, self.rotation)


@dataclass(frozen=True, slots=True)
class Outcome:
    moves: list[str]
    shares: list[float]
    """Each entrant's part of the win, in the order in which they were entered."""


@dataclass(frozen=True, slots=True)
class WinShare:
    """A share of the wins, with its 95% interval."""

    share: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.share:.1%} ({self.low:.1%} to {self.high:.1%})"


def fixtures(games: int, players: int, first_seed: int) -> list[Fixture]:
    """Each seed is played once from every rotation, so that all entrants meet the same dice."""
    return [Fixture(first_seed + game // players, game % players) for game in range(games)]


def play_fixture(state: State, entrants: Sequence[Player], fixture: Fixture) -> Outcome:
    """Play a new game's `state` to its end, with the entrants seated as the fixture says."""
    moves = play_game(state, fixture.by_seat(entrants), fixture.seed)
    return Outcome(moves, fixture.by_entrant(win_shares(state)))


def play_game(state: State, players: Sequence[Player], seed: int) -> list[str]:
    """Play a new game's `state` to its end, with a player for each seat, and return the moves."""
    moves: list[str] = []
    move_counts = dict.fromkeys([CHANCE, *range(state.players)], 0)
    while (actor := state.actor) is not None:
        if actor == CHANCE:
            step = [chance_move(state, seed, move_counts[CHANCE])]
        elif len(step := state.moves()) > 1:
            rng = Random(decision_seed(seed, actor, move_counts[actor]))
            step = players[actor](state.view(actor), rng)
        _play_step(state, actor, step)
        move_counts[actor] += len(step)
        moves += step
    return moves


def win_share(shares: Sequence[float]) -> WinShare:
    """The mean of one entrant's shares in a run of games, with Wilson's interval."""
    games = len(shares)
    share = sum(shares) / games
    prior_games = _Z_95**2
    centre = (games * share + prior_games / 2) / (games + prior_games)
    reach = _Z_95 * math.sqrt(games * share * (1 - share) + prior_games / 4) / (games + prior_games)
    return WinShare(share, max(0.0, centre - reach), min(1.0, centre + reach))


def _play_step(state: State, actor: int, step: list[str]) -> None:
    if not step:
        raise ValueError(f"seat {actor} gave no move")
    for move in step:
        if state.actor != actor:
            raise ValueError(f"seat {actor} played on past its turn: {step}")
        state.play(move)


def _rotated(items: Sequence[_T], places: int) -> list[_T]:
    return [*items[places:], *items[:places]]
