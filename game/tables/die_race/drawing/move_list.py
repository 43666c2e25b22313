"""The panel that lists the driver's moves, each with what it leads to."""

from collections.abc import Sequence
from typing import NamedTuple

from game.match.record import Seat
from game.rules.die_race.moves import Blast, Hold, Move, Pick, StartSprint
from game.rules.die_race.pieces import Bag, Die, Sprint, Tank
from game.rules.die_race.view import Phase, RaceView
from game.tables.die_race import layout, phrases
from game.tables.die_race.display import RaceDisplay
from game.tables.die_race.drawing.pieces import PressFor
from game.tables.die_race.odds import average_sprint
from game.text import Text, joined, percent, say_n, tr, tr_n
from game.ui import buttons, palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.typeset import LABEL, NAME, NOTE


class _Row(NamedTuple):
    move: Move | None
    """None if the row only informs."""
    title: str
    outcome: str
    tip: Text
    key: str = ""


def draw_move_list(
    c: Canvas, display: RaceDisplay, seats: Sequence[Seat], press_for: PressFor
) -> None:
    widgets.panel(c, layout.MOVE_LIST)
    rows = _rows(display, seats)
    for index, (row, box) in enumerate(zip(rows, layout.move_rows(len(rows)), strict=True)):
        press = press_for(row.move) if row.move else None
        label = tr("{move}: {outcome}", move=row.title, outcome=row.outcome)
        touch = c.control(Control(f"choice:{index}", box, label, press, key=row.key, tip=row.tip))
        is_selected = row.move is not None and row.move == display.selected
        if is_selected:
            widgets.halo(c, box.inset(3), 12, 0.7)
            c.box(box, palette.PARCHMENT_FILL, 12)
        elif press:
            c.box(box, palette.SLATE if touch.active else None, 12, edge=palette.EDGE, width=1.5)
        _draw_row(c, row, box, is_selected)


def _draw_row(c: Canvas, row: _Row, box: Box, is_selected: bool) -> None:
    is_narrow = box.w < layout.MOVE_LIST.w / 2
    margin = 6 if is_narrow else 18
    left, right = box.x + margin, box.right - margin
    if row.key:
        left = buttons.keycap(c, row.key, (left, box.cy), dark=is_selected).right + margin
    if not is_narrow:
        style = LABEL.but(colour=palette.INK) if is_selected else NOTE.but(24)
        width = (right - left) * (0.28 if isinstance(row.move, Pick) else 0.6)
        right = c.text(row.outcome, box._replace(x=right - width, w=width), style, "right").x - 12
    style = NAME.but(26 if is_narrow else 32, palette.INK if is_selected else palette.PARCHMENT)
    is_name = isinstance(row.move, Blast)
    c.text(row.title, box._replace(x=left, w=right - left), style, may_cut=is_name)


def _rows(display: RaceDisplay, seats: Sequence[Seat]) -> list[_Row]:
    """Moves are described from the view, so that they stay true while one of them is animated."""
    view = display.view
    match view.phase:
        case Phase.PICK:
            return [_pick_row(sprint, view.distances[view.driver]) for sprint in view.sprints()]
        case Phase.BLAST:
            return [_blast_row(seat, seats[seat].name, view.tanks[seat]) for seat in view.targets()]
        case Phase.DECIDE | Phase.ROLL:
            return [_hold_row(view), _sprint_row(view.tank)]
        case _:
            bag = display.bag
            safe = tr("No bomb") if view.rules.has_special_dice else tr("Fuel")
            return [_odds_row(safe, bag.size - bag.bomb, bag), _odds_row(tr("Bomb"), bag.bomb, bag)]


def _odds_row(title: str, count: int, bag: Bag) -> _Row:
    outcome = tr("{share} of the bag", share=percent(count / bag.size))
    tip = tr_n(
        "{some} of the {count} die in the bag.",
        "{some} of the {count} dice in the bag.",
        bag.size,
        some=count,
    )
    return _Row(None, title, outcome, tip)


def _blast_row(seat: int, name: str, tank: Tank) -> _Row:
    outcome = tr("loses {lost} of {all}", lost=tank.size - tank.blasted().size, all=tank.size)
    if tank.size == 1:
        outcome = tr("loses their only die")
    tip = tr("Dynamite takes half of a tank, rounded up.")
    return _Row(Blast(seat), name, outcome, tip, key=str(seat + 1))


def _hold_row(view: RaceView) -> _Row:
    risk = percent(view.holding_risk())
    danger = say_n(
        "{count} die is drawn before you can sprint again. The chance of a bomb is **{risk}**.",
        "{count} dice are drawn before you can sprint again. The chance of a bomb is **{risk}**.",
        view.rules.players,
        risk=risk,
    )
    reward = say_n(
        "With one more fuel die, your sprint would average **{count} space**.",
        "With one more fuel die, your sprint would average **{count} spaces**.",
        round(average_sprint(view.tank.plus(Die.FUEL))),
    )
    outcome = tr_n(
        "{risk} risk in {count} draw", "{risk} risk in {count} draws", view.rules.players, risk=risk
    )
    return _Row(Hold(), phrases.hold_label(), outcome, joined([danger, reward]))


def _sprint_row(tank: Tank) -> _Row:
    spaces = round(average_sprint(tank))
    outcome = tr_n("about {count} space", "about {count} spaces", spaces)
    tip = say_n(
        "With {dice}, a sprint averages **{count} space**.",
        "With {dice}, a sprint averages **{count} spaces**.",
        spaces,
        dice=phrases.dice(tank.size),
    )
    return _Row(StartSprint(), phrases.sprint_label(), outcome, tip)


def _pick_row(sprint: Sprint, start: int) -> _Row:
    title, tip = phrases.sprint_sum(sprint), phrases.explained_sprint_sum(sprint)
    outcome = tr("to {distance}", distance=start + sprint.spaces)
    return _Row(Pick(sprint.value), title, outcome, tip, key=str(sprint.value))
