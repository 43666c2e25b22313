"""Die Race 2000: hoard fuel dice, and sprint before a bomb empties your tank."""

from dataclasses import dataclass

from game.rules.core import Rules
from game.rules.definition import Game
from game.rules.die_race.state import DieRace
from game.rules.options import Switch
from game.text import Message


@dataclass(frozen=True, slots=True)
class RaceRules(Rules):
    special_dice: bool


GAME = Game(
    id="die-race",
    make_rules=lambda players, options, _edition: RaceRules(players, options["special-dice"]),
    new_state=lambda rules: DieRace(rules.players, rules.special_dice),
    options=[
        Switch(
            name="special-dice",
            title=Message("Special dice"),
            on=Message("Nitrous, Solar Fuel Cells and Dynamite replace six of the fuel dice."),
            off=Message("The bag holds only fuel and bombs."),
            is_designers=True,
        )
    ],
)
