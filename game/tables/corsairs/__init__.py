"""The table of Quarreling Corsairs."""

from game.rules.corsairs.seating import count_rs, seating
from game.tables.corsairs.achievements import ACHIEVEMENTS
from game.tables.corsairs.story import CorsairsStory
from game.tables.corsairs.table import CorsairsTable
from game.tables.presentation import Presentation, StartRule

PRESENTATION = Presentation(
    id="corsairs",
    title_lines=("Quarreling", "Corsairs"),
    blurb="Dig up an atoll, rob your rivals and raid Spanish galleons.",
    minutes="30 min",
    colour="#6A1A2A",
    table=CorsairsTable,
    story=CorsairsStory,
    backdrop="corsairs/sea",
    mascot="corsairs/ship-{}",
    score_unit="gold",
    tally_note="Gold, unsold goods at half value, and 8 for each piece",
    achievements=ACHIEVEMENTS,
    start_rule=StartRule(
        "Most R’s", lambda names: seating(names)[0], lambda name: f"{count_rs(name)} R"
    ),
)
