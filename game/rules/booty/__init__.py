"""Hands Off Me Booty!: hide your crew, read theirs, and fire."""

from game.rules.booty.state import Booty
from game.rules.core import Game

GAME = Game(
    id="booty",
    players=range(2, 5),
    new_state=lambda players, _options, _edition: Booty(players),
)
