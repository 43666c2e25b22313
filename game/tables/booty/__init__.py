"""The table of Hands Off Me Booty!"""

from game.tables.booty.achievements import ACHIEVEMENTS
from game.tables.booty.story import BootyStory
from game.tables.booty.table import BootyTable
from game.tables.presentation import Presentation

PRESENTATION = Presentation(
    id="booty",
    title_lines=("Hands Off", "Me Booty!"),
    blurb="Hide your crew, read theirs, and fire a broadside.",
    minutes="15 min",
    colour="#125462",
    table=BootyTable,
    story=BootyStory,
    backdrop="booty/bay",
    mascot="booty/ship-{}",
    score_unit="hull",
    tally_note="The hull left on each section",
    achievements=ACHIEVEMENTS,
)
