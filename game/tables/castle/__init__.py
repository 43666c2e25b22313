"""The table of The Last Castle."""

from game.tables.castle.achievements import ACHIEVEMENTS
from game.tables.castle.story import CastleStory
from game.tables.castle.table import CastleTable
from game.tables.presentation import Presentation
from game.text import Message

PRESENTATION = Presentation(
    id="castle",
    table=CastleTable,
    story=CastleStory,
    backdrop="castle/land-2",
    mascot="castle/keep-{}",
    score_unit=Message("points"),
    tally_note=Message("Floor by floor, from the ground up"),
    achievements=ACHIEVEMENTS,
)
