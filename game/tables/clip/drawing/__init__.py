"""Draws a `Display`, and offers its controls. Nothing here changes it."""

from game.rules.clip.phases import Phase
from game.tables.clip.display import Display
from game.tables.clip.drawing.film import draw_film
from game.tables.clip.drawing.hands import draw_hands
from game.tables.clip.drawing.meters import draw_legend, draw_meters
from game.tables.clip.drawing.panels import draw_finale, draw_passing_note, draw_playback, draw_vow
from game.tables.clip.drawing.piles import draw_guess_what, draw_idea_piles
from game.tables.clip.drawing.plaques import draw_plaques
from game.tables.clip.selection import Selection
from game.ui.canvas import Canvas


def draw_table(c: Canvas, display: Display, selection: Selection | None) -> None:
    """There is a `selection` only while a person is choosing."""
    view = display.view
    c.backdrop("clip/backdrop")
    draw_film(c, display, selection)
    draw_meters(c, view, display.odds)
    draw_guess_what(c, display)
    draw_plaques(c, display, selection)
    if view.phase is Phase.VOW:
        draw_vow(c, display)
    elif display.playback:
        draw_playback(c, display.playback)
    elif view.ending:
        draw_finale(c, display)
    else:
        draw_legend(c, view.video.loose_end)
        draw_idea_piles(c, view, selection)
        if selection and display.is_passing:
            draw_passing_note(c, display)
        c.new_layer()
        draw_hands(c, display, selection)
