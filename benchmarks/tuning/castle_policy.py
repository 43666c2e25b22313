"""Tune the Castle policy's weights by an evolution strategy, in self-play."""

import argparse
import json
from typing import Final, cast

import numpy as np
from numpy.typing import NDArray

from benchmarks.tuning import FIRST_FRESH_SEED
from game.ai.castle.deals import Deals, deal
from game.ai.castle.playouts import Playouts
from game.ai.castle.policy import Policy
from game.ai.castle.weights import Weights, weights_file
from game.rules.castle import GAME
from game.rules.castle.view import CastleView

PLAYERS: Final = 2
"""Larger tables use the same weights: tuning for them gains nothing measurable."""

PAIRS: Final = 12
GAMES_PER_TRIAL: Final = 1_200
NOISE: Final = 0.35
STEP: Final = 0.12
"""The noise and the first step are in the weights' logarithms."""


def tune(start: CastleView, generations: int) -> Weights:
    rng, logs = np.random.default_rng(0), np.log(Weights())
    for generation in range(generations):
        rival, gradient = _policy(start, logs), np.zeros_like(logs)
        for pair in range(PAIRS):
            deals = deal(start, GAMES_PER_TRIAL, int(rng.integers(FIRST_FRESH_SEED)))
            noise = NOISE * rng.choice([-1, 1], len(logs))
            up, down = (
                _share(start, deals, _policy(start, logs + sign * noise), rival, pair % 2)
                for sign in (1, -1)
            )
            gradient += (up - down) * noise
        logs += (
            STEP * (1 - generation / generations / 1.3) * gradient / np.sqrt(np.mean(gradient**2))
        )
    return Weights(*np.exp(logs).round(3).tolist())


def _policy(start: CastleView, logs: NDArray) -> Policy:
    return Policy(Weights(*np.exp(logs)), start.rules)


def _share(start: CastleView, deals: Deals, policy: Policy, rival: Policy, seat: int) -> float:
    policies = [rival, policy] if seat else [policy, rival]
    return Playouts(start, deals, policies).finish()[seat].mean()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=GAME.presets)
    parser.add_argument("--generations", type=int, default=60)
    args = parser.parse_args()
    start = cast(CastleView, GAME.start(PLAYERS, GAME.presets[args.rules]).view(None))
    tuned = tune(start, args.generations)
    weights_file(start.rules).write_text(json.dumps(tuned._asdict(), indent=2) + "\n", "utf-8")

    deals = deal(start, 5_000, FIRST_FRESH_SEED)
    policy, untuned = Policy(tuned, start.rules), Policy(Weights(), start.rules)
    shares = [_share(start, deals, policy, untuned, seat) for seat in range(2)]
    print(f"The tuned weights win {np.mean(shares):.1%} against those that they started from.")


if __name__ == "__main__":
    main()
