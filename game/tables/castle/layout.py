"""Where everything stands. A castle's own origin is the middle of its ground line."""

from typing import Final, NamedTuple

from game.rules.castle.pieces import STOREYS
from game.tables.cards import Pose
from game.ui.geometry import Box, Point

CARD_W: Final = 150
CARD_H: Final = 198
DECK: Final = Box(30, 744, CARD_W, CARD_H)
PILE: Final = Box(214, 744, CARD_W, CARD_H)
HAND: Final = Box(420, 740, 984, CARD_H)
GRAVEYARD: Final = Box(1438, 742, 452, 208)
BROWSER: Final = Box(250, 92, 1420, 836)
SPOTLIGHT: Final = (960, 400)
"""Where a card is held up for everybody to see."""

EXTENT: Final = Box(-360, -570, 720, 680)
_ROOM_CORNERS: Final = (
    ((-334, 12), (-186, 12), (50, 12), (198, 12)),
    ((-218, -84), (-68, -84), (82, -84)),
    ((-218, -176), (-68, -176), (82, -176)),
    ((-226, -268), (-226, -354), (-226, -440)),
    ((90, -268), (90, -354), (90, -440)),
)
ROOMS: Final = {
    room: Box(x, y, 136, 76)
    for storey, corners in zip(STOREYS, _ROOM_CORNERS, strict=True)
    for room, (x, y) in zip(storey.rooms, corners, strict=True)
}
FLOORS: Final = {
    "stairwell": Box(-348, 0, 696, 100),
    "walls": Box(-310, -96, 620, 96),
    "staircase": Box(-232, -188, 464, 92),
    "lords-tower": Box(-238, -452, 160, 264),
    "ladys-tower": Box(78, -452, 160, 264),
}
SLOTS: Final = FLOORS | ROOMS
CEILINGS: Final = {1: -2, 2: -96, 3: -189}
"""Above the towers there is nothing to lock out."""
CHAPELS: Final = {1: (0, 98), 2: (292, 0), 3: (270, -146), 4: (0, -350)}
MAUSOLEUM: Final = (-290, 0)


class Plot(NamedTuple):
    """One player's part of the landscape."""

    origin: Point
    scale: float
    plaque: Box

    @property
    def box(self) -> Box:
        return self.place(EXTENT.inset(8))

    @property
    def hand(self) -> Box:
        """A rival's cards, in small."""
        return Box(self.plaque.x + 8, self.plaque.bottom + 6, self.plaque.w - 16, 44)

    @property
    def hand_pose(self) -> Pose:
        return Pose((self.hand.x + 46, self.hand.cy), 0.2)

    def point(self, at: Point) -> Point:
        return self.origin[0] + at[0] * self.scale, self.origin[1] + at[1] * self.scale

    def place(self, box: Box) -> Box:
        return Box(*self.point((box.x, box.y)), box.w * self.scale, box.h * self.scale)


def _far(x: float, y: float, scale: float) -> Plot:
    return Plot((x, y), scale, Box(x - 165, 592, 330, 84))


_PLOTS: Final = {
    2: (Plot((372, 640), 1, Box(642, 88, 310, 88)), Plot((1548, 640), 1, Box(968, 88, 310, 88))),
    3: (Plot((960, 640), 1, Box(380, 88, 330, 88)), _far(300, 520, 0.64), _far(1620, 520, 0.64)),
    4: (
        Plot((372, 640), 1, Box(650, 88, 330, 88)),
        *(_far(x, 534, 0.5) for x in (975, 1345, 1715)),
    ),
}


def plots(players: int, home: int) -> list[Plot]:
    """By seat. Two castles keep their sides; of more, the `home` seat's is the near one."""
    first = 0 if players == 2 else home
    return [_PLOTS[players][(seat - first) % players] for seat in range(players)]


def grave(number: int) -> Point:
    """The foot of a tombstone, counted from 1."""
    return GRAVEYARD.x + 102 * number - 30, GRAVEYARD.y + 138
