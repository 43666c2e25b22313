"""The table of Hands Off Me Booty!"""

from game.tables.booty.achievements import ACHIEVEMENTS
from game.tables.booty.story import BootyStory
from game.tables.booty.table import BootyTable
from game.tables.presentation import Presentation
from game.text import Message

PRESENTATION = Presentation(
    id="booty",
    table=BootyTable,
    story=BootyStory,
    backdrop="booty/bay",
    mascot="booty/ship-{}",
    score_unit=Message("hull"),
    tally_note=Message("The hull left on each section"),
    achievements=ACHIEVEMENTS,
)
