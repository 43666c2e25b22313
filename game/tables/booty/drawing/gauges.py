"""A ship's numbers: the hull and defence of each section, and what its cannons roll."""

from collections.abc import Mapping
from functools import partial
from typing import Final, NamedTuple

from game.rules.booty.pieces import CANNONS, SECTIONS, Section
from game.tables.booty import words
from game.tables.booty.berth import Berth
from game.tables.booty.display import Shield, Vessel
from game.tables.booty.drawing.ships import CRACKED
from game.tables.booty.layout import GAUGE_RIM, LOST_HULL, GaugeParts
from game.text import tr_in
from game.ui import buttons, palette
from game.ui.canvas import Canvas, cached_draw
from game.ui.fonts import Face
from game.ui.geometry import Box
from game.ui.typeset import LABEL, NAME, NOTE, Style

_SMALL: Final = LABEL.but(22)
_SHIELD: Final = Style(25, palette.NIGHT, Face.BOLD)


class _Reading(NamedTuple):
    """All that a gauge shows but its shield, which changes more often."""

    section: Section
    hull: int
    full_hull: int
    is_wrecked: bool
    at_risk: int
    is_lit: bool
    key: str


def draw_gauges(
    c: Canvas, vessel: Vessel, at_risk: Mapping[Section, int], keys: Mapping[Section, str]
) -> None:
    """`at_risk` is the hull that aimed shots may take, and `keys` choose sections just now."""
    readings = tuple(
        _Reading(
            section,
            hull,
            vessel.full_hull,
            section in vessel.wrecks,
            at_risk.get(section, 0),
            section in at_risk,
            keys.get(section, ""),
        )
        for section, hull in zip(SECTIONS, vessel.hull, strict=True)
    )
    _draw_row(c, vessel.berth, readings, () if vessel.sunk else vessel.shields)


@cached_draw
def _draw_row(
    c: Canvas, berth: Berth, readings: tuple[_Reading, ...], shields: tuple[Shield, ...]
) -> None:
    for reading in readings:
        _draw_gauge(c, berth, reading)
        if shields and not reading.is_wrecked:
            _draw_shield(c, berth, reading.section, shields[reading.section])


def draw_cannons(c: Canvas, vessel: Vessel) -> None:
    """What each cannon rolls, once its crew is known."""
    if vessel.plan is None or vessel.berth.is_far or vessel.sunk:
        return
    for section in CANNONS:
        if section not in vessel.wrecks:
            cannon = vessel.stats.cannon(section)
            box = vessel.berth.cannon_roll(section)
            c.box(box, palette.NIGHT, box.h / 2, edge=palette.HOT if cannon.bonus else GAUGE_RIM)
            style = _SMALL.but(colour=palette.GOLD) if cannon.bonus else _SMALL
            c.text(words.roll_of(cannon), box, style, "centre")


@cached_draw
def _draw_gauge(c: Canvas, berth: Berth, reading: _Reading) -> None:
    box = berth.gauge(reading.section)
    (_draw_far_gauge if berth.is_far else _draw_near_gauge)(c, box, reading)
    if reading.key:
        buttons.keycap(c, reading.key, (box.cx - 17, box.y - 22))


def _draw_pointer(c: Canvas, gauge: Box, colour: str) -> None:
    x, y = gauge.cx, gauge.y + 1
    c.polygon([(x - 12, y), (x, y - 13), (x + 12, y)], colour)


def _draw_near_gauge(c: Canvas, box: Box, reading: _Reading) -> None:
    parts = GaugeParts.near(box)
    rim = palette.HOT if reading.is_lit else GAUGE_RIM
    _draw_pointer(c, box, rim)
    c.box(box, palette.PANEL_FILL, 14, edge=rim, width=3 if reading.is_lit else 1.5)
    _section_name(c, reading, parts.name)
    if reading.is_wrecked:
        c.text(tr_in("section", "Destroyed"), parts.wrecked, LABEL.but(25, palette.BAD))
    else:
        used = c.text(reading.hull, parts.hull, _hull_style(reading.hull, 34))
        c.text(f"/{reading.full_hull}", Box(used.right + 1, box.y + 55, 40, 26), NOTE)
    hulls = reading.hull - reading.at_risk, reading.hull, reading.full_hull
    c.cached_layer(("booty-pips", hulls), parts.bar, partial(_paint_pips, *hulls))


def _paint_pips(safe: int, hull: int, full_hull: int, c: Canvas) -> None:
    for index, pip in enumerate(c.bounds.columns(full_hull, 2.6)):
        if safe <= index < hull:
            c.box(pip, None, 2, edge=palette.HOT, width=1.6)
        else:
            c.box(pip, _health(hull) if index < safe else LOST_HULL, 2)


def _draw_far_gauge(c: Canvas, box: Box, reading: _Reading) -> None:
    parts = GaugeParts.far(box)
    if reading.is_lit:
        _draw_pointer(c, box, palette.HOT)
    c.box(box, palette.WELL, 10, edge=palette.HOT if reading.is_lit else None, width=3)
    _section_name(c, reading, parts.name)
    if reading.is_wrecked:
        c.text(tr_in("section", "Lost"), parts.wrecked, LABEL.but(25, palette.BAD))
        c.sprite("booty/flame", (box.right - 20, box.y + 74), 0.36)
        return
    c.text(reading.hull, parts.hull, _hull_style(reading.hull, 31))
    bar = parts.bar
    unit, left = bar.w / reading.full_hull, max(0, reading.hull - reading.at_risk)
    c.box(bar, LOST_HULL, 3)
    if left:
        c.box(bar._replace(w=left * unit), _health(reading.hull), 3)
    if reading.hull > left:
        c.box(bar.part(left * unit, 0, (reading.hull - left) * unit, 8), None, 2, edge=palette.HOT)


def _section_name(c: Canvas, reading: _Reading, box: Box) -> None:
    style = _SMALL.but(colour=palette.MUTED) if reading.is_wrecked else _SMALL
    c.text(words.SECTION_LABELS[reading.section].tr(), box, style)


def _hull_style(hull: int, size: float) -> Style:
    return NAME.but(size, palette.BAD if hull <= CRACKED else palette.PARCHMENT)


def _health(hull: int) -> str:
    return palette.DANGER if hull <= CRACKED else palette.GOOD


@cached_draw
def _draw_shield(c: Canvas, berth: Berth, section: Section, defence: Shield) -> None:
    parts, scale = (GaugeParts.far, 0.8) if berth.is_far else (GaugeParts.near, 0.92)
    x, y = parts(berth.gauge(section)).shield
    c.sprite("booty/shield", (x, y), scale)
    text = f"{defence.certain}+" if defence.may_be_more else str(defence.certain)
    c.text(text, Box.around((x, y - 1), 48 * scale, 42 * scale), _SHIELD.but(28 * scale), "centre")
