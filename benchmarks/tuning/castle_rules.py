"""The rules that the Castle opponents are tuned for, by the names of their folders."""

from typing import Final, cast

from game.rules.castle import GAME
from game.rules.castle.options import DRAW_TWO, HOUSE_RULES
from game.rules.castle.view import CastleView
from game.rules.options import Options

TUNED_OPTIONS: Final[dict[str, Options]] = {
    "classic": {},
    "house": HOUSE_RULES.options,
    "draw-two": {**HOUSE_RULES.options, DRAW_TWO.name: True},
}


def start_view(rules_name: str, players: int) -> CastleView:
    return cast(CastleView, GAME.start(players, TUNED_OPTIONS[rules_name]).view(None))
