"""The rules of every game. The names exported here are public."""

from collections.abc import Mapping
from typing import Final

from game.rules import booty, castle, clip, corsairs, die_race
from game.rules.core import ALL, CHANCE, Game, IllegalMove

__all__ = ["ALL", "CHANCE", "GAMES", "IllegalMove"]

GAMES: Final[Mapping[str, Game]] = {
    module.GAME.id: module.GAME for module in (die_race, booty, castle, corsairs, clip)
}
