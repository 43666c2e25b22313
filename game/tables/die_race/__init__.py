"""The table of Die Race 2000, the smallest of the games and the one to read first.

| Job | Modules |
|---|---|
| What is on show | `display` |
| Where things are | `layout`, `camera`, `track` |
| Drawing, animation and input, which share only the display | `drawing/`, `animations`, `input` |
| Joining those three for the screens | `table` |
| Words: the log, tips, results | `story`, `recap`, `rule_tips`, `highlights`, `phrases` |
| The words of hints and the coach | `advice`, `comparison`, `turning_points` |
| Figures that words and drawing share | `odds`, `heats` |
| What rogues react to | `occasions` |
"""

from game.rules.die_race.options import HEATS, SPECIAL_DICE
from game.tables.die_race.achievements import ACHIEVEMENTS
from game.tables.die_race.occasions import RaceOccasions
from game.tables.die_race.story import RaceStory
from game.tables.die_race.table import RaceTable
from game.tables.presentation import Presentation
from game.text import Message, Plural

PRESENTATION = Presentation(
    id="die-race",
    table=RaceTable,
    story=RaceStory,
    occasions=RaceOccasions,
    backdrop="die-race/horizon",
    mascot="die-race/vehicle-{}",
    score_label=Plural("{count} space", "{count} spaces"),
    tally_note=Message("How each distance adds up"),
    achievements=ACHIEVEMENTS,
    option_icons={SPECIAL_DICE.name: "die-race/special-dice", HEATS.name: "die-race/flag"},
)
