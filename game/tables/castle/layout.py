"""The table's boxes and colours. A castle's own origin is the middle of its ground line."""

from typing import Final, NamedTuple

from game.rules.castle.pieces import STOREYS
from game.tables.cards import Pose
from game.ui import palette
from game.ui.geometry import Box, Point

VIOLET: Final = "#C9A8F5"
"""Of the chapel's ceiling, and whatever else it does to the table."""
CEILING_GLOW: Final = "#A66CFF"
PADLOCK_DISC: Final = "#2A1848"
BLUEPRINT: Final = "#DCEEFF"
ZOOM_SKY: Final = ("#171C48", "#3B3272", "#6B4A82")
GHOST_LIGHT: Final = "#DCEEFF"
GHOST_GLOW: Final = "#9FB8E8"
SPARKS: Final = (palette.HOT, palette.PARCHMENT, palette.WHITE)
RUBBLE: Final = ("#C9A08E", "#927A8C", "#625884")
BIRD: Final = "#1C1640"
FIREFLY: Final = "#E8F58A"
CARD_NOTE_INK: Final = "#33240F"
SEAL_INK: Final = "#FFF6DF"
SEAL_SHADOW: Final = "#000000"
CARD_PAPER: Final = ("#FBF2DA", "#E9D6AC")
LEVEL_COLOURS: Final = {1: "#7A4B2C", 2: "#2F6B48", 3: "#9C2F45", 4: "#2F4F9A"}
CHAPEL_COLOUR: Final = "#6A3E96"
ARCHITECT_COLOUR: Final = "#4A4660"

CARD_W: Final = 150
CARD_H: Final = 198
CARD_RADIUS: Final = 11
CARD_GAP: Final = 14
CARD_FOOT: Final = 193
"""Where the small print ends."""
CARD_SEAL: Final = Box(8, 10, 32, 28)

DECK: Final = Box(30, 744, CARD_W, CARD_H)
PILE: Final = Box(214, 744, CARD_W, CARD_H)
DECK_POSE: Final = Pose(DECK.centre)
PILE_POSE: Final = Pose(PILE.centre)
PILE_DROP_ZONE: Final = PILE.inset(-30)
BROWSE_BUTTON: Final = (PILE.right - 2, PILE.y + 8)
HAND: Final = Box(420, 740, 984, CARD_H)
HAND_CURTAIN: Final = Box(392, 748, 1036, 204)
HAND_FAN: Final = 3
HAND_BESIDE_TRAY: Final = Box(384, 740, 712, CARD_H)
TRAY: Final = Box(1104, 730, 328, 222)
TRAY_CARDS: Final = Box(TRAY.x, 742, TRAY.w, CARD_H)

GRAVEYARD: Final = Box(1438, 742, 452, 208)
GRAVEYARD_TITLE: Final = GRAVEYARD.part(20, 8, 180, 42)
GRAVEYARD_NOTE: Final = GRAVEYARD.part(220, 10, 216, 38)
GRAVEYARD_FOOT: Final = GRAVEYARD.part(20, 154, GRAVEYARD.w - 36, 48)

BROWSER: Final = Box(250, 92, 1420, 836)
BROWSER_CLOSE: Final = BROWSER.part(BROWSER.w - 200, 16, 176, 56)
BROWSER_ORDER: Final = Box(8, 0, 1160, 40)
"""Within the room that the browser's title leaves."""
_BROWSER_COLUMNS: Final = 8
_BROWSER_ROWS: Final = 3
_BROWSER_ROW_H: Final = 226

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
LEVEL_BUTTONS: Final = {1: (-150, 50), 2: (-150, -46), 3: (-150, -140), 4: (-150, -232)}
LOCKOUT_LABEL: Final = (0, -490)
DECLINED_LABEL: Final = (0, -260)
MAUSOLEUM: Final = (-290, 0)
FIREWORKS: Final = ((0, -420), (-200, -470), (160, -380))
LANDING_SCALE: Final = 0.4
"""Of a card as it reaches a castle."""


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

    def level_at(self, pointer: Point) -> int:
        return 1 + sum(pointer[1] < self.point((0, y))[1] for y in CEILINGS.values())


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


def browser_panel(cards: int) -> Box:
    """As tall as its rows need."""
    spare_rows = _BROWSER_ROWS - 1 - max(0, cards - 1) // _BROWSER_COLUMNS
    return BROWSER._replace(h=BROWSER.h - _BROWSER_ROW_H * spare_rows)


def browser_place(room: Box, index: int) -> Pose:
    row, column = divmod(index, _BROWSER_COLUMNS)
    return Pose((room.x + 95 + 170 * column, room.y + 164 + _BROWSER_ROW_H * row))


def last_turn_medal(index: int, turns: int) -> Point:
    return GRAVEYARD.cx + 86 * (index - (turns - 1) / 2), GRAVEYARD.y + 102


def grave(number: int) -> Point:
    """The foot of a tombstone, counted from 1."""
    return GRAVEYARD.x + 102 * number - 30, GRAVEYARD.y + 138
