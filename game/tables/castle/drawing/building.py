"""Draws one castle: what stands, what is only planned, and what the chapel forbids."""

from typing import Final, NamedTuple

from game.rules.castle.pieces import (
    BIT,
    LEVEL,
    STOREY_OF,
    STOREYS,
    CardSet,
    Storey,
    buildable,
    is_level_card,
)
from game.rules.castle.view import CastleView
from game.tables.castle import layout, words
from game.tables.castle.layout import (
    CEILINGS,
    CHAPELS,
    EXTENT,
    MAUSOLEUM,
    ROOMS,
    SLOTS,
    VIOLET,
    Plot,
)
from game.text import signed
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Zoom
from game.ui.fonts import Face
from game.ui.geometry import Box
from game.ui.typeset import Style

_PLANNED: Final = Style(22, layout.BLUEPRINT, Face.REGULAR)
_READY: Final = Style(22, palette.LIT, Face.SEMIBOLD)
_GAIN: Final = Style(28, palette.INK, Face.BOLD)


class Castle(NamedTuple):
    """All that a castle's picture depends on."""

    built: CardSet
    colour: int
    ceiling: int
    chapel_level: int | None
    has_mausoleum: bool
    ready: tuple[str, ...] = ()
    """The cards that could be built from the hand, whose places are lit."""
    has_labels: bool = True

    @classmethod
    def of(cls, view: CastleView, seat: int, colour: int) -> "Castle":
        level = view.chapel.level if view.chapel and view.chapel.seat == seat else None
        return cls(view.castles[seat], colour, view.ceiling, level, view.mausoleum == seat)

    def draw(self, c: Canvas, plot: Plot) -> None:
        self._draw_in(c, plot.place(EXTENT))

    def zoom(self) -> Zoom:
        def draw(c: Canvas, box: Box) -> None:
            c.box(box, layout.ZOOM_SKY, 18, edge=palette.BRASS)
            self._draw_in(c, box)

        return Zoom(EXTENT.w, EXTENT.h, draw)

    def _draw_in(self, c: Canvas, box: Box) -> None:
        scale = box.w / EXTENT.w

        def paint(p: Canvas) -> None:
            inner = p.magnified(scale, (-EXTENT.x * scale, -EXTENT.y * scale))
            inner.text_size = c.text_size
            with inner.enlarged():
                self._paint(inner, is_near=scale >= 1)

        c.cached_layer(("castle", self, c.text_size), box, paint)

    def _paint(self, c: Canvas, is_near: bool) -> None:
        fitting = buildable(self.built, self.ceiling)
        for storey in STOREYS:
            if not self.built & BIT[storey.card]:
                alpha = 1 if fitting & BIT[storey.card] else 0.55
                is_locked = storey.level > self.ceiling
                c.sprite(f"castle/plan-{storey.card}", alpha=0.25 if is_locked else alpha)
        for storey in STOREYS:
            if self.built & BIT[storey.card]:
                c.sprite(floor_sprite(storey, self.colour))
            elif storey.card in self.ready:
                c.sprite(f"castle/lit-{storey.card}")
        for room in ROOMS:
            self._paint_room(c, room, is_near)
        if self.ceiling in CEILINGS:
            _paint_ceiling(c, CEILINGS[self.ceiling])
        if self.chapel_level:
            c.sprite("castle/chapel", CHAPELS[self.chapel_level])
        if self.has_mausoleum:
            c.sprite("castle/mausoleum", MAUSOLEUM)

    def _paint_room(self, c: Canvas, room: str, is_near: bool) -> None:
        box, floor = ROOMS[room], STOREY_OF[room].card
        is_open = self.built & BIT[floor] or floor in self.ready
        if self.built & BIT[room]:
            c.sprite(f"castle/room-{room}", (box.x, box.y))
        elif LEVEL[room] > self.ceiling:
            c.sprite("castle/padlock", box.centre, 1 if is_near else 1.3, alpha=0.85)
        elif is_open and is_near and self.has_labels:
            if room in self.ready:
                c.sprite("castle/lit-room", (box.x, box.y))
            style = _READY if room in self.ready else _PLANNED
            c.paragraph(words.name(room), box.inset(5, 3), style, "centre", middle=True)


def floor_sprite(storey: Storey, colour: int) -> str:
    """Every floor above the cellar has banners in its owner's colour."""
    return f"castle/floor-{storey.card}" + (f"-{colour}" if storey.level > 1 else "")


def draw_gain(c: Canvas, plot: Plot, card: str) -> None:
    """Mark the place where a card would go with what it would score."""
    slot = plot.place(SLOTS[card])
    at = (slot.cx, slot.y - 22) if is_level_card(card) else (slot.right + 6, slot.y - 6)
    badge = Box.around(at, 58, 38)
    widgets.halo(c, badge, badge.h / 2, 0.6)
    c.box(badge, palette.BRASS_FILL, badge.h / 2)
    c.text(signed(LEVEL[card]), badge, _GAIN, "centre")


def _paint_ceiling(c: Canvas, y: float) -> None:
    beam = Box.around((0, y), 672, 7)
    c.shadow(beam.inset(-5), 8, 7, layout.CEILING_GLOW, 0.95)
    c.box(beam, (palette.WHITE, VIOLET), 3.5)
    for x in (beam.x, beam.right):
        c.circle((x, y), 22, layout.PADLOCK_DISC, edge=VIOLET, width=3)
        c.sprite("castle/padlock", (x, y + 1), 0.75)
