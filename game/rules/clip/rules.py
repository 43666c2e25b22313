"""What the edition and the options fix for one game, and the numbers that every game shares."""

from dataclasses import dataclass
from typing import Final

from game.rules.clip.decks import Decks, load_decks
from game.rules.clip.options import HITS_TO_WIN
from game.rules.core import Rules
from game.rules.options import Options

IDEAS_DEALT: Final = 4
SECRETS_DEALT: Final = 2
LAST_FLIP: Final = 5
"""The battery is flat after this many flips."""


@dataclass(frozen=True, slots=True)
class ClipRules(Rules):
    hits_to_win: int
    decks: Decks


def make_rules(players: int, options: Options, edition: int) -> ClipRules:
    return ClipRules(players, options[HITS_TO_WIN.name], load_decks(edition))
