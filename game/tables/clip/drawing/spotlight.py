"""A flip at centre stage: the Guess What, the star, and the ideas that they stand to lose."""

from typing import Final

from game.tables.cards import Look, Pose
from game.tables.clip import layout
from game.tables.clip.display import Display, Spotlight
from game.tables.clip.faces.guess_whats import draw_slot
from game.tables.clip.faces.ideas import shot_face
from game.tables.clip.faces.performer import draw_performer
from game.tables.clip.layout import BOLD, PLAIN, RED, SOFT, TITLE, VOID
from game.text import tr
from game.ui.canvas import Canvas
from game.ui.geometry import Box

_STAR: Final = Box(130, 160, 440, 580)
_STAKES: Final = Box(1350, 150, 480, 640)
_MOST_STAKES: Final = 4


def draw_spotlight(c: Canvas, display: Display, spotlight: Spotlight) -> None:
    c.new_layer(modal=True)
    c.veil(VOID, 0.88)
    c.glow(_STAR.centre, 330, 380, layout.VIOLET, 0.9)
    star = display.seats[display.view.video.star]
    draw_performer(c, star, spotlight.stance, Pose((_STAR.cx, _STAR.y + 230)))
    badge = Box.around((_STAR.cx, _STAR.bottom - 100), 220, 44)
    c.box(badge, RED, 22)
    c.sprite("clip/camera", (badge.x + 34, badge.cy))
    c.text(tr("On camera"), badge.part(62, 0, 146, badge.h), BOLD.but(28))
    name = _STAR.part(0, _STAR.h - 64, _STAR.w, 60)
    c.text(star.name, name, TITLE.but(48), "centre", may_cut=True)
    _draw_stakes(c, display)
    if spotlight.card:
        draw_slot(c, display.view.decks, spotlight.card, layout.CENTRE_STAGE)


def _draw_stakes(c: Canvas, display: Display) -> None:
    """The star's latest ideas. Those that an outcome asks about come first, and are lit."""
    video, lit = display.view.video, display.film.lit
    owned = sorted(video.owned(video.star), key=lambda place: place in lit)[-_MOST_STAKES:]
    rows = (len(owned) + 1) // 2
    top = _STAKES.cy - 140 * rows
    if not owned:
        note = tr("The star has no ideas to lose.")
        c.paragraph(note, _STAKES.inset(60), PLAIN.but(32, SOFT), "centre", middle=True)
        return
    c.text(tr("The star’s ideas"), Box(_STAKES.x, top - 60, _STAKES.w, 44), TITLE.but(34), "centre")
    for index, place in enumerate(sorted(owned)):
        is_alone = index == len(owned) - 1 and index % 2 == 0
        x = _STAKES.cx + (0 if is_alone else 124 if index % 2 else -124)
        look = Look.SELECTED if place in lit else Look.PLAIN
        shot_face(video, place).draw(c, Pose((x, top + 150 + 284 * (index // 2))), look)
