"""Each seat's chance to win: a few turns of play, then a small network's opinion."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.castle.features import features
from game.ai.castle.playouts import Playouts
from game.ai.castle.weights import TUNED
from game.ai.numeric import Floats, softmax

Singles = NDArray[np.float32]


class Network(NamedTuple):
    """One hidden layer of rectifiers under a softmax. Biases are columns."""

    inner: Singles
    inner_bias: Singles
    outer: Singles
    outer_bias: Singles

    def hidden(self, inputs: Singles) -> Singles:
        return np.maximum(self.inner @ inputs + self.inner_bias, 0)

    def chances(self, hidden: Singles) -> Singles:
        """By [seat counted from the mover, game]."""
        scores: Singles = self.outer @ hidden + self.outer_bias
        return softmax(scores)


def network_file(players: int) -> Path:
    return TUNED / f"outlook-{players}.npz"


@cache
def tuned_network(players: int) -> Network:
    with np.load(network_file(players)) as arrays:
        return Network(**arrays)


def chances_after(playouts: Playouts, turns: int) -> Floats:
    """By [seat, game]. A game whose last architect has died by then is played to its end."""
    playouts.play(turns)
    network, mover = tuned_network(playouts.worlds.players), playouts.seat
    opinion = network.chances(network.hidden(features(playouts.worlds, mover)))
    is_ending = playouts.is_ending()
    return np.where(is_ending, playouts.finish(is_ending), np.roll(opinion, mover, axis=0))
