"""The Last Castle: build the most valuable castle before the last architect dies."""

from game.rules.castle.options import HOUSE_RULES, OPTIONS
from game.rules.castle.rules import make_rules
from game.rules.castle.state import LastCastle
from game.rules.definition import Game

GAME = Game(
    id="castle", make_rules=make_rules, new_state=LastCastle, options=OPTIONS, house=HOUSE_RULES
)
