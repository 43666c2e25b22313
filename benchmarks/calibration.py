"""Whether an opponent's "70%" wins 70% of the time, on fresh games of self-play."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from benchmarks.running import Setup, game_parser, parse_with_setup, run_all
from game.ai import opponent_for
from game.ai.core import LEVELS
from game.match.contest import LevelPlayer, Player, play_game
from game.rules.core import CHANCE, win_shares

POSITIONS_PER_GAME: Final = 20
BANDS: Final = 10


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
        Forecast(chance, _lead(position.scores(), seat), shares[seat])
        for position in Random(seed).sample(positions, min(POSITIONS_PER_GAME, len(positions)))
        for seat, chance in enumerate(win_chances(position))
    ]


def brier_score(chances: ArrayLike, shares: ArrayLike) -> float:
    return float(np.mean(np.subtract(chances, shares) ** 2))


def chances_from_lead(leads: NDArray, shares: NDArray) -> NDArray:
    """How often each tenth of the leads won. Fitting it to these very games flatters it."""
    edges = np.quantile(leads, np.arange(1, BANDS) / BANDS)
    # Both sides, so that a lead on an edge, as 0 often is, gets a band of its own.
    bands = np.searchsorted(edges, leads, "left") + np.searchsorted(edges, leads, "right")
    return np.bincount(bands, shares)[bands] / np.bincount(bands)[bands]


def report(rows: Sequence[Forecast]) -> str:
    chances, leads, shares = np.array(rows).T
    bands = np.minimum(chances * BANDS, BANDS - 1).astype(int)
    lines = ["Forecast      Mean     Won   Cases"]
    for band in np.unique(bands):
        inside = bands == band
        lines.append(
            f"{band / BANDS:4.0%}-{(band + 1) / BANDS:4.0%}{chances[inside].mean():9.1%}"
            f"{shares[inside].mean():8.1%}{inside.sum():8}"
        )
    lines.append(
        f"Brier score (lower is better): {brier_score(chances, shares):.4f}; "
        f"from the score lead alone: {brier_score(chances_from_lead(leads, shares), shares):.4f}"
    )
    return "\n".join(lines)


def _lead(scores: list[int], seat: int) -> int:
    return scores[seat] - max(scores[:seat] + scores[seat + 1 :])


def main() -> None:
    parser = game_parser(__doc__)
    parser.add_argument("--level", choices=LEVELS, default="normal", help="plays every seat")
    args, setup = parse_with_setup(parser)
    play = partial(forecasts, setup, LevelPlayer(args.level, args.effort))
    games = run_all(play, range(args.seed, args.seed + args.games), args.jobs)
    print(f"{setup}: {args.games} games of {args.level} against itself")
    print(report([row for game in games for row in game]))


if __name__ == "__main__":
    main()
