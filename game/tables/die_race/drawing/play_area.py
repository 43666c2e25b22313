"""Everything between the two bars, from back to front."""

from collections.abc import Sequence

from game.match.record import Seat
from game.tables.die_race.display import RaceDisplay
from game.tables.die_race.drawing.bag import draw_bag_panel
from game.tables.die_race.drawing.garage import draw_garage
from game.tables.die_race.drawing.inset import draw_inset
from game.tables.die_race.drawing.move_list import draw_move_list
from game.tables.die_race.drawing.pieces import PressFor
from game.tables.die_race.drawing.road import draw_road
from game.tables.die_race.drawing.tray import draw_tray
from game.tables.die_race.drawing.vehicles import draw_vehicles
from game.ui.canvas import Canvas


def draw_play_area(
    c: Canvas, display: RaceDisplay, seats: Sequence[Seat], press_for: PressFor
) -> None:
    with c.enlarged():
        draw_road(c, display.camera, len(seats))
        draw_inset(c, display, seats)
        draw_vehicles(c, display, seats)
        draw_move_list(c, display, seats, press_for)
        draw_bag_panel(c, display, press_for)
        draw_tray(c, display, press_for)
        for seat, player in enumerate(seats):
            draw_garage(c, display, seat, player, press_for)
