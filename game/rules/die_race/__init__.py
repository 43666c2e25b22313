"""Die Race 2000: hoard fuel dice, and sprint before a bomb empties your tank."""

from game.rules.definition import Game
from game.rules.die_race.options import OPTIONS
from game.rules.die_race.rules import make_rules
from game.rules.die_race.state import DieRace

GAME = Game(id="die-race", make_rules=make_rules, new_state=DieRace, options=OPTIONS)
