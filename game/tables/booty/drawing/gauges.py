"""A ship's figures: hull and defence by section, its cannons, its name and its dead."""

from collections.abc import Mapping
from functools import partial
from typing import Final, NamedTuple

from game.match.record import Seat
from game.rules.booty.pieces import CANNONS, CREW, SECTIONS, Section
from game.tables.booty import words
from game.tables.booty.berth import Berth, Spot
from game.tables.booty.display import Shield, Status, Vessel
from game.tables.booty.drawing import crew as figures
from game.tables.booty.drawing.ships import CRACKED
from game.tables.booty.layout import GAUGE_RIM, LOST_HULL, GaugeParts
from game.tables.plaque import plaque, role
from game.tables.portrait import mood_of, portrait
from game.text import Text, cached_per_language, say, tr, tr_in
from game.ui import buttons, palette, widgets
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control
from game.ui.fonts import Face
from game.ui.geometry import Box, Point
from game.ui.typeset import HEADING, LABEL, NAME, NOTE, Style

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
    c: Canvas,
    vessel: Vessel,
    at_risk: Mapping[Section, int],
    keys: Mapping[Section, str],
    *,
    is_active: bool,
) -> None:
    """`at_risk` is the hull that aimed shots may take, and `keys` choose sections just now."""
    berth = vessel.berth
    if berth.is_far:
        _draw_card(c, vessel, is_active)
    else:
        _draw_plaque(c, vessel, is_active)
    for section in SECTIONS:
        reading = _Reading(
            section,
            vessel.hull[section],
            vessel.full_hull,
            section in vessel.wrecks,
            at_risk.get(section, 0),
            section in at_risk,
            keys.get(section, ""),
        )
        _draw_gauge(c, berth, reading)
        if not (vessel.sunk or reading.is_wrecked):
            _draw_shield(c, berth, section, vessel.shield(section))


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


def _status_label(vessel: Vessel) -> str:
    if vessel.sunk:
        return tr_in("ship", "Sunk")
    if vessel.status is None:
        return ""
    return tr_in("ship", "Ready") if vessel.status is Status.READY else tr_in("ship", "Firing")


@cached_per_language
def _hull_sum(hull: tuple[int, ...]) -> Text:
    hulls = " + ".join(
        words.term(hull[section], words.SECTION_NAMES[section]) for section in SECTIONS
    )
    return say("Hull: {sum} = **{total}**", sum=hulls, total=sum(hull))


def _draw_plaque(c: Canvas, vessel: Vessel, is_active: bool) -> None:
    box, tag, tip = vessel.berth.plaque, _status_label(vessel), _hull_sum(tuple(vessel.hull))
    plaque(
        c, box, vessel.player, sum(vessel.hull), active=is_active, tag=tag, unit=tr("hull"), tip=tip
    )
    if len(vessel.crew) < len(CREW):
        c.clear_of_tips.append(box.part(0, box.h, box.w, 56))
    if vessel.berth.faces_left:
        _draw_dead(c, vessel, (box.right - 30, box.bottom + 32), -46, 0.42)
    else:
        _draw_dead(c, vessel, (box.x + 30, box.bottom + 32), 46, 0.42)


def _draw_card(c: Canvas, vessel: Vessel, is_active: bool) -> None:
    card, player, hull = vessel.berth.card, vessel.player, sum(vessel.hull)
    line = vessel.berth.card_footer
    tag = _status_label(vessel) or role(player)
    # A wreck's dead would leave no room for its name.
    has_dead = len(vessel.crew) < len(CREW) and not vessel.sunk
    label = tr("{who}, {role}, {hull} hull", who=player.name, role=tag, hull=hull)
    c.control(Control(f"plaque:{player.colour}", line, label, tip=_hull_sum(tuple(vessel.hull))))
    right = _draw_plate(c, card, line, player, hull, is_active, mood_of(c, player))
    if has_dead:
        right = _draw_dead(c, vessel, (right - 18, line.cy - 1), -29, 0.31) + 8
    if not has_dead or _status_label(vessel):
        right = c.text(tag, Box(right - 130, line.y + 10, 130, 32), NOTE, "right").x - 10
    c.text(player.name, Box(line.x + 56, line.y + 3, right - line.x - 56, 40), NAME, may_cut=True)


@cached_draw
def _draw_plate(
    c: Canvas, card: Box, line: Box, player: Seat, hull: int, is_active: bool, mood: str
) -> float:
    """Returns where the free part of the line ends."""
    rim = palette.LIT if is_active else palette.SEAT_COLOURS[player.colour]
    if is_active:
        widgets.halo(c, card, 16)
    c.box(card, palette.PANEL_FILL, 16, edge=rim, width=3 if is_active else 2)
    portrait(c, player, (line.x + 27, line.cy), 20, mood=mood)
    unit = c.text(tr("hull"), line.part(0, 11, line.w - 16, 30), NOTE, "right")
    return c.text(hull, Box(unit.x - 66, line.y, 60, line.h), HEADING, "right").x - 10


def _draw_dead(c: Canvas, vessel: Vessel, first: Point, step: float, scale: float) -> float:
    """A row of crossed-out portraits. Returns the x at which another would stand."""
    x, y = first
    for crew in CREW:
        if crew not in vessel.crew:
            label = tr(
                "{who}’s {crewman} is dead.", who=vessel.player.name, crewman=words.CREW_NAMES[crew]
            )
            box, zoom = Box.around((x, y), abs(step), 40), figures.zoom(crew, vessel.player)
            c.control(Control(f"dead:{vessel.seat}:{crew}", box, label, tip=label, zoom=zoom))
            figures.dead_portrait(c, crew, vessel.player, Spot((x, y), scale))
            x += step
    return x
