"""One Clip Wonder: chain crazy ideas into a home-made video, and race to a million hits."""

from game.rules.clip.state import Clip
from game.rules.core import Rules
from game.rules.definition import Game

GAME = Game(
    id="clip",
    make_rules=lambda players, _options, _edition: Rules(players),
    new_state=lambda rules: Clip(rules.players),
)
