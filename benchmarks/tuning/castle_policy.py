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
from game.ai.castle.weights import WEIGHTS_FILE, Weights
from game.rules import GAMES

START: Final = GAMES["castle"].start(2).view(None)
"""Larger tables use the same weights: tuning for them gains nothing measurable."""

PAIRS: Final = 12
GAMES_PER_TRIAL: Final = 1_200
NOISE: Final = 0.35
STEP: Final = 0.12
"""The noise and the first step are in the weights' logarithms."""


def tune(generations: int) -> Weights:
    rng, logs = np.random.default_rng(0), np.log(Weights())
    for generation in range(generations):
        rival, slope = _policy(logs), np.zeros_like(logs)
        for pair in range(PAIRS):
            deals = deal(START, GAMES_PER_TRIAL, int(rng.integers(FIRST_FRESH_SEED)))
            noise = NOISE * rng.choice([-1, 1], len(logs))
            up, down = (
                _share(deals, _policy(logs + sign * noise), rival, pair % 2) for sign in (1, -1)
            )
            slope += (up - down) * noise
        logs += STEP * (1 - generation / generations / 1.3) * slope / np.sqrt(np.mean(slope**2))
    return Weights(*np.exp(logs).round(3).tolist())


def _policy(logs: NDArray) -> Policy:
    return Policy(Weights(*np.exp(logs)))


def _share(deals: Deals, policy: Policy, rival: Policy, seat: int) -> float:
    policies = [rival, policy] if seat else [policy, rival]
    return Playouts(START, deals, policies).finish()[seat].mean()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=60)
    tuned = tune(parser.parse_args().generations)
    WEIGHTS_FILE.write_text(json.dumps(tuned._asdict(), indent=2) + "\n", "utf-8")

    deals = deal(START, 5_000, FIRST_FRESH_SEED)
    shares = [_share(deals, Policy(tuned), Policy(Weights()), seat) for seat in range(2)]
    print(f"The tuned weights win {np.mean(shares):.1%} against those that they started from.")


if __name__ == "__main__":
    main()
