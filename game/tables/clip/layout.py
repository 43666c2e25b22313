"""The table's boxes, colours and text styles."""

from functools import lru_cache
from typing import Final

from game.rules.clip.cards import Use
from game.tables.cards import Pose
from game.ui.fonts import Face
from game.ui.geometry import Box, Point, lerp
from game.ui.typeset import Style

VOID: Final = "#120B2E"
DUSK: Final = "#40366E"
VIOLET: Final = "#5A48A8"
SOFT: Final = "#C9C0F0"
WHITE: Final = "#FFF8FF"
PINK: Final = "#FF4FA8"
RED: Final = "#D4145A"
CYAN: Final = "#3DE4FF"
LIME: Final = "#C6FF4A"
WARNING: Final = "#FFE04A"
RECORDING_RED: Final = "#FF2E63"
CONFETTI: Final = (PINK, CYAN, LIME, WARNING, WHITE)
USE_COLOURS: Final = {
    Use.PUBLICITY: "#FFE04A",
    Use.ANATOMY: "#FF8AC8",
    Use.STUNT: "#FF9440",
    Use.ACCIDENT: "#FF6672",
    Use.SKILLZ: "#66F0A0",
    Use.MINDBLOWER: "#62CCFF",
}
PANEL_FILL: Final = ("#2A1C62", "#17103E")
LIT_PLAQUE: Final = "#FFD77A"
GAUGE_TRACK: Final = "#080420"
DEALER_DISC: Final = "#5A34C8"
TIMELINE_FILL: Final = "#0A0620"
OWNERLESS: Final = "#8A80C8"
IDEA_FILL: Final = ("#FFFFFF", "#E6DEFA")
IDEA_HITS: Final = "#8E0A3C"
SECRET_FILL: Final = ("#17407A", "#1C1660")
SECRET_TEXT: Final = "#DCE8FF"
GUESS_WHAT_FILL: Final = ("#16303A", "#15123A")
OUTCOME_FILL: Final = "#0C0A26"
MET_OUTCOME_FILL: Final = ("#DBFF7A", LIME)
MET_BAD_OUTCOME_FILL: Final = ("#FFB3B8", "#FF8590")
FAILED_OUTCOME_TEXT: Final = "#A79ED0"
PUPPET_GLOVE: Final = "#FFE9CF"
PUPPET_SHOE: Final = "#E8404E"
BURST_EDGE: Final = "#FF8A3C"
BURST_FILL: Final = "#FFE066"
WHEEL_FILL: Final = ("#05030F", "#231650", "#05030F")
COMMENT_FILL: Final = "#3C2A80"
ICON_DISC: Final = "#D9CEFA"

PLAIN: Final = Style(22, WHITE)
QUIET: Final = Style(22, SOFT, Face.SEMIBOLD)
BOLD: Final = Style(22, WHITE, Face.BOLD)
TITLE: Final = Style(26, WHITE, Face.DISPLAY)
JOKE: Final = Style(22, SOFT, Face.ITALIC)

IDEA_SIZE: Final = (196, 240)
LARGE_IDEA_SIZE: Final = (340, 468)
TILE_SIZE: Final = (214, 228)
"""Of a By the Way on the table, and of a Guess What in the card browser."""
LARGE_SECRET_SIZE: Final = (400, 520)
SLOT_SIZE: Final = (436, 468)
LARGE_GUESS_WHAT_SIZE: Final = (540, 640)

RECORDING_LIGHT: Final = Box(24, 228, 100, 36)
WINCE_METER: Final = Box(136, 228, 400, 36)
MODIFIERS: Final = Box(548, 228, 600, 36)
BATTERY: Final = Box(1160, 228, 264, 36)
FILM: Final = Box(0, 266, 1436, 372)
SUBTITLE: Final = Box(12, 610, 1412, 36)
TIMELINE: Final = Box(0, 638, 1436, 34)
GUESS_WHAT: Final = Box(1460, 240, *SLOT_SIZE)
LEGEND: Final = Box(16, 700, 200, 236)
HAND: Final = Box(238, 698, 1076, IDEA_SIZE[1])
HAND_CURTAIN: Final = Box(236, 696, 1084, 256)
DECK: Final = Box(1356, 696, 78, 96)
DISCARDS: Final = Box(1356, 820, 78, 96)
DISCARD_DROP_ZONE: Final = DISCARDS.inset(-40)
SECRETS: Final = Box(1460, 724, 436, TILE_SIZE[1])
PASSING: Final = Box(250, 310, 940, LARGE_SECRET_SIZE[1])
PASSING_NOTE: Final = Box(PASSING.x - 10, PASSING.bottom + 20, PASSING.w + 20, 84)
REVEAL_NOTE: Final = Box.around((720, 848), 960, 96)
WIDE_PANEL: Final = Box(24, 724, 1872, 206)
"""Where the last video's title, or the vow, takes the place of the hand."""
VIDEO_NOTE: Final = WIDE_PANEL.part(236, 158, 1240, 34)
VIDEO_HITS: Final = Box(WIDE_PANEL.right - 380, WIDE_PANEL.y + 50, 340, 72)
VOW_TITLE: Final = WIDE_PANEL.part(236, 20, 1200, 56)
VOW_TEXT: Final = WIDE_PANEL.part(236, 80, 1240, 68)
VOW_GAUGE: Final = WIDE_PANEL.part(236, 160, WIDE_PANEL.w - 276, 20)
VOW_CLOCK: Final = Box(WIDE_PANEL.right - 380, WIDE_PANEL.y + 30, 340, 110)

CENTRE_STAGE: Final = Box.around((960, 448), SLOT_SIZE[0] * 1.5, SLOT_SIZE[1] * 1.5)
PUNCHLINE: Final = Box(0, 814, 1920, 116)

VIDEO_TITLE: Final = Box(36, 88, 1848, 56)
STAGE: Final = Box(440, 174, 1040, 520)
CHAPTERS: Final = Box(440, 726, 1040, 86)
COUNTER: Final = Box(36, 160, 364, 476)
CREDIT: Final = Box(36, 656, 364, 164)
COMMENTS: Final = Box(1520, 160, 364, 660)
SUMS: Final = Box(36, 838, 1848, 98)

FRAMES_IN_SIGHT: Final = 5
FRAME_PITCH: Final = 284
REVEALED_SECRET: Final = Pose((720, 520))
REVEALED_BESIDE_FILM: Final = Pose((GUESS_WHAT.cx, 490))
"""For a By the Way that is about ideas in the chain, which have to stay in sight."""
RIVALS_DISCARD: Final = Pose((DISCARDS.x - 110, DISCARDS.y - 60), 0.9, 4)
"""Where another player's discard is held up on its way, so that it can be read."""
SECRET_DECK: Final = Pose((720, 1100), 0.5)
"""The deck of By the Ways lies out of sight, under the bottom bar."""

_PLAQUES: Final = Box(24, 86, 1872, 116)
_WIDEST_PLAQUE: Final = 460
_PLAQUE_GAP: Final = 14


@lru_cache(64)
def plaque(seat: float, players: int) -> Box:
    """A fraction of a seat lies between two plaques, for a badge that is on its way."""
    w = min(_WIDEST_PLAQUE, (_PLAQUES.w - _PLAQUE_GAP * (players - 1)) / players)
    spare = min(_PLAQUES.w - w, (w + 60) * (players - 1))
    x = lerp(_PLAQUES.cx - spare / 2, _PLAQUES.cx + spare / 2, seat / (players - 1))
    return Box.around((x, _PLAQUES.cy), w, _PLAQUES.h)


def seat_at(point: Point, players: int) -> int | None:
    return next((seat for seat in range(players) if plaque(seat, players).holds(point)), None)


def dealer_badge(seat: float, players: int) -> Box:
    box = plaque(seat, players)
    return Box(box.right - 122, box.bottom - 8, 116, 30)


def camera_badge(seat: float, players: int) -> Box:
    box = plaque(seat, players)
    return Box(box.x + 6, box.bottom - 8, 164, 30)


def at_plaque(seat: int, players: int, scale: float = 0.2) -> Pose:
    box = plaque(seat, players)
    return Pose((box.right - 44, box.y + 34), scale)


def counter(seat: int, players: int) -> Point:
    box = plaque(seat, players)
    return box.x + 150, box.y + 58


def on_pile(pile: Box) -> Pose:
    return Pose(pile.centre, pile.w / IDEA_SIZE[0])


def top_port(index: int) -> Point:
    """Where a use lies on an idea, from the card's top left corner."""
    return 36 + 54 * index, 2


def right_port(index: int) -> Point:
    return IDEA_SIZE[0] - 2, 44 + 52 * index


def shot(place: float, first: float) -> Box:
    """An idea of the chain, when the film is scrolled to show `first` on the left."""
    return Box(46 + (place - first) * FRAME_PITCH, FILM.y + 70, *IDEA_SIZE)


def timeline_segment(place: float, shots: int) -> Box:
    w = (TIMELINE.w - 24) / max(FRAMES_IN_SIGHT, shots + 1)
    return Box(TIMELINE.x + 12 + place * w, TIMELINE.y + 1, w, TIMELINE.h - 2)


def scroll_limit(shots: int, *, is_open: bool = True) -> int:
    """How far the film scrolls. While it `is_open` it has a frame for the next idea."""
    return max(0, shots + is_open - FRAMES_IN_SIGHT)
