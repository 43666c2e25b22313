"""Hands Off Me Booty!: hide your crew, read theirs, and fire."""

from game.rules.booty.options import HOUSE_RULES, OPTIONS
from game.rules.booty.rules import make_rules
from game.rules.booty.state import Booty
from game.rules.definition import Game

GAME = Game(id="booty", make_rules=make_rules, new_state=Booty, options=OPTIONS, house=HOUSE_RULES)
