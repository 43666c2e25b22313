"""The table of The Last Castle."""

from game.tables.castle.achievements import ACHIEVEMENTS
from game.tables.castle.story import CastleStory
from game.tables.castle.table import CastleTable
from game.tables.presentation import Presentation

PRESENTATION = Presentation(
    id="castle",
    title_lines=("The Last", "Castle"),
    blurb="Raise the finest castle before the king’s last architect dies.",
    minutes="25 min",
    colour="#1C4468",
    table=CastleTable,
    story=CastleStory,
    backdrop="castle/land-2",
    mascot="castle/keep-{}",
    score_unit="points",
    tally_note="Floor by floor, from the ground up",
    achievements=ACHIEVEMENTS,
)
