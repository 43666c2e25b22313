"""The games that have a table, in the order in which they stand on the menu."""

from collections.abc import Mapping
from typing import Final

from game.tables import (
    booty,
    castle,
    clip,
    corsairs,
    die_race,
)
from game.tables.presentation import Presentation

TABLES: Final[Mapping[str, Presentation]] = {
    module.PRESENTATION.id: module.PRESENTATION
    for module in (
        die_race,
        castle,
        booty,
        corsairs,
        clip,
    )
}  # fmt: skip
