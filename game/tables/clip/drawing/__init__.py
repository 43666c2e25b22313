"""Draws a `Display`, and offers its controls. Nothing here changes it."""

from game.rules.clip.phases import Phase
from game.tables.clip.display import Display
from game.tables.clip.drawing.film import draw_film
from game.tables.clip.drawing.hands import draw_hands
from game.tables.clip.drawing.meters import draw_legend, draw_meters
from game.tables.clip.drawing.panels import draw_finale, draw_passing_note, draw_vow
from game.tables.clip.drawing.piles import draw_guess_what, draw_idea_piles
from game.tables.clip.drawing.plaques import draw_plaques
from game.tables.clip.drawing.scenery import likes
from game.tables.clip.drawing.spotlight import draw_spotlight
from game.tables.clip.drawing.video.player import draw_player
from game.tables.clip.layout import FILM
from game.tables.clip.selection import Selection
from game.ui.canvas import Canvas, cached_draw


def draw_table(c: Canvas, display: Display, selection: Selection | None) -> None:
    """There is a `selection` only while a person is choosing."""
    if playback := display.playback:
        draw_player(c, playback, display.seats, display.show_scene if playback.has_ended else None)
        return
    view = display.view
    _draw_backdrop(c)
    draw_film(c, display, selection)
    if display.is_filming:
        c.ambient(likes)
    draw_meters(c, view)
    draw_guess_what(c, display, selection)
    draw_plaques(c, display, selection)
    if view.phase is Phase.VOW:
        draw_vow(c, display)
    elif view.ending:
        draw_finale(c, display)
    else:
        draw_legend(c, view.video.loose_end)
        draw_idea_piles(c, view, selection)
        if selection and display.is_passing:
            draw_passing_note(c, display)
        c.new_layer()
        draw_hands(c, display, selection)
    if display.spotlight:
        draw_spotlight(c, display, display.spotlight)


@cached_draw
def _draw_backdrop(c: Canvas) -> None:
    """Above, below and beside the film, which is opaque and is repainted whenever it scrolls."""
    whole, film = c.bounds.inset(-4), FILM.inset(4)
    for part in (
        whole._replace(h=film.y - whole.y),
        whole._replace(y=film.bottom),
        film._replace(x=film.right, w=whole.w),
    ):
        with c.clipped(part):
            c.backdrop("clip/backdrop")
