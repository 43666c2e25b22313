"""Quarreling Corsairs: dig up an atoll, rob each other and raid Spanish galleons."""

from game.rules.corsairs.options import HOUSE, OPTIONS
from game.rules.corsairs.rules import make_rules
from game.rules.corsairs.state import Corsairs
from game.rules.definition import Game

GAME = Game(id="corsairs", make_rules=make_rules, new_state=Corsairs, options=OPTIONS, house=HOUSE)
