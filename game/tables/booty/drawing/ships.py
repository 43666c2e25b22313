"""Drawing a ship: five sections that dent, crack and burn, under what is left of its rig."""

from functools import partial
from itertools import pairwise
from typing import Final

from game.rules.booty.pieces import AFT, BOW, CANNONS, FORE, SAIL, SECTIONS, STERN
from game.tables.booty.berth import LENGTH, Berth, middle
from game.tables.booty.display import Vessel
from game.tables.booty.drawing import scenery
from game.tables.booty.layout import ROPE
from game.ui.canvas import Canvas, cached_draw
from game.ui.geometry import Box

CRACKED: Final = 5
"""With this much hull or less, a section is about to go."""
_DENTED: Final = 2 / 3
"""Of the full hull."""
_STAYS: Final = ((838, -278), (560, -518), (400, -590), (240, -500), (-8, -282))
_FAR_STAYS: Final = ((838, -278), (560, -384), (400, -424), (240, -384), (-8, -262))
_OVERHANG: Final = 76
_TILT_DEGREES: Final = 7
_TILTS_FROM: Final = 0.011
"""Of the way down. The ship is painted upright in one frame, and turned in a later one."""

Looks = tuple[str, ...]
"""By section: "sound", "dents", "cracks" or "wreck"."""


def draw_ship(c: Canvas, vessel: Vessel) -> None:
    berth, sunk = vessel.berth, vessel.sunk
    if sunk >= 1:
        with c.clipped(Box(berth.cx - LENGTH / 2, 0, LENGTH, berth.waterline + 16)):
            at = berth.stern[0], berth.waterline + vessel.bob
            c.sprite("booty/flotsam", at, berth.scale, flip=berth.faces_left)
        return
    looks = tuple(
        "wreck" if section in vessel.wrecks else _wear(vessel.hull[section], vessel.full_hull)
        for section in SECTIONS
    )
    width, height = (LENGTH + 2 * _OVERHANG) * berth.scale, (470 if berth.is_far else 690)
    box = Box(berth.cx - width / 2, berth.at(0, -height)[1], width, (height + 30) * berth.scale)
    with c.clipped(Box(box.x - 60, 0, box.w + 120, berth.waterline + 4)):
        if sunk:
            _draw_sinking(c, vessel, looks, box)
        else:
            with c.shifted(0, vessel.bob):
                _draw_parts(c, berth, vessel.colour, looks)
                colour, wrecks = vessel.colour, frozenset(vessel.wrecks)
                c.ambient(partial(scenery.draw_aboard, berth=berth, colour=colour, wrecks=wrecks))
    c.ambient(partial(scenery.draw_foam, berth=berth))


def _draw_sinking(c: Canvas, vessel: Vessel, looks: Looks, box: Box) -> None:
    berth = vessel.berth
    inside = berth._replace(stern=(berth.stern[0] - box.x, berth.waterline - box.y))
    # One angle for the whole way down: turning a picture this large takes a frame's time.
    angle = _TILT_DEGREES * (-1 if berth.faces_left else 1) if vessel.sunk > _TILTS_FROM else 0
    c.cached_layer(
        ("booty-ship", vessel.colour, looks, berth.scale, berth.faces_left),
        box.moved(0, vessel.bob + vessel.sunk * box.h),
        lambda p: _draw_parts(p, inside, vessel.colour, looks),
        angle=angle,
    )


def _wear(hull: int, full_hull: int) -> str:
    return "cracks" if hull <= CRACKED else "dents" if hull <= _DENTED * full_hull else "sound"


@cached_draw
def _draw_parts(c: Canvas, berth: Berth, colour: int, looks: Looks) -> None:
    def put(name: str, x: float = 0, y: float = 0, scale: float = 1) -> None:
        c.sprite(f"booty/{name}", berth.at(x, y), berth.scale * scale, flip=berth.faces_left)

    standing = [section for section in SECTIONS if looks[section] != "wreck"]
    stays = _FAR_STAYS if berth.is_far else _STAYS
    for ends in pairwise(SECTIONS):
        if set(ends) <= set(standing):
            c.line([berth.at(*stays[end]) for end in ends], ROPE, 2, alpha=0.8)
    for section in SECTIONS:
        if section not in standing:
            put("smoke", middle(section), -140, 0.62 if berth.is_far else 0.9)
    if BOW in standing and FORE in standing and not berth.is_far:
        put(f"jib-{colour}")
    for section in (FORE, AFT, SAIL):
        if section in standing:
            torn = "-torn" if looks[section] == "cracks" else ""
            put(f"{'far-' if berth.is_far else ''}rig-{section}{torn}-{colour}")
    if BOW in standing:
        put("bowsprit")
    if STERN in standing and not berth.is_far:
        put("lantern")
    put("hold")
    for section in standing:
        put(f"hull-{section}-{colour}")
        if looks[section] != "sound":
            # The ends of the hull curve away, so their scars sit further in.
            inward = 0 if section in CANNONS else -16 if section is BOW else 20
            put(looks[section], middle(section) + inward, -4, 1 if section in CANNONS else 0.9)
    for section in SECTIONS:
        if section not in standing:
            put(f"wreck-{section}")
