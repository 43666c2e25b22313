"""The table of Hands Off Me Booty!

`table` joins the parts. `display` is all that is on show, with the player's unfinished plan from
`drafts`. `input` changes that plan, `animations` and `shot_animations` play the events, and
`drawing` paints it where `layout` and `berth` say. `story` puts the battle into words.
"""

from game.rules.booty import options
from game.tables.booty.achievements import ACHIEVEMENTS
from game.tables.booty.occasions import BootyOccasions
from game.tables.booty.story import BootyStory
from game.tables.booty.table import BootyTable
from game.tables.presentation import Presentation
from game.text import Message, Plural

PRESENTATION = Presentation(
    id="booty",
    table=BootyTable,
    story=BootyStory,
    occasions=BootyOccasions,
    backdrop="booty/bay",
    mascot="booty/ship-{}",
    score_label=Plural("{count} hull left", "{count} hull left"),
    tally_note=Message("The hull left on each section"),
    achievements=ACHIEVEMENTS,
    option_icons={
        options.DUEL_HULL.name: "booty/ship-0",
        options.FLEET_HULL.name: "booty/ship-0",
        options.DUEL_STORM.name: "booty/storm-cloud",
        options.FLEET_STORM.name: "booty/storm-cloud",
        options.PAIRED_ENDS.name: "booty/shield",
        options.DUEL_MATE.name: "booty/mate-0",
        options.FLEET_MATE.name: "booty/mate-0",
        options.HULL_TIEBREAK.name: "booty/wreck-fore",
    },
)
