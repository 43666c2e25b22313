"""The Last Castle's options, and its House preset."""

from typing import Final

from game.rules.castle.pieces import TOP_LEVEL
from game.rules.definition import HouseRules
from game.rules.options import Number, Switch
from game.text import Message

LOWEST_CHAPEL: Final = Number(
    name="lowest-chapel",
    title=Message("Chapel’s lowest level"),
    default=1,
    allowed=range(1, TOP_LEVEL + 1),
    sentence=Message("The chapel may not stand lower than level {count}."),
)

DRAW_TWO: Final = Switch(
    name="draw-two",
    title=Message("Draw two, keep one"),
    on=Message("Draw two cards and keep one. The other goes face up on the discard pile."),
    off=Message("Draw one card at a time."),
)

OPTIONS: Final = (LOWEST_CHAPEL, DRAW_TWO)

HOUSE_RULES: Final = HouseRules(
    options={LOWEST_CHAPEL.name: 3},
    summary=Message("The chapel goes on level 3 or higher, so castles have time to rise."),
    classic_summary=Message("The chapel may go on any level, and can stop all building early."),
)
