"""The table of One Clip Wonder."""

from game.rules.clip.options import HITS_TO_WIN
from game.tables.clip.achievements import ACHIEVEMENTS
from game.tables.clip.card_list import list_cards
from game.tables.clip.layout import HAND_CURTAIN
from game.tables.clip.occasions import ClipOccasions
from game.tables.clip.story import ClipStory
from game.tables.clip.table import ClipTable
from game.tables.presentation import Presentation
from game.text import Message, Plural

PRESENTATION = Presentation(
    id="clip",
    table=ClipTable,
    story=ClipStory,
    occasions=ClipOccasions,
    backdrop="clip/backdrop",
    mascot="clip/daredevil-{}",
    score_label=Plural("{count} hit", "{count} hits"),
    tally_note=Message("The hits from each video"),
    achievements=ACHIEVEMENTS,
    secrets_area=HAND_CURTAIN,
    option_icons={HITS_TO_WIN.name: "common/trophy"},
    list_cards=list_cards,
)
