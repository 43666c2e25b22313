"""A deployment being drafted: the lit sections, the crew list, and figures on the move."""

from typing import NamedTuple

from game.rules.booty.effects import Effect, Kind
from game.rules.booty.pieces import CREW, MATE, SECTIONS, Crew
from game.tables.booty import layout, words
from game.tables.booty.berth import Spot, placements
from game.tables.booty.drawing import crew as figures
from game.tables.booty.input.base import is_pointed_at
from game.tables.booty.input.deploying import DeployInput
from game.tables.booty.layout import CrewRowParts
from game.text import tr
from game.ui import buttons, palette, widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Box, between
from game.ui.motion import SMOOTH
from game.ui.typeset import LABEL, NOTE


class _Note(NamedTuple):
    """The second line of a row: what its crew member does."""

    text: str
    colour: str


def crew_in_motion(c: Canvas, deploying: DeployInput) -> list[Crew]:
    """Those who are being dragged, or are walking to their places."""
    draft = deploying.draft
    return [
        crew
        for crew in draft.ship.crew
        if crew in draft.walking or deploying.dragged_to(c.focus, crew)
    ]


def draw_places(c: Canvas, deploying: DeployInput) -> None:
    """Light the sections to which the selected or dragged crew member can go."""
    draft, berth = deploying.draft, deploying.own.berth
    drags = (deploying.dragged_to(c.focus, crew) for crew in draft.ship.crew)
    dragged_to = next(filter(None, drags), None)
    if dragged_to is None and not draft.selected:
        return
    for section in draft.ship.standing:
        if dragged_to:
            is_meant = berth.section_at(dragged_to) is section
        else:
            is_meant = is_pointed_at(c.focus, deploying.own, section)
        x, y = berth.deck(section)
        side = berth.with_crew(section, deploying.own.head_count(section))
        c.glow((x, y - 30), 90, 90, palette.HOT, 0.9 if is_meant else 0.45)
        c.box(side, palette.HOT, 16, alpha=0.3 if is_meant else 0.08)
        c.box(side.inset(-2), None, 18, edge=palette.BRONZE, width=7, alpha=0.7)
        c.box(side, None, 16, edge=palette.LIT, width=3, dash=0 if is_meant else 9)
    for placed in placements(draft.plan):
        if placed.crew in draft.selected and not dragged_to:
            widgets.halo(c, placed.box(berth), 24, 1)


def draw_stack_handles(c: Canvas, deploying: DeployInput) -> None:
    """They show that a section can be dragged, with all who stand on it."""
    for section in SECTIONS:
        if (count := len(deploying.draft.stack_on(section))) > 1:
            box = deploying.own.berth.stack_handle(section)
            is_lit = is_pointed_at(c.focus, deploying.own, section)
            c.box(box, palette.NIGHT, box.h / 2, edge=palette.HOT if is_lit else palette.BRASS)
            c.text(count, box.inset(26, 0), LABEL, "centre")
            for side in (-1, 1):
                x, y = box.cx + 23 * side, box.cy
                c.polygon([(x, y - 8), (x + 12 * side, y), (x, y + 8)], palette.HOT)


def draw_crew_list(c: Canvas, deploying: DeployInput) -> None:
    for control in deploying.figure_controls():
        c.control(control)
    c.new_layer()
    widgets.panel(c, deploying.display.layout.crew_list)
    for crew in CREW:
        if crew in deploying.draft.ship.crew:
            _draw_living(c, deploying, crew)
        else:
            _draw_dead(c, deploying, crew)
    _draw_moving_figures(c, deploying)


def _draw_moving_figures(c: Canvas, deploying: DeployInput) -> None:
    draft, player = deploying.draft, deploying.own.player
    drags = {crew: deploying.dragged_to(c.focus, crew) for crew in draft.ship.crew}
    held = [(crew, point) for crew, point in reversed(drags.items()) if point]
    for index, (crew, (x, y)) in enumerate(held):
        at = x + 48 * (index - (len(held) - 1) / 2), y + layout.GRAB_HEIGHT
        c.glow((at[0], at[1] + 14), 40, 12, palette.SHADE, 0.6)
        figures.figure(c, crew, player, Spot(at, deploying.own.berth.scale))
    for crew, start in draft.walking.items():
        if not drags[crew]:
            spot = deploying.spot_of(crew)
            at = between(start, spot.at, SMOOTH(draft.walk_progress), 30)
            figures.figure(c, crew, player, spot._replace(at=at))


def _draw_living(c: Canvas, deploying: DeployInput, crew: Crew) -> None:
    draft, own = deploying.draft, deploying.own
    post = draft.plan.posts[crew]
    place = tr("ashore") if post is None else words.SECTION_NAMES[post].tr()
    if effect := next((each for each in own.stats.effects_of(crew) if each.job is crew), None):
        note = _effect_note(effect)
    else:
        note = _Note(words.job_summary(crew, deploying.view.rules), palette.MUTED)
    _draw_row(c, deploying, crew, place, note, is_lit=crew in draft.selected)
    figures.portrait(c, crew, own.player, deploying.display.layout.portrait(crew))


def _draw_dead(c: Canvas, deploying: DeployInput, job: Crew) -> None:
    draft, own, portrait = deploying.draft, deploying.own, deploying.display.layout.portrait(job)
    is_covered = draft.plan.cover is job
    if deploying.view.why_not_cover(draft.seat, job):
        note = _Note(tr("Nobody can do this job"), palette.MUTED)
    elif effect := next((each for each in own.stats.effects_of(MATE) if each.job is job), None):
        note = _effect_note(effect)
    else:
        note = _Note(tr("The mate could do this job"), palette.GOLD)
    place = tr("dead, covered") if is_covered else tr("dead")
    _draw_row(c, deploying, job, place, note, is_lit=draft.lacks_cover)
    figures.dead_portrait(c, job, own.player, portrait)
    if is_covered:
        x, y = portrait.at
        figures.portrait(c, MATE, own.player, Spot((x + 15, y + 12), 0.3))


def _effect_note(effect: Effect) -> _Note:
    colour = palette.BAD if effect.kind is Kind.IDLE else palette.GOOD
    return _Note(words.effect_of(effect), colour)


def _draw_row(
    c: Canvas, deploying: DeployInput, crew: Crew, place: str, note: _Note, *, is_lit: bool
) -> None:
    name = words.CREW_LABELS[crew].tr()
    label = tr("{crewman}, {place}. {effect}", crewman=name, place=place, effect=note.text)
    control = deploying.row_control(crew, label)
    row, parts = control.box, CrewRowParts.of(control.box)
    is_figure_pointed_at = c.focus.touch(f"crew:{deploying.seat}:{crew}").active
    if (c.control(control).active or is_figure_pointed_at) and control.is_live and not is_lit:
        c.box(row, palette.SLATE, 14)
    if is_lit:
        widgets.row(c, row, lit=True)
    used = c.text(name, parts.name, LABEL)
    c.text(place, Box(used.right + 10, row.y + 3, parts.note.right - used.right - 10, 32), NOTE)
    c.text(note.text, parts.note, NOTE.but(colour=note.colour))
    if control.is_live:
        buttons.keycap(c, control.key, parts.key)
