"""The rules of every game. The names exported here are public."""

from collections.abc import Mapping
from typing import Any, Final

from game.catalogue import LazyRegistry
from game.rules.core import ALL, CHANCE, IllegalMove
from game.rules.definition import Game

__all__ = ["ALL", "CHANCE", "GAMES", "IllegalMove"]

GAMES: Final[Mapping[str, Game[Any]]] = LazyRegistry(__name__, "GAME")
