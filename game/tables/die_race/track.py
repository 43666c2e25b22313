"""Where the road runs in the `die-race/wasteland` picture, in layout units."""

import json
import math
from importlib.resources import files

TRACK_LENGTH = 200  # spaces in a lap
FIRST_SPACE = -2  # the centre line runs two spaces past each end of the lap
HALF_WIDTH = 56  # of the road, where `depth` is 1
FORESHORTENING = 1.5  # the ground is seen at a slant, which squashes it vertically
FAR_Y, NEAR_Y = 410, 700
FAR_DEPTH = 0.66

_CENTRE_LINE: list[list[float]] = json.loads(
    files("game.tables.die_race").joinpath("track.json").read_text(encoding="utf-8")
)


def depth(y: float) -> float:
    """How large a thing standing at this height looks: 1 on the nearest straight."""
    return FAR_DEPTH + (1 - FAR_DEPTH) * (y - FAR_Y) / (NEAR_Y - FAR_Y)


def spot(space: float, side: float = 0) -> tuple[float, float]:
    """The middle of a space. `side` runs from the driver's left kerb, -1, to the right one, 1.

    Past either end of the lap the road runs straight on, as it does in the picture.
    """
    x, y = _centre(space)
    behind, ahead = _centre(space - 0.5), _centre(space + 0.5)
    run, rise = ahead[0] - behind[0], (ahead[1] - behind[1]) * FORESHORTENING
    reach = side * HALF_WIDTH * depth(y) / math.hypot(run, rise)
    return x - rise * reach, y + run * reach / FORESHORTENING


def _centre(space: float) -> tuple[float, float]:
    along = space - FIRST_SPACE
    index = min(max(math.floor(along), 0), len(_CENTRE_LINE) - 2)
    (x, y), (next_x, next_y) = _CENTRE_LINE[index : index + 2]
    part = along - index
    return x + (next_x - x) * part, y + (next_y - y) * part
