"""Tune the Castle policy's weights by an evolution strategy, in self-play."""

import argparse
import json
from typing import Final

import numpy as np
from numpy.typing import NDArray

from benchmarks.tuning import FIRST_FRESH_SEED
from game.ai.castle.deals import Deals, deal
from game.ai.castle.playouts import Playouts
from game.ai.castle.policy import Policy
from game.ai.castle.weights import Weights, weights_file
from game.rules import GAMES
from game.rules.castle.view import CastleView

PAIRS: Final = 12
GAMES_PER_TRIAL: Final = 1_200
NOISE: Final = 0.35
STEP: Final = 0.12
"""The noise and the first step are in the weights' logarithms."""


def tune(players: int, start: Weights, generations: int) -> Weights:
    rng, view = np.random.default_rng(players), GAMES["castle"].start(players).view(None)
    logs = np.log(start)
    for generation in range(generations):
        rival, slope = _policy(logs), np.zeros_like(logs)
        for pair in range(PAIRS):
            deals = deal(view, GAMES_PER_TRIAL, int(rng.integers(FIRST_FRESH_SEED)))
            noise = NOISE * rng.choice([-1, 1], len(logs))
            up, down = (
                _share(view, deals, _policy(logs + sign * noise), rival, pair % players)
                for sign in (1, -1)
            )
            slope += (up - down) * noise
        logs += STEP * (1 - generation / generations / 1.3) * slope / np.sqrt(np.mean(slope**2))
    return Weights(*np.exp(logs).round(3).tolist())


def _policy(logs: NDArray) -> Policy:
    return Policy(Weights(*np.exp(logs)))


def _share(view: CastleView, deals: Deals, policy: Policy, rival: Policy, seat: int) -> float:
    policies = [policy if other == seat else rival for other in range(view.players)]
    return Playouts(view, deals, policies).finish()[seat].mean()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int, choices=GAMES["castle"].players)
    parser.add_argument("--generations", type=int, default=40)
    parser.add_argument("--like", type=int, help="start from the weights for this many players")
    args = parser.parse_args()
    start = Weights.tuned(args.like) if args.like else Weights()
    tuned = tune(args.players, start, args.generations)
    weights_file(args.players).write_text(json.dumps(tuned._asdict(), indent=2) + "\n", "utf-8")

    view = GAMES["castle"].start(args.players).view(None)
    deals = deal(view, 5_000, FIRST_FRESH_SEED)
    shares = [_share(view, deals, Policy(tuned), Policy(start), s) for s in range(args.players)]
    print(f"The tuned weights win {np.mean(shares):.1%} against those that they started from.")


if __name__ == "__main__":
    main()
