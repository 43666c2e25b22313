"""Where shots are known to be aimed, in this round or the last."""

from collections.abc import Sequence
from typing import Final

from game.rules.booty.events import Round
from game.rules.booty.pieces import Section
from game.tables.booty.berth import Berth
from game.tables.booty.display import Mark, Vessel, marks_of
from game.tables.booty.drawing import crew
from game.text import say
from game.ui import widgets
from game.ui.canvas import Canvas, cached_draw
from game.ui.geometry import Point

_MARKS_ABREAST: Final = 3


def draw_marks(c: Canvas, vessels: Sequence[Vessel], marks: Sequence[Mark]) -> None:
    """A target on each section that is aimed at, with the attacker's emblem for each shot."""
    attackers: dict[tuple[int, Section], list[int]] = {}
    for seat, enemy, target in marks:
        attackers.setdefault((enemy, target), []).append(vessels[seat].colour)
    for (enemy, target), colours in attackers.items():
        _draw_mark(c, vessels[enemy].berth, target, tuple(colours))


def draw_last_round(
    c: Canvas, vessels: Sequence[Vessel], last: Round, viewer: int, heading_at: Point
) -> None:
    """Where the rivals' crews stood, and where they aimed."""
    rivals = [vessel for vessel in vessels if vessel.seat != viewer and not vessel.sunk]
    marks = marks_of((rival.seat, last.aims[rival.seat]) for rival in rivals)
    draw_marks(c, vessels, [mark for mark in marks if not vessels[mark.enemy].sunk])
    for rival in rivals:
        crew.draw_plan(c, rival, last.deployments[rival.seat])
    c.new_layer()
    widgets.pill(c, say("In **round {number}**", number=last.number), heading_at)


@cached_draw
def _draw_mark(c: Canvas, berth: Berth, section: Section, colours: tuple[int, ...]) -> None:
    (x, y), radius = berth.gun(section), 12 if berth.is_far else 16
    c.sprite("booty/target", (x, y), round(0.85 * berth.scale, 2))
    rows = -(-len(colours) // _MARKS_ABREAST)
    for index, colour in enumerate(colours):
        row, column = divmod(index, _MARKS_ABREAST)
        abreast = min(_MARKS_ABREAST, len(colours) - row * _MARKS_ABREAST)
        across, down = 2 * column - abreast + 1, 2 * row - rows + 1
        widgets.medal(c, colour, (x + across * radius, y + down * radius), radius)
