"""The chain as a strip of film, with a timeline under it that shows the whole video."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Final, NamedTuple

from pygame import Surface

from game.match.record import Seat
from game.rules.clip.cards import Use
from game.rules.clip.decks import IDEAS
from game.rules.clip.video import Shot, Video
from game.tables.cards import Card, Look, Pose
from game.tables.clip import faces, layout, look, wording
from game.tables.clip.layout import FILM, FRAME_PITCH, FRAMES_IN_SIGHT, TIMELINE
from game.tables.clip.look import PLAIN, QUIET, TITLE, USE_COLOURS
from game.text import Text, say
from game.ui import art, palette, widgets
from game.ui.cache import PICTURES
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control
from game.ui.geometry import Box, Point, clamp, polar
from game.ui.motion import Motion

_NOBODY: Final = "#8A80C8"
_WINDING_RATE: Final = 14
_BEND: Final = 14
_BAR_PITCH: Final = 7


class Opening(NamedTuple):
    """The empty frame at the end of the chain, and what would fill it."""

    idea: str = ""
    verdict: str = ""
    tip: Text = ""
    is_wild: bool = False
    play: Callable[[], object] | None = None


class Film:
    def __init__(self, seats: Sequence[Seat]) -> None:
        self._seats = seats
        self.first = 0.0
        """The place that shows in the leftmost frame."""
        self.lit: tuple[int, ...] = ()
        self.alpha = 1.0
        self._wanted = 0.0
        self._last_first = 0
        self._is_gliding = False

    def load(self, video: Video, *, is_open: bool) -> None:
        """Show the end of the chain, unless a person has wound this same chain back."""
        last_first = layout.last_first(len(video.shots), is_open=is_open)
        if last_first != self._last_first:
            self.first = self._wanted = self._last_first = last_first
        self.lit, self.alpha, self._is_gliding = (), 1.0, False

    def wind(self, to: float, seconds: float = 0.3) -> Motion:
        start = self.first

        def turn(t: float) -> None:
            self.first = self._wanted = start + (to - start) * t

        return Motion(seconds if to != start else 0, update=turn)

    def update(self, seconds: float) -> bool:
        self._is_gliding, gap = True, self._wanted - self.first
        step = gap * (1 - math.exp(-_WINDING_RATE * seconds))
        self.first = self._wanted if abs(gap) < 0.005 else self.first + step
        return bool(gap)

    def pose(self, place: int) -> Pose:
        return Pose(layout.shot(place, self.first).centre)

    def spot(self, video: Video, place: int) -> Point:
        """Where a shot can be seen: in its frame, or else on the timeline."""
        at = self.pose(place).at
        return at if FILM.holds(at) else _segment(place, len(video.shots)).centre

    def draw(self, c: Canvas, video: Video, opening: Opening | None) -> None:
        strip = FILM._replace(x=c.bounds.x, w=FILM.right + 40 - c.bounds.x)
        c.control(Control("film", FILM, "The chain", scroll=self._nudge, focusable=False))
        start = math.floor(self.first + (strip.x - 20) / FRAME_PITCH)
        places = range(start, math.ceil(self.first) + FRAMES_IN_SIGHT + 1)
        with c.clipped(strip):
            for place in places:
                c.blit(_blank_frame(c), (layout.shot(place, self.first).cx + 8, FILM.cy))
        with c.clipped(strip._replace(w=strip.w - 40)):
            if opening and video.shots:
                self._draw_opening(c, video, opening)
            filled = [place for place in places if 0 <= place < len(video.shots)]
            for place in filled if self.alpha == 1 else ():
                self._draw_links(c, video, place)
            for place in filled:
                self._draw_shot(c, video, place)
        self._draw_timeline(c, video, strip.x)
        self._draw_arrows(c)

    def _draw_shot(self, c: Canvas, video: Video, place: int) -> None:
        shot, box = video.shots[place], layout.shot(place, self.first)
        if box.x - 30 > FILM.right or box.right + 30 < c.bounds.x:
            return
        owner = None if shot.owner is None else self._seats[shot.owner]
        credit = owner.name if owner else "Wiped out" if place else "Starter"
        label = f"Clip {place + 1}, {credit}: {wording.idea_text(IDEAS[shot.idea])}"
        if box.overlaps(FILM):
            zoom, tip = faces.close_up(faces.large_idea(shot.idea)), _worth(video, shot)
            c.control(
                Control(f"shot:{shot.idea}", _whole(box), label, tip=tip, zoom=zoom, radius=16)
            )
        resting = Look.DIMMED if place and not owner else Look.PLAIN
        appearance = Look.SELECTED if place in self.lit else resting
        face_of(video, place).draw(c, Pose(box.centre), appearance, alpha=self.alpha)
        row = Box(box.x + 6, box.bottom + 3, box.w - 12, 26)
        style = QUIET.but(colour=look.WHITE) if owner else QUIET
        used = c.text(credit, row, style, "centre", may_cut=True, alpha=self.alpha)
        if owner:
            widgets.emblem(c, owner.colour, (used.x - 18, row.cy), 22, self.alpha)
        if shot.owner == video.star:
            c.sprite("clip/on-camera", (used.right + 20, row.cy), 0.32, alpha=self.alpha)

    def _draw_links(self, c: Canvas, video: Video, place: int) -> None:
        shot = video.shots[place]
        for use in shot.links:
            ports = IDEAS[video.shots[place - 1].idea].right, IDEAS[shot.idea].top
            self._draw_wire(c, place, use, ports[0].index(use), ports[1].index(use))

    def _draw_wire(self, c: Canvas, place: int, use: Use, right: int, top: int) -> None:
        box = layout.shot(place, self.first).part(-100, -44, 264, 160)
        c.cached_layer(("wire", use, right, top), box, partial(_paint_wire, use, right, top))

    def _draw_opening(self, c: Canvas, video: Video, opening: Opening) -> None:
        place, loose = len(video.shots), video.loose_end
        box, colour = layout.shot(place, self.first), USE_COLOURS[loose[0]]
        needs = "Any idea" if opening.is_wild else wording.uses(loose)
        if not box.overlaps(FILM):
            return
        label = f"The next clip needs {needs}"
        touch = c.control(
            Control("next", _whole(box), label, opening.play, tip=opening.tip, radius=16)
        )
        c.box(box, colour, 16, alpha=0.25 if touch.active and opening.play else 0.1)
        c.box(box, None, 16, edge=colour, width=3, dash=11)
        for index, use in enumerate(loose):
            self._draw_wire(c, place, use, index, index)
        for index, use in enumerate(loose):
            x, y = faces.top_port(index)
            look.use_icon(c, use, (box.x + x, box.y + y), lit=True)
        middle = box.cx, box.y + 84
        if opening.idea:
            look.sticker(c, IDEAS[opening.idea], middle, 76, -6)
        else:
            c.box(Box.around(middle, 56, 9), colour, 4)
            c.box(Box.around(middle, 9, 56), colour, 4)
        c.text("Next clip needs", box.part(6, 136, box.w - 12, 28), PLAIN, "centre")
        style = TITLE.but(30 if len(loose) == 1 else 26, palette.lighter(colour, 0.3))
        c.paragraph(needs, box.part(6, 166, box.w - 12, 66), style, "centre", middle=True)
        row = Box(box.x - 26, box.bottom + 3, box.w + 52, 26)
        c.text(opening.verdict, row, QUIET.but(colour=palette.GOLD), "centre")

    def _draw_timeline(self, c: Canvas, video: Video, left: float) -> None:
        count = len(video.shots)
        c.veil("#0A0620", 1, TIMELINE._replace(x=left, w=TIMELINE.right + 40 - left))
        for place, shot in enumerate(video.shots):
            colour = None if shot.owner is None else self._seats[shot.owner].colour
            _draw_sound(c, shot.idea, colour, _segment(place, count), self.alpha)
        for place in self.lit:
            c.box(_segment(place, count), None, 8, edge=palette.HOT, width=3)
        if not self._last_first:
            return

        def slide(pointer: Point) -> None:
            self._look_at((pointer[0] - TIMELINE.x) / _segment(0, count).w - FRAMES_IN_SIGHT / 2)

        c.control(Control("timeline", TIMELINE, "Wind the film", slide=slide, focusable=False))
        window = _segment(self.first, count)
        c.box(window._replace(w=window.w * FRAMES_IN_SIGHT), None, 8, edge=look.CYAN, width=2.5)

    def _draw_arrows(self, c: Canvas) -> None:
        arrows = (
            ("Earlier clips", "clip/arrow-back", "[", -1, FILM.x + 26, self._wanted > 0),
            ("Later clips", "clip/arrow", "]", 1, FILM.right - 22, self._wanted < self._last_first),
        )
        for label, icon, key, direction, x, is_offered in arrows:
            if is_offered:
                press = partial(self._nudge, direction * (FRAMES_IN_SIGHT - 2))
                action = widgets.Action(label, press, key, icon=icon, tip=f"{label} (key {key})")
                widgets.round_button(c, action, (x, FILM.bottom - 96), 22)

    def _nudge(self, frames: float) -> None:
        self._look_at(round(self._wanted + frames))

    def _look_at(self, first: float) -> None:
        self._wanted = clamp(first, 0, self._last_first)
        if not self._is_gliding:
            self.first = self._wanted


def face_of(video: Video, place: int) -> Card:
    shot, is_last = video.shots[place], place == len(video.shots) - 1
    onward = video.loose_end if is_last else video.shots[place + 1].links
    marks = faces.marks_in(video, shot.idea, shot.boosted)
    return faces.idea(shot.idea, marks._replace(lit_top=shot.links, lit_right=onward))


def worth_in_words(video: Video, idea: str, boosted: bool) -> Text:
    """The sum behind an idea's hits, if there is more to it than what is printed."""
    marks, hits = faces.marks_in(video, idea, boosted), IDEAS[idea].hits
    if marks.banned:
        return say("Banned: it scores **nothing** in this video.")
    if marks.doubled:
        return say("Doubled: {hits:,} × 2 = **{twice:,}**.", hits=hits, twice=2 * hits)
    return ""


def _worth(video: Video, shot: Shot) -> Text:
    if shot.owner is None:
        return "Nobody owns it, so it scores for nobody."
    return worth_in_words(video, shot.idea, shot.boosted)


def _blank_frame(c: Canvas) -> Surface:
    """Without an alpha channel, since it covers a third of the window."""
    size = c.to_size(*art.sprite_box("clip/frame")[2:])

    def make() -> Surface:
        frame = Surface(size)
        frame.blit(art.load_sprite("clip/frame", size))
        return frame

    return PICTURES.get(("clip frame", size), make)


def _whole(card: Box) -> Box:
    """A card with its uses and the line under it."""
    return card.inset(-16, -22)


def _segment(place: float, shots: int) -> Box:
    w = (TIMELINE.w - 24) / max(FRAMES_IN_SIGHT, shots + 1)
    return Box(TIMELINE.x + 12 + place * w, TIMELINE.y + 1, w, TIMELINE.h - 2)


@cached_draw
def _draw_sound(c: Canvas, idea: str, colour: int | None, box: Box, alpha: float) -> None:
    """A shot's sound, as loud as its Wince, after its owner's emblem."""

    def paint(p: Canvas) -> None:
        noise, tint = Random(idea), _NOBODY if colour is None else palette.SEAT_COLOURS[colour]
        for x in range(3, round(p.bounds.w), _BAR_PITCH):
            height = 4 + 2 * round(noise.random() * (2 + IDEAS[idea].wince))
            p.box(Box.around((x, p.bounds.cy), 3.5, height), tint, 1.5)

    left = box.x + (5 if colour is None else 29)
    shown = box._replace(x=left, w=_BAR_PITCH * ((box.right - 3 - left) // _BAR_PITCH))
    if colour is not None:
        widgets.emblem(c, colour, (box.x + 16, box.cy), 20, alpha)
    # Painted at its widest and cut short, so that a longer chain needs no new pictures.
    with c.clipped(shown):
        c.cached_layer(
            ("clip sound", idea, colour), shown._replace(w=_segment(0, 0).w), paint, alpha=alpha
        )


def _paint_wire(use: Use, right: int, top: int, c: Canvas) -> None:
    """From a right use to a top use of the next card, whose corner is at (100, 44)."""
    start = 100 + faces.right_port(right)[0] - FRAME_PITCH, 44 + faces.right_port(right)[1]
    end = 100 + faces.top_port(top)[0], 44 + faces.top_port(top)[1]
    # A wire to a later use goes over the top of the earlier ones.
    x, y = 50 + 18 * right, 13 if top else end[1]
    points = [start, *_bend((x - _BEND, start[1] - _BEND), 90, 0)]
    points += _bend((x + _BEND, y + _BEND), 180, 270)
    points += [*_bend((end[0] - _BEND, y + _BEND), 270, 360), end] if top else [end]
    colour = USE_COLOURS[use]
    for tint, width, alpha in ((colour, 18, 0.15), (colour, 12, 0.25), (colour, 7, 1)):
        c.line(points, tint, width, alpha=alpha)
    c.line(points, look.WHITE, 2.4)


def _bend(centre: Point, start: float, end: float) -> list[Point]:
    return [polar(centre, _BEND, start + (end - start) * step / 6) for step in range(7)]
