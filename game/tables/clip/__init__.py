"""The table of One Clip Wonder."""

from game.tables.clip.achievements import ACHIEVEMENTS
from game.tables.clip.catalogue import catalogue
from game.tables.clip.story import ClipStory
from game.tables.clip.table import ClipTable
from game.tables.presentation import Presentation

PRESENTATION = Presentation(
    id="clip",
    title_lines=("One Clip", "Wonder"),
    blurb="Chain crazy stunts into videos and race to a million hits.",
    minutes="5–20 min",
    colour="#4A2070",
    table=ClipTable,
    story=ClipStory,
    backdrop="clip/backdrop",
    mascot="clip/daredevil-{}",
    score_unit="hits",
    tally_note="The hits from each video",
    achievements=ACHIEVEMENTS,
    catalogue=catalogue,
)
