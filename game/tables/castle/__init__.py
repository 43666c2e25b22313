"""The table of The Last Castle.

| Job | Modules |
|---|---|
| What is on show, and where | `display`, `layout`, `faces` |
| Drawing and animation | `drawing/`, `animations/` |
| Input, and the bottom bar | `selection`, `prompts` |
| Joining those for the screens | `table` |
| Words: the log, tips, results | `story`, `recap`, `rule_tips`, `highlights`, `words` |
| The words of hints and the coach | `advice`, `comparison`, `turning_points` |
| What rogues react to | `occasions` |
"""

from game.rules.castle.options import DRAW_TWO, LOWEST_CHAPEL
from game.tables.castle.achievements import ACHIEVEMENTS
from game.tables.castle.layout import HAND_CURTAIN
from game.tables.castle.occasions import CastleOccasions
from game.tables.castle.story import CastleStory
from game.tables.castle.table import CastleTable
from game.tables.presentation import Presentation
from game.text import Message, Plural

PRESENTATION = Presentation(
    id="castle",
    table=CastleTable,
    story=CastleStory,
    occasions=CastleOccasions,
    backdrop="castle/land-2",
    mascot="castle/keep-{}",
    score_label=Plural("{count} point", "{count} points"),
    tally_note=Message("Floor by floor, from the ground up"),
    achievements=ACHIEVEMENTS,
    secrets_area=HAND_CURTAIN,
    option_icons={LOWEST_CHAPEL.name: "castle/chapel", DRAW_TWO.name: "castle/card-back"},
)
