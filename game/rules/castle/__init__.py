"""The Last Castle: build the most valuable castle before the last architect dies."""

from game.rules.castle.state import LastCastle
from game.rules.core import Rules
from game.rules.definition import Game

GAME = Game(
    id="castle",
    make_rules=lambda players, _options, _edition: Rules(players),
    new_state=lambda rules: LastCastle(rules.players),
)
