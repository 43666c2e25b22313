"""The table of Die Race 2000."""

from game.tables.die_race.achievements import ACHIEVEMENTS
from game.tables.die_race.story import RaceStory
from game.tables.die_race.table import RaceTable
from game.tables.presentation import OptionCard, Presentation

PRESENTATION = Presentation(
    id="die-race",
    title_lines=("Die Race", "2000"),
    blurb="Hoard fuel dice and sprint before a bomb empties your tank.",
    minutes="10 min",
    colour="#5A2650",
    table=RaceTable,
    story=RaceStory,
    backdrop="die-race/horizon",
    mascot="die-race/vehicle-{}",
    score_unit="spaces",
    tally_note="Each sprint, and the dice it used",
    achievements=ACHIEVEMENTS,
    options={
        "special-dice": OptionCard(
            "Special dice", "Adds Nitrous, Solar cell and Dynamite", "die-race/special-dice"
        )
    },
)
