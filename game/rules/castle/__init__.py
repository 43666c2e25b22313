"""The Last Castle: build the most valuable castle before the last architect dies."""

from game.rules.castle.state import LastCastle
from game.rules.core import Game

GAME = Game(
    id="castle",
    players=range(2, 5),
    new_state=lambda players, _options, _edition: LastCastle(players),
)
