"""Quarreling Corsairs: dig up an atoll, rob each other and raid Spanish galleons."""

from game.rules.core import Game
from game.rules.corsairs.state import Corsairs

GAME = Game(
    id="corsairs",
    players=range(2, 5),
    new_state=lambda players, _options, _edition: Corsairs(players),
)
