"""Die Race 2000: hoard fuel dice, and sprint before a bomb empties your tank."""

from game.rules.core import Game
from game.rules.die_race.state import DieRace

GAME = Game(
    id="die-race",
    players=range(2, 5),
    new_state=lambda players, options, _edition: DieRace(players, options["special-dice"]),
    options={"special-dice": False},
)
