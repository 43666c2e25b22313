"""Each seat's chance to win: a few turns of play, then a small network's estimate."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.castle.features import features
from game.ai.castle.playouts import Playouts
from game.ai.castle.weights import tuned_folder
from game.ai.numeric import Floats, softmax
from game.rules.castle.rules import CastleRules

Float32s = NDArray[np.float32]


class Network(NamedTuple):
    """One hidden layer of rectifiers under a softmax. Biases are columns."""

    inner: Float32s
    inner_bias: Float32s
    outer: Float32s
    outer_bias: Float32s

    def hidden(self, inputs: Float32s) -> Float32s:
        return np.maximum(self.inner @ inputs + self.inner_bias, 0)

    def chances(self, hidden: Float32s) -> Float32s:
        """By [seat counted from the mover, game]."""
        scores: Float32s = self.outer @ hidden + self.outer_bias
        return softmax(scores)


def network_file(rules: CastleRules) -> Path:
    return tuned_folder(rules) / f"network-{rules.players}.npz"


@cache
def tuned_network(rules: CastleRules) -> Network:
    with np.load(network_file(rules)) as arrays:
        return Network(**arrays)


def chances_after(playouts: Playouts, turns: int) -> Floats:
    """By [seat, game]. A game whose last architect has died by then is played to its end."""
    playouts.play(turns)
    network, mover = tuned_network(playouts.batch.rules), playouts.seat
    estimate = network.chances(network.hidden(features(playouts.batch, mover)))
    is_ending = playouts.is_ending()
    return np.where(is_ending, playouts.finish(is_ending), np.roll(estimate, mover, axis=0))
