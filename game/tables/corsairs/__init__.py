"""The table of Quarreling Corsairs."""

from game.rules.corsairs.options import EXTRA_GOLD
from game.rules.corsairs.seating import count_rs, seating
from game.tables.corsairs.achievements import ACHIEVEMENTS
from game.tables.corsairs.layout import HAND_CURTAIN
from game.tables.corsairs.occasions import CorsairsOccasions
from game.tables.corsairs.story import CorsairsStory
from game.tables.corsairs.table import CorsairsTable
from game.tables.presentation import Presentation, StartRule
from game.text import Message, Plural, tr

PRESENTATION = Presentation(
    id="corsairs",
    table=CorsairsTable,
    story=CorsairsStory,
    occasions=CorsairsOccasions,
    backdrop="corsairs/sea",
    mascot="corsairs/ship-{}",
    score_label=Plural("{count} gold", "{count} gold"),
    tally_note=Message("Gold, unsold goods at half value, and 8 for each piece"),
    achievements=ACHIEVEMENTS,
    secrets_area=HAND_CURTAIN,
    option_icons={
        "galleon-route": "corsairs/galleon",
        "chest-gold": "corsairs/chest",
        "guard-turns": "corsairs/shield",
        "length": "corsairs/sack",
        "start-spaces": "corsairs/ship-0",
        **{option.name: "corsairs/coin" for option in EXTRA_GOLD.values()},
    },
    start_rule=StartRule(
        Message("Most R’s"),
        lambda names: seating(names)[0],
        lambda name: tr("{count} R", count=count_rs(name)),
    ),
)
