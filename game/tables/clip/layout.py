"""Where everything lies in the studio."""

from typing import Final

from game.tables.cards import Pose
from game.tables.clip.faces import IDEA_SIZE, LARGE_SECRET_SIZE, TILE_SIZE
from game.tables.clip.guess_faces import SLOT_SIZE
from game.ui.geometry import Box, Point, lerp

METERS: Final = Box(24, 228, 1400, 34)
FILM: Final = Box(0, 266, 1436, 372)
TIMELINE: Final = Box(0, 638, 1436, 34)
GUESS_WHAT: Final = Box(1460, 240, *SLOT_SIZE)
LEGEND: Final = Box(16, 700, 200, 236)
HAND: Final = Box(238, 698, 1076, IDEA_SIZE[1])
DECK: Final = Box(1356, 696, 78, 96)
DISCARDS: Final = Box(1356, 820, 78, 96)
SECRETS: Final = Box(1460, 724, 436, TILE_SIZE[1])
PASSING: Final = Box(250, 310, 940, LARGE_SECRET_SIZE[1])
SCREEN: Final = Box(24, 724, 1872, 206)
"""Where a finished video's title, or the vow, takes the place of the hand."""

FRAMES_IN_SIGHT: Final = 5
FRAME_PITCH: Final = 284
SPOTLIGHT: Final = Pose((720, 520))
"""Where a revealed By the Way is held up."""
SECRET_DECK: Final = Pose((720, 1100), 0.5)
"""The deck of By the Ways lies out of sight, under the bottom bar."""

_CAST: Final = Box(24, 86, 1872, 116)
_WIDEST_PLAQUE: Final = 460
_PLAQUE_GAP: Final = 14


def plaque(seat: float, players: int) -> Box:
    """A fraction of a seat lies between two plaques, for a badge that is on its way."""
    w = min(_WIDEST_PLAQUE, (_CAST.w - _PLAQUE_GAP * (players - 1)) / players)
    spare = min(_CAST.w - w, (w + 60) * (players - 1))
    x = lerp(_CAST.cx - spare / 2, _CAST.cx + spare / 2, seat / (players - 1))
    return Box.around((x, _CAST.cy), w, _CAST.h)


def at_plaque(seat: int, players: int, scale: float = 0.2) -> Pose:
    box = plaque(seat, players)
    return Pose((box.right - 44, box.y + 34), scale)


def counter(seat: int, players: int) -> Point:
    box = plaque(seat, players)
    return box.x + 150, box.y + 58


def on_pile(pile: Box) -> Pose:
    return Pose(pile.centre, pile.w / IDEA_SIZE[0])


def shot(place: float, first: float) -> Box:
    """An idea of the chain, when the film is wound to show `first` on the left."""
    return Box(46 + (place - first) * FRAME_PITCH, FILM.y + 70, *IDEA_SIZE)


def last_first(shots: int, *, is_open: bool = True) -> int:
    """How far the film winds. While it `is_open` it has a frame for the next idea."""
    return max(0, shots + is_open - FRAMES_IN_SIGHT)
