"""Whether an opponent's "70%" wins 70% of the time, on fresh games of self-play."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks.running import Setup, game_parser, parse_with_setup, run_all
from game.ai import opponent_for
from game.ai.core import LEVELS
from game.rules.core import CHANCE, win_shares
from game.tables.story import lead_of
from game.thinking.contest import LevelPlayer, Player, play_game

POSITIONS_PER_GAME: Final = 8
"""More would add little, since they all end in the same result."""

EDGES: Final = (0, 0.2, 0.4, 0.6, 0.8, 1)
LEAD_BANDS: Final = 10
Z_95: Final = 1.96


class Forecast(NamedTuple):
    """One seat in one position."""

    chance: float
    lead: int
    """Its score less its best rival's."""
    share: float
    """Its part of the win in the end."""


def forecasts(setup: Setup, player: Player, seed: int) -> list[Forecast]:
    """Every seat's forecast in positions from all through one game."""
    end = setup.start()
    moves = play_game(end, [player] * setup.players, seed)
    state, positions = setup.start(), []
    for move in moves:
        if state.actor != CHANCE:
            positions.append(state.copy())
        state.apply(move)
    win_chances, shares = opponent_for(setup.game).win_chances, win_shares(end)
    return [
        Forecast(chance, lead_of(position.scores(), seat), shares[seat])
        for position in Random(seed).sample(positions, min(POSITIONS_PER_GAME, len(positions)))
        for seat, chance in enumerate(win_chances(position))
    ]


def chances_from_lead(leads: NDArray, shares: NDArray) -> NDArray:
    """How often each tenth of the leads won. Fitting it to these very games flatters it."""
    edges = np.quantile(leads, np.arange(1, LEAD_BANDS) / LEAD_BANDS)
    # Both sides, so that a lead on an edge, as 0 often is, gets a band of its own.
    bands = np.searchsorted(edges, leads, "left") + np.searchsorted(edges, leads, "right")
    return np.bincount(bands, shares)[bands] / np.bincount(bands)[bands]


def mean_and_reach(values: NDArray, games: NDArray) -> tuple[float, float]:
    """A mean and half its 95% interval. Cases of one game share a fate, so count as one."""
    mean = values.mean()
    by_game = np.bincount(games, values - mean)
    return float(mean), float(Z_95 * np.sqrt((by_game**2).sum()) / len(values))


def report(by_game: Sequence[Sequence[Forecast]]) -> str:
    chances, leads, shares = np.array([row for rows in by_game for row in rows]).T
    games = np.repeat(np.arange(len(by_game)), [len(rows) for rows in by_game])
    bands = np.searchsorted(EDGES[1:-1], chances, "right")
    lines = ["Forecast      Mean     Won       ±   Cases"]
    for band in np.unique(bands):
        inside = bands == band
        _, reach = mean_and_reach((shares - chances)[inside], games[inside])
        lines.append(
            f"{EDGES[band]:4.0%}-{EDGES[band + 1]:4.0%}{chances[inside].mean():9.1%}"
            f"{shares[inside].mean():8.1%}{reach:8.1%}{inside.sum():8}"
        )
    errors, lead_errors = (chances - shares) ** 2, (chances_from_lead(leads, shares) - shares) ** 2
    gain, reach = mean_and_reach(lead_errors - errors, games)
    lines.append(
        f"Brier score (lower is better): {errors.mean():.4f}; from the score lead alone: "
        f"{lead_errors.mean():.4f}; gain: {gain:.4f} ± {reach:.4f}"
    )
    return "\n".join(lines)


def main() -> None:
    parser = game_parser(__doc__)
    parser.add_argument("--level", choices=LEVELS, default="normal", help="plays every seat")
    args, setup = parse_with_setup(parser)
    play = partial(forecasts, setup, LevelPlayer(args.level, args.effort))
    games = run_all(play, range(args.seed, args.seed + args.games), args.jobs)
    print(f"{setup}: {args.games} games of {args.level} against itself")
    print(report(games))


if __name__ == "__main__":
    main()
