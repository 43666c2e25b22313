"""Quarreling Corsairs: dig up an atoll, rob each other and raid Spanish galleons."""

from game.rules.core import Rules
from game.rules.corsairs.state import Corsairs
from game.rules.definition import Game

GAME = Game(
    id="corsairs",
    make_rules=lambda players, _options, _edition: Rules(players),
    new_state=lambda rules: Corsairs(rules.players),
)
