"""The whole table, from the back to the front."""

from collections.abc import Callable, Sequence

from game.match.record import Seat
from game.rules.corsairs.components import Attack, Phase
from game.tables.corsairs.display import Display, Pointing
from game.tables.corsairs.drawing import board, figures, sea_life, trip_marks
from game.tables.corsairs.drawing.dialogs import draw_dialog
from game.tables.corsairs.drawing.fight_scene import draw_fight, keep_stages_ready
from game.tables.corsairs.drawing.final_scores import draw_final_scores
from game.tables.corsairs.drawing.name_tags import draw_name_tags
from game.tables.corsairs.drawing.side_panel import draw_side_panel
from game.tables.corsairs.layout import NAME_TAGS
from game.tables.corsairs.stances import Figure
from game.ui import palette
from game.ui.canvas import Canvas


def draw_table(
    c: Canvas,
    display: Display,
    seats: Sequence[Seat],
    pointing: Pointing,
    play: Callable[[str], object],
    pick_attack: Callable[[Attack], object],
) -> None:
    """`play` and `pick_attack` are only handed to the controls that are offered."""
    view, dialog = display.view, display.selection.dialog
    is_afloat = pointing.moves_ship or view.pirates[view.mover].is_aboard
    mover = Figure("ship" if is_afloat else "captain", view.mover)
    c.backdrop(
        "corsairs/atoll", sides="corsairs/sea", overlay=f"corsairs/route-{view.rules.route.name}"
    )
    keep_stages_ready(c)
    if not dialog:
        trip_marks.draw_reach(c, display, pointing)
    c.ambient(sea_life.draw_water)
    board.draw_features(c, view)
    if view.players < len(NAME_TAGS):
        board.draw_legend(c)
    draw_name_tags(c, view, seats)
    x, y = display.stances[mover].at
    c.glow((x, y - 16), 92, 84, palette.LIT, 0.8)
    figures.draw_figures(c, display, seats)
    c.ambient(sea_life.draw_gulls)
    c.new_layer(modal=bool(dialog or display.fight) or view.phase is Phase.OVER)
    if display.fight:
        draw_fight(c, view, seats, display.fight)
    elif dialog:
        c.veil(alpha=0.45)
        draw_dialog(c, display, seats, play, pick_attack)
    elif view.phase is Phase.OVER:
        draw_final_scores(c, view, seats, display.scores_counted)
    else:
        trip_marks.draw_marks(c, display, seats, pointing)
        if at := pointing.dragged_to:
            held = display.stances[mover]._replace(at=(at[0], at[1] + 20))
            figures.draw_figure(c, mover, held, seats, 0.85)
    c.new_layer()
    draw_side_panel(c, view, seats, play if display.is_choosing else None)
