"""The table of Die Race 2000."""

from game.tables.die_race.achievements import ACHIEVEMENTS
from game.tables.die_race.story import RaceStory
from game.tables.die_race.table import RaceTable
from game.tables.presentation import Presentation
from game.text import Message

PRESENTATION = Presentation(
    id="die-race",
    table=RaceTable,
    story=RaceStory,
    backdrop="die-race/horizon",
    mascot="die-race/vehicle-{}",
    score_unit=Message("spaces"),
    tally_note=Message("Each sprint, and the dice it used"),
    achievements=ACHIEVEMENTS,
    option_icons={"special-dice": "die-race/special-dice", "heats": "die-race/bag"},
)
