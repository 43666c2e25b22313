"""A ship's name plate: its player, its total hull and its dead."""

from typing import NamedTuple

from game.match.record import Seat
from game.rules.booty.pieces import CREW, SECTIONS, Crew
from game.tables.booty import words
from game.tables.booty.berth import Berth, Spot
from game.tables.booty.display import Status, Vessel
from game.tables.booty.drawing import crew as figures
from game.tables.plaque import plaque, role
from game.tables.portrait import mood_of, portrait_in_mood
from game.text import Text, cached_per_language, say, tr, tr_in
from game.ui import palette, widgets
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control
from game.ui.geometry import Box, Point
from game.ui.typeset import HEADING, NAME, NOTE


class _Plate(NamedTuple):
    """All that a plate shows, as a value that drawing can be cached by."""

    seat: int
    player: Seat
    hull: tuple[int, ...]
    living: tuple[Crew, ...]
    status: str
    is_lit: bool


def draw_plate(c: Canvas, vessel: Vessel, *, is_lit: bool) -> None:
    """A far ship's plate is a card, on which its gauges lie too."""
    berth, player = vessel.berth, vessel.player
    # On a card, a wreck's dead would leave no room for its name.
    living = CREW if berth.is_far and vessel.sunk else vessel.crew
    plate = _Plate(vessel.seat, player, tuple(vessel.hull), living, _status_label(vessel), is_lit)
    if berth.is_far:
        _draw_card(c, berth, plate, mood_of(c, player))
    else:
        _draw_plaque(c, berth, plate)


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


def _draw_plaque(c: Canvas, berth: Berth, plate: _Plate) -> None:
    box, hull, tip = berth.plaque, sum(plate.hull), _hull_sum(plate.hull)
    plaque(
        c, box, plate.player, hull, active=plate.is_lit, tag=plate.status, unit=tr("hull"), tip=tip
    )
    if plate.living != CREW:
        c.clear_of_tips.append(box.part(0, box.h, box.w, 56))
        x, step = (box.right - 30, -46) if berth.faces_left else (box.x + 30, 46)
        _draw_dead(c, plate, (x, box.bottom + 32), step, 0.42)


@cached_draw
def _draw_card(c: Canvas, berth: Berth, plate: _Plate, mood: str) -> None:
    card, line, player, hull = berth.card, berth.card_footer, plate.player, sum(plate.hull)
    tag, has_dead = plate.status or role(player), plate.living != CREW
    label = tr("{who}, {role}, {hull} hull", who=player.name, role=tag, hull=hull)
    c.control(Control(f"plaque:{player.colour}", line, label, tip=_hull_sum(plate.hull)))
    if plate.is_lit:
        widgets.halo(c, card, 16)
    rim = palette.LIT if plate.is_lit else palette.SEAT_COLOURS[player.colour]
    c.box(card, palette.PANEL_FILL, 16, edge=rim, width=3 if plate.is_lit else 2)
    portrait_in_mood(c, player, (line.x + 27, line.cy), 20, mood)
    unit = c.text(tr("hull"), line.part(0, 11, line.w - 16, 30), NOTE, "right")
    right = c.text(hull, Box(unit.x - 66, line.y, 60, line.h), HEADING, "right").x - 10
    if has_dead:
        right = _draw_dead(c, plate, (right - 18, line.cy - 1), -29, 0.31) + 8
    if plate.status or not has_dead:
        right = c.text(tag, Box(right - 130, line.y + 10, 130, 32), NOTE, "right").x - 10
    c.text(player.name, Box(line.x + 56, line.y + 3, right - line.x - 56, 40), NAME, may_cut=True)


@cached_draw
def _draw_dead(c: Canvas, plate: _Plate, first: Point, step: float, scale: float) -> float:
    """A row of crossed-out portraits. Returns the x at which another would stand."""
    (x, y), player = first, plate.player
    for crew in CREW:
        if crew not in plate.living:
            label = tr(
                "{who}’s {crewman} is dead.", who=player.name, crewman=words.CREW_NAMES[crew]
            )
            box, zoom = Box.around((x, y), abs(step), 40), figures.zoom(crew, player)
            c.control(Control(f"dead:{plate.seat}:{crew}", box, label, tip=label, zoom=zoom))
            figures.dead_portrait(c, crew, player, Spot((x, y), scale))
            x += step
    return x
