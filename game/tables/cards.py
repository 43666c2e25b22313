"""Playing cards of any game: their looks, piles and hands, and how they move."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from functools import partial
from typing import Final, NamedTuple

import pygame

from game.text import Text, tr
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control, ControlState, Zoom
from game.ui.geometry import Box, Point, between, lerp
from game.ui.motion import Motion, together, with_prewarming
from game.ui.typeset import LABEL

_MARGIN: Final = 30
_DIMMING: Final = "#A29CAC"
_PAPER: Final = "#D9CBAA"
_PAPER_EDGE: Final = "#6E5F46"
_HOVER_LIFT: Final = 12
_SELECTED_LIFT: Final = 20
_DRAGGED_SCALE: Final = 0.8
_GLIDE_RATE: Final = 22


class Look(Enum):
    PLAIN = auto()
    LIT = auto()
    DIMMED = auto()
    SELECTED = auto()


class Pose(NamedTuple):
    at: Point
    """The card's centre."""
    scale: float = 1.0
    angle: float = 0

    def towards(self, end: "Pose", t: float, lift: float = 0) -> "Pose":
        at = between(self.at, end.at, t, lift)
        return Pose(at, lerp(self.scale, end.scale, t), lerp(self.angle, end.angle, t))


@dataclass(frozen=True, slots=True)
class Card:
    """One side of a card, painted once and kept."""

    key: Hashable
    """Holds all that `paint` depends on."""
    w: float
    h: float
    paint: Callable[[Canvas], object]
    """Fills its canvas's `bounds`. Badges may stand out from those by up to 30 units.

    That canvas has the player's `text_size`.
    """
    radius: float = 14

    def draw(
        self, c: Canvas, pose: Pose, look: Look = Look.PLAIN, squash: float = 1, alpha: float = 1
    ) -> None:
        """Scales go in steps of 0.05, so that a moving card needs few pictures."""
        c.cached_layer(
            ("card", self.key, look, c.text_size),
            Box.around(pose.at, self.w, self.h).inset(-_MARGIN),
            lambda p: self._paint(p, look, c.text_size),
            scale=round(pose.scale * 20) / 20,
            angle=pose.angle,
            squash=round(squash, 1),
            alpha=alpha,
        )

    def draw_large(self, c: Canvas, box: Box) -> None:
        """Painted afresh at the box's size, where `draw` would stretch the small picture."""
        self.draw(c.magnified(box.w / self.w, box.centre), Pose((0, 0)))

    def zoom(self, times: float = 1.8) -> Zoom:
        return Zoom(self.w * times, self.h * times, self.draw_large)

    def box(self, pose: Pose) -> Box:
        return Box.around(pose.at, self.w * pose.scale, self.h * pose.scale)

    def _paint(self, p: Canvas, look: Look, text_size: float) -> None:
        face = p.magnified(1, (_MARGIN, _MARGIN))
        face.bounds, face.text_size = Box(0, 0, self.w, self.h), text_size
        face.shadow(face.bounds.moved(0, 5), self.radius, 6)
        if look in (Look.LIT, Look.SELECTED):
            widgets.halo(face, face.bounds, self.radius, 1)
            face.box(face.bounds.inset(-3), palette.HOT, self.radius + 3)
        if look is Look.SELECTED:
            face.box(face.bounds.inset(-7), palette.HOT, self.radius + 7, edge=palette.WHITE)
        self.paint(face)
        if look is Look.DIMMED:
            p.finish().fill(_DIMMING, special_flags=pygame.BLEND_RGB_MULT)


def pile(
    c: Canvas,
    control: Control,
    top: Card | None,
    count: int,
    title: str,
    look: Look = Look.PLAIN,
) -> None:
    """A stack in its control's box, as thick as its count suggests, over a label such as "Deck 20".

    With no cards, it is an outline.
    """
    box, touch = control.box, c.control(control)
    if top and count:
        scale, depth = box.w / top.w, min(3, math.ceil((count - 1) / 8))
        for layer in range(depth, 0, -1):
            c.box(box.moved(3 * layer, 3 * layer), _PAPER, top.radius * scale, edge=_PAPER_EDGE)
        lift = _HOVER_LIFT / 2 if touch.active and control.is_live else 0
        top.draw(c, Pose((box.cx, box.cy - lift), scale), look)
    else:
        rim = palette.LIT if look in (Look.LIT, Look.SELECTED) else palette.MUTED
        c.box(box, palette.WELL, control.radius, edge=rim, dash=9, alpha=0.55)
    widgets.pill(
        c, tr("{title} {count}", title=title, count=count), (box.cx, box.bottom - 8), LABEL.but(22)
    )


def fly(
    card: Card,
    start: Pose,
    end: Pose,
    seconds: float = 0.35,
    *,
    lift: float = 40,
    turns_from: Card | None = None,
) -> Motion:
    """A card on its way, turning over if it `turns_from` another side. It is gone at the end."""

    def draw(c: Canvas, t: float) -> None:
        side = turns_from if turns_from and t < 0.5 else card
        squash = max(0.1, abs(math.cos(math.pi * t))) if turns_from else 1
        side.draw(c, start.towards(end, t, lift), squash=squash)

    motion = Motion(seconds, draw)
    return with_prewarming(motion, lambda c: card.draw(c, Pose(end.at))) if turns_from else motion


def flip(back: Card, face: Card, pose: Pose, seconds: float = 0.3) -> Motion:
    return fly(face, pose, pose, seconds, lift=16, turns_from=back)


def linger(card: Card, pose: Pose, seconds: float, look: Look = Look.PLAIN) -> Motion:
    """A card held still between two flights, so that it can be read."""
    return Motion(seconds, lambda c, _t: card.draw(c, pose, look))


@dataclass(frozen=True, slots=True)
class Held:
    """A card in a hand: how it looks just now, and what its `Control` does."""

    card: Card
    label: Text
    look: Look = Look.PLAIN
    press: Callable[[], object] | None = None
    _: KW_ONLY
    key: str = ""
    tip: Text = ""
    why_not: Text = ""
    on_drag: Callable[[Point | None], object] | None = None
    """Is told where the card is being dragged, and None once it is let go."""
    drop: Callable[[Point], object] | None = None
    on_focus: Callable[[], object] | None = None
    zoom: Zoom | None = None
    """In place of the card's own."""


class Hand:
    """A row of cards, which overlap when crowded. Each is known by the id of its control.

    Make it once, call `hold` from the table's `settle` and `update` from its `update`.
    """

    def __init__(
        self, box: Box, card_width: float, *, gap: float = 8, fan: float = 0, zooms: bool = True
    ) -> None:
        """`box` is as tall as a card, and `fan` is the slant of the outermost ones, in degrees."""
        self.box = box
        """It may be changed: the cards move at the next `hold` or `sort`."""
        self._card_width, self._gap, self._fan = card_width, gap, fan
        self._zooms = zooms
        """False for cards that are large enough as they lie."""
        self._homes: dict[str, Pose] = {}
        """Where each card lies when it is left alone."""
        self._wanted: dict[str, Pose] = {}
        """Where hovering, selecting or dragging puts it."""
        self._shown: dict[str, Pose] = {}
        """How far it has glided on the way there."""
        self._is_gliding = False
        self.dragged: tuple[str, Point] | None = None
        """The card that is being dragged, and the pointer."""

    def places(self, count: int) -> list[Pose]:
        box, middle = self.box, (count - 1) / 2
        step = min(self._card_width + self._gap, (box.w - self._card_width) / max(1, count - 1))
        poses = []
        for index in range(count):
            side = (index - middle) / max(2, middle)
            at = box.cx + (index - middle) * step, box.cy + 2.5 * self._fan * side**2
            poses.append(Pose(at, 1, self._fan * side))
        return poses

    def hold(self, ids: Sequence[str]) -> None:
        """Lay these out at once, from left to right."""
        self._homes = dict(zip(ids, self.places(len(ids)), strict=True))
        self._shown = {card_id: self._shown[card_id] for card_id in ids if card_id in self._shown}
        self._wanted, self._is_gliding, self.dragged = {}, False, None

    def take(self, card_id: str) -> Pose:
        """Remove a card, leaving a gap, and say where it was last seen, even in mid-drag."""
        home = self._homes.pop(card_id)
        return self._shown.get(card_id, home)

    def sort(self, ids: Sequence[str], seconds: float = 0.25) -> Motion:
        """Slide the cards into this order. For one that is not held yet, a gap opens."""
        starts, ends = dict(self._homes), dict(zip(ids, self.places(len(ids)), strict=True))

        def slide(t: float) -> None:
            for card_id in starts.keys() & ends.keys():
                self._homes[card_id] = starts[card_id].towards(ends[card_id], t)

        return Motion(seconds, update=slide)

    def deal(
        self,
        card_id: str,
        card: Card,
        start: Pose,
        ids: Sequence[str],
        seconds: float = 0.35,
        *,
        turns_from: Card | None = None,
    ) -> Motion:
        """Fly a card in while the others make room. `ids` is the whole hand afterwards."""
        end = self.places(len(ids))[ids.index(card_id)]
        flight = fly(card, start, end, seconds, turns_from=turns_from)

        def land(t: float) -> None:
            if t >= 1:
                self._homes[card_id] = end

        return together(self.sort(ids, seconds), Motion(seconds, flight.draw, land))

    def update(self, seconds: float) -> bool:
        """Let lifted and dropped cards glide. True while one does."""
        self._is_gliding = True
        moving = [key for key, pose in self._wanted.items() if self._shown[key] != pose]
        for card_id in moving:
            wanted = self._wanted[card_id]
            pose = self._shown[card_id].towards(wanted, 1 - math.exp(-_GLIDE_RATE * seconds))
            self._shown[card_id] = wanted if math.dist(pose.at, wanted.at) < 1 else pose
        return bool(moving)

    def draw(self, c: Canvas, describe: Callable[[str], Held]) -> None:
        """Draw it after whatever a card may be dragged over."""
        order = sorted(self._homes, key=lambda card_id: self._homes[card_id].at[0])
        stack = []
        for card_id, following in zip(order, [*order[1:], None], strict=False):
            held, home = describe(card_id), self._homes[card_id]
            box = held.card.box(home)
            if following:
                box = box._replace(w=min(box.w, self._homes[following].at[0] - home.at[0]))
            touch = c.control(self._control(card_id, box, held))
            depth = bool(touch.dragged_to), touch.active, _lift(held, touch)
            stack.append((depth, held, self._pose(card_id, held, touch)))
        for _, held, pose in sorted(stack, key=lambda entry: entry[0]):
            held.card.draw(c, pose, held.look)

    def _control(self, card_id: str, box: Box, held: Held) -> Control:
        return Control(
            card_id,
            box,
            held.label,
            held.press,
            key=held.key,
            tip=held.tip,
            why_not=held.why_not,
            zoom=(held.zoom or held.card.zoom()) if self._zooms else None,
            radius=held.card.radius,
            on_focus=held.on_focus,
            on_touch=partial(self._follow_touch, card_id, held),
            drop=held.drop,
        )

    def _pose(self, card_id: str, held: Held, touch: ControlState) -> Pose:
        target = _target(self._homes[card_id], held, touch)
        is_gliding = self._is_gliding and not touch.dragged_to
        return self._shown.get(card_id, target) if is_gliding else target

    def _follow_touch(self, card_id: str, held: Held, touch: ControlState) -> None:
        if card_id not in self._homes:  # It has left the hand since the last frame.
            return
        self._shown[card_id] = self._pose(card_id, held, touch)
        self._wanted[card_id] = _target(self._homes[card_id], held, touch)
        if touch.dragged_to or (self.dragged and self.dragged[0] == card_id):
            self.dragged = (card_id, touch.dragged_to) if touch.dragged_to else None
            if held.on_drag:
                held.on_drag(touch.dragged_to)


def _lift(held: Held, touch: ControlState) -> float:
    return _SELECTED_LIFT if held.look is Look.SELECTED else _HOVER_LIFT * touch.active


def _target(home: Pose, held: Held, touch: ControlState) -> Pose:
    if touch.dragged_to:
        return Pose(touch.dragged_to, _DRAGGED_SCALE)
    return home._replace(at=(home.at[0], home.at[1] - _lift(held, touch)))
