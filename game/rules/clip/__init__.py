"""One Clip Wonder: chain crazy ideas into a home-made video, and race to a million hits."""

from game.rules.clip.state import Clip
from game.rules.core import Game

GAME = Game(
    id="clip",
    players=range(3, 7),
    new_state=lambda players, _options, _edition: Clip(players),
)
