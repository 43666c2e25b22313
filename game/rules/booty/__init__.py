"""Hands Off Me Booty!: hide your crew, read theirs, and fire."""

from game.rules.booty.state import Booty
from game.rules.core import Rules
from game.rules.definition import Game

GAME = Game(
    id="booty",
    make_rules=lambda players, _options, _edition: Rules(players),
    new_state=lambda rules: Booty(rules.players),
)
