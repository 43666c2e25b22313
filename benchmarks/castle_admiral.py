"""The Admiral's edge over plain Expert in Castle duels, with most of the luck taken out.

A share of the wins needs thousands of games to show an edge of a point or two. So wherever her
move is not the one that Expert would make, both are played to the end in the same shuffles, with
the real hands. The differences of one game add up to what her moves gained in it. The playouts
are the tuned policy's and not Expert's, which would take too long, so the sum is an estimate.
"""

import argparse
from dataclasses import asdict, dataclass
from functools import partial
from math import sqrt
from random import Random
from statistics import mean, stdev
from typing import Final, cast

from benchmarks.running import Setup, add_json_option, run_all, write_json
from benchmarks.tuning import FIRST_FRESH_SEED
from game.ai.castle.deals import deal
from game.ai.castle.playouts import Playouts
from game.ai.castle.policy import tuned_policy
from game.rules.castle import GAME
from game.rules.castle.view import CastleView
from game.rules.core import ALL, State, View
from game.thinking.contest import Fixture, LevelPlayer, WinShare, fixtures, play_fixture, win_share

_ADMIRAL: Final = LevelPlayer("expert", rogue="the-admiral")
_EXPERT: Final = LevelPlayer("expert")
_SHUFFLES: Final = 600
_Z_95: Final = 1.96


@dataclass(frozen=True, slots=True)
class Report:
    setup: Setup
    games: int
    seed: int
    wins: WinShare
    estimated_wins: WinShare
    """A half, and what her moves gained in a mean game."""
    other_moves: float
    """How many of her moves in a game are not Expert's."""


def gain(state: State, move: str, instead_of: str, seed: int) -> float:
    """The winning chance that `move` gains for the seat to move, given every hand."""
    view = cast(CastleView, state.view(ALL))
    policies = [tuned_policy(view.rules)] * view.players
    playouts = Playouts(view, deal(view, _SHUFFLES, seed), policies, [move, instead_of])
    with_move, without = playouts.finish()[view.current].reshape(2, -1).mean(axis=1)
    return float(with_move - without)


def _play(setup: Setup, fixture: Fixture) -> tuple[float, list[float]]:
    """Her share of one game, and the gain of each move in which she differed."""
    state, gains, luck = setup.start(), [], Random(str(fixture))

    def admiral(view: View, rng: Random) -> list[str]:
        [hers], [experts] = _ADMIRAL(view, rng), _EXPERT(view, luck)
        if hers != experts:
            gains.append(gain(state, hers, experts, luck.getrandbits(64)))
        return [hers]

    return play_fixture(state, [admiral, _EXPERT], fixture).shares[0], gains


def measure(setup: Setup, games: int, seed: int, jobs: int = 1) -> Report:
    played = run_all(partial(_play, setup), fixtures(games, setup.players, seed), jobs)
    estimates = [0.5 + sum(gains) for _, gains in played]
    share, reach = mean(estimates), _Z_95 * stdev(estimates) / sqrt(games)
    return Report(
        setup,
        games,
        seed,
        wins=win_share([won for won, _ in played]),
        estimated_wins=WinShare(share, share - reach, share + reach),
        other_moves=mean(len(gains) for _, gains in played),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=GAME.presets)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=FIRST_FRESH_SEED, help="the first game's seed")
    parser.add_argument("--jobs", type=int, default=1, help="processes to play in")
    add_json_option(parser)
    args = parser.parse_args()
    if args.games < 2:
        parser.error("--games must be at least 2")
    report = measure(Setup.of("castle", rules=args.rules), args.games, args.seed, args.jobs)
    print(f"{report.setup}: she wins {report.wins} of {report.games} games")
    print(f"  by the gains of {report.other_moves:.1f} moves a game: {report.estimated_wins}")
    write_json(args.json, asdict(report))


if __name__ == "__main__":
    main()
