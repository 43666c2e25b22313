"""Train the Castle network by TD(lambda) on the tuned policy's self-play."""

import argparse
from typing import Final, cast

import numpy as np

from benchmarks.tuning import FIRST_FRESH_SEED
from game.ai.castle.deals import deal
from game.ai.castle.features import features
from game.ai.castle.network import Float32s, Network, network_file
from game.ai.castle.playouts import Playouts
from game.ai.castle.policy import Policy
from game.ai.castle.weights import Weights
from game.rules.castle import GAME
from game.rules.castle.view import CastleView

HIDDEN: Final = 48
GAMES_PER_ROUND: Final = 2_000
LONGEST_STRIDE: Final = 5
"""Positions are noted every one to this many turns."""

TRACE: Final = 0.7
BATCH: Final = 256
LEARNING_RATE: Final = 0.003


class Adam:
    def __init__(self, network: Network) -> None:
        self._network = network
        self._means = [np.zeros_like(layer) for layer in network]
        self._squares = [np.ones_like(layer) * 1e-4 for layer in network]

    def step(self, gradients: Network, rate: float) -> None:
        for layer, mean, square, gradient in zip(
            self._network, self._means, self._squares, gradients, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.002 * (gradient**2 - square)
            layer -= rate * mean / np.sqrt(square + 1e-12)


def train(start: CastleView, rounds: int) -> Network:
    players = start.players
    rng, policy = np.random.default_rng(players), Policy(Weights.tuned(start.rules), start.rules)
    network = _untrained(len(features(_new_games(start, policy, 0).batch, 0)), players, rng)
    adam = Adam(network)
    for done in range(rounds):
        playouts = _new_games(start, policy, int(rng.integers(FIRST_FRESH_SEED)))
        inputs, targets = _training_set(playouts, network, rng)
        for batch in np.array_split(rng.permutation(len(inputs)), len(inputs) // BATCH):
            gradients = _gradients(network, inputs[batch].T, targets[batch].T)
            adam.step(gradients, LEARNING_RATE * (1 - done / rounds))
    return network


def _untrained(inputs: int, players: int, rng: np.random.Generator) -> Network:
    shapes = (HIDDEN, inputs), (HIDDEN, 1), (players, HIDDEN), (players, 1)
    return Network(*(0.05 * rng.standard_normal(shape, np.float32) for shape in shapes))


def _new_games(start: CastleView, policy: Policy, seed: int) -> Playouts:
    return Playouts(start, deal(start, GAMES_PER_ROUND, seed), [policy] * start.players)


def _training_set(
    playouts: Playouts, network: Network, rng: np.random.Generator
) -> tuple[Float32s, Float32s]:
    """Positions, a row each, and for each a blend of the later estimates and the result."""
    noted = []
    while (running := ~playouts.is_ending()).any():
        noted.append((playouts.seat, running, features(playouts.batch, playouts.seat)[:, running]))
        playouts.play(int(rng.integers(LONGEST_STRIDE)) + 1)
    returns, targets = playouts.finish().astype(np.float32), []
    for mover, running, inputs in reversed(noted):
        targets.append(np.roll(returns[:, running], -mover, axis=0).T)
        estimate = np.roll(network.chances(network.hidden(inputs)), mover, axis=0)
        returns[:, running] = TRACE * returns[:, running] + (1 - TRACE) * estimate
    return np.vstack([inputs.T for _, _, inputs in reversed(noted)]), np.vstack(targets)


def _gradients(network: Network, inputs: Float32s, targets: Float32s) -> Network:
    """The gradient of the mean cross-entropy."""
    hidden = network.hidden(inputs)
    outer = (network.chances(hidden) - targets) / inputs.shape[1]
    inner = (network.outer.T @ outer) * (hidden > 0)
    return Network(
        inner @ inputs.T,
        inner.sum(axis=1, keepdims=True),
        outer @ hidden.T,
        outer.sum(axis=1, keepdims=True),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=GAME.presets)
    parser.add_argument("players", type=int, choices=GAME.players)
    parser.add_argument("--rounds", type=int, default=150)
    args = parser.parse_args()
    start = cast(CastleView, GAME.start(args.players, GAME.presets[args.rules]).view(None))
    np.savez(network_file(start.rules), **train(start, args.rounds)._asdict())


if __name__ == "__main__":
    main()
