"""The ships, captains and galleons."""

from collections.abc import Sequence

from game.match.record import Seat
from game.rules.corsairs.rules import LAGOON, Route
from game.tables.corsairs.display import Display
from game.tables.corsairs.layout import BOARD, LAGOON_NORTH_SHORE
from game.tables.corsairs.stances import Figure, Stance
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.geometry import Box, clamp, lerp
from game.ui.typeset import LABEL


def draw_figures(c: Canvas, display: Display, seats: Sequence[Seat]) -> None:
    view, stances = display.view, display.stances
    for figure, stance in sorted(stances.items(), key=lambda pair: pair[1].depth):
        draw_figure(c, figure, stance, seats)
        if figure.kind != "galleon" and view.is_on_guard(figure.number):
            _draw_shield(c, figure, stance, view.pirates[figure.number].is_aboard)
    for figure, stance in stances.items():
        if figure.kind == "galleon" and view.chests[figure.number]:
            _draw_chests(c, stance, view.chests[figure.number], view.rules.route)


def draw_figure(
    c: Canvas, figure: Figure, stance: Stance, seats: Sequence[Seat], alpha: float = 1.0
) -> None:
    suffix = "" if figure.kind == "galleon" else f"-{seats[figure.number].colour}"
    scale, name = round(stance.scale * 20) / 20, f"corsairs/{figure.kind}{suffix}"
    c.sprite(name, stance.at, scale, flip=stance.faces_left, alpha=alpha)


def _draw_shield(c: Canvas, figure: Figure, stance: Stance, is_aboard: bool) -> None:
    if figure.kind == "ship" or not is_aboard:
        reach = (30 if figure.kind == "ship" else -16) * stance.scale
        c.sprite("corsairs/shield", (stance.at[0] + reach, stance.at[1] - 8), 0.7)


def _draw_chests(c: Canvas, stance: Stance, chests: int, route: Route) -> None:
    x, y = stance.at
    inward = 66 if x < BOARD.cx else -66
    # Along the lagoon's north shore, a badge above the galleon would lie on the islands' spots.
    # It goes below, and astern, which leaves a raider's ship in sight.
    lowered = clamp((LAGOON_NORTH_SHORE - y) / 40) if route == LAGOON else 0
    at = x + lerp(inward, -66, lowered) * stance.scale, y + lerp(-78, 38, lowered) * stance.scale
    badge = Box.around(at, 68, 32).kept_in(BOARD)
    c.new_layer()
    c.box(badge, palette.NIGHT, 16, edge=palette.LIT, width=1.5)
    c.sprite("corsairs/chest", (badge.x + 22, badge.cy), 0.9)
    c.text(chests, badge.part(38, 0, 22, 32), LABEL.but(22), "centre")
