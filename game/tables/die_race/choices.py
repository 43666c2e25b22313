"""The panel that lays out what the driver's choice is between."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.rules.die_race.pieces import Die
from game.rules.die_race.view import Phase, RaceView
from game.tables.die_race import layout
from game.tables.die_race.odds import average_sprint, holding_risk
from game.tables.die_race.story import sum_in_words, sum_of
from game.text import Text, percent, say
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.typeset import LABEL, NAME, NOTE
from game.ui.words import dice


class Choice(NamedTuple):
    move: str
    title: str
    outcome: str
    tip: Text
    key: str = ""


def choices(view: RaceView, names: list[str]) -> list[Choice]:
    """What the driver chooses between; before a draw, what the bag may give."""
    match view.phase:
        case Phase.PICK:
            start = view.distances[view.driver]
            return [
                Choice(
                    f"pick {s.value}",
                    sum_of(s),
                    f"to {start + s.spaces}",
                    sum_in_words(s),
                    str(s.value),
                )
                for s in view.sprints()
            ]
        case Phase.BLAST:
            return [
                Choice(
                    f"blast {seat}",
                    names[seat],
                    f"loses {tank.size - tank.blasted().size} of {tank.size}",
                    "Dynamite takes half of a tank, rounded up.",
                    str(seat + 1),
                )
                for seat, tank in enumerate(view.tanks)
                if tank.size and seat != view.driver
            ]
        case Phase.DECIDE | Phase.ROLL:
            return _hold_or_sprint(view)
        case _:
            bag = view.bag
            safe = "Fuel or special" if view.rules.has_special_dice else "Fuel"
            return [
                Choice(
                    "",
                    title,
                    f"{percent(count / bag.size)} of the bag",
                    f"{count} of the {dice(bag.size)} in the bag.",
                )
                for title, count in ((safe, bag.size - bag.bomb), ("Bomb", bag.bomb))
            ]


def draw_choices(
    c: Canvas, options: list[Choice], selected: str, select: Callable[[str], object] | None
) -> None:
    widgets.panel(c, layout.CHOICES)
    for index, (option, row) in enumerate(
        zip(options, layout.choice_rows(len(options)), strict=True)
    ):
        press = partial(select, option.move) if select and option.move else None
        label = f"{option.title}, {option.outcome}"
        control = Control(f"choice:{index}", row, label, press, key=option.key, tip=option.tip)
        touch, is_selected = c.control(control), bool(selected) and option.move == selected
        if is_selected:
            widgets.halo(c, row.inset(3), 12, 0.7)
            c.box(row, palette.PARCHMENT_FILL, 12)
        elif press and touch.active:
            c.box(row, palette.SLATE, 12)
        _draw_row(c, option, row, is_selected)


def _draw_row(c: Canvas, option: Choice, row: Box, is_selected: bool) -> None:
    is_narrow = row.w < layout.CHOICES.w / 2
    margin = 6 if is_narrow else 18
    left, right = row.x + margin, row.right - margin
    if option.key:
        left = widgets.keycap(c, option.key, (left, row.cy), dark=is_selected).right + margin
    if not is_narrow:
        style = LABEL.but(colour=palette.INK) if is_selected else NOTE.but(24)
        right = c.text(option.outcome, Box(left, row.y, right - left, row.h), style, "right").x - 12
    style = NAME.but(26 if is_narrow else 32, palette.INK if is_selected else palette.PARCHMENT)
    is_name = option.move.startswith("blast")
    c.text(option.title, Box(left, row.y, right - left, row.h), style, may_cut=is_name)


def _hold_or_sprint(view: RaceView) -> list[Choice]:
    tank, risk = view.tanks[view.driver], percent(holding_risk(view))
    now, later = average_sprint(tank), average_sprint(tank.plus(Die.FUEL))
    holding = say(
        "{draws} come out of the bag before you can sprint again, and **{risk}** of the time one is"
        " a bomb. If none is, a sprint with one more fuel die averages **{later:.0f} spaces**.",
        draws=dice(len(view.tanks)),
        risk=risk,
        later=later,
    )
    sprinting = say("With {dice}, a sprint averages **{now:.1f}**.", dice=dice(tank.size), now=now)
    return [
        Choice("hold", "Hold", f"{risk} risk of a bomb", holding),
        Choice("sprint", "Sprint", f"about {now:.0f} spaces", sprinting),
    ]
