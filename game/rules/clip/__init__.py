"""One Clip Wonder: chain crazy ideas into home-made videos, and race for hits."""

from game.rules.clip.options import OPTIONS
from game.rules.clip.rules import make_rules
from game.rules.clip.state import Clip
from game.rules.definition import Game

GAME = Game(id="clip", make_rules=make_rules, new_state=Clip, options=OPTIONS)
