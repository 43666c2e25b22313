"""Every game's table and story, by the game's id."""

from collections.abc import Mapping
from typing import Final

from game.catalogue import LazyRegistry
from game.tables.presentation import Presentation

TABLES: Final[Mapping[str, Presentation]] = LazyRegistry("game.tables", "PRESENTATION")
