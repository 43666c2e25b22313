"""One frame being drawn: shapes and pictures, text that fits its box, and the controls on offer."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial, wraps
from typing import Any, Concatenate, Final, NamedTuple, ParamSpec, TypeVar, cast
from weakref import WeakKeyDictionary

import pygame
from pygame import Rect, Surface

from game.text import Text
from game.text.direction import without_isolates
from game.ui import shapes, typeset
from game.ui.art import blank
from game.ui.cache import PICTURES, POSES, check_time, note_progress
from game.ui.controls import Control, ControlState
from game.ui.focus import Focus
from game.ui.geometry import SCREEN, Box, Point
from game.ui.painter import Painter, turned
from game.ui.stamps import Area, Stamp
from game.ui.typeset import BODY, Align, Style, TextLayout

_UNBOUNDED: Final = 100_000
_CUT_IN_LAYER: Final[WeakKeyDictionary[Surface, list[str]]] = WeakKeyDictionary()


class DrawnText(NamedTuple):
    """A text as it was drawn, for the checks that none is hidden by another."""

    text: str
    box: Box
    layer: int


class _RecordedCall(NamedTuple):
    """What one call of a `cached_draw` function added to the frame, and what it returned."""

    stamps: list[Stamp]
    written: list[DrawnText]
    cut: list[str]
    controls: list[Control]
    to_prewarm: "list[Callable[[Canvas], object]]"
    control_states: list[ControlState]
    inner_calls: "dict[Hashable, _RecordedCall]"
    """They are kept with it, so that its unchanged parts are still skipped when it changes."""
    result: Any


class _AmbientPart(NamedTuple):
    """A drawing function of the time, where its stamps lie, and the state that it draws in."""

    draw: "Callable[[Canvas, float], object]"
    stamps: slice
    scale: float
    origin: Point
    clip: Area | None


_P = ParamSpec("_P")
_Result = TypeVar("_Result")


def cached_draw(
    draw: "Callable[Concatenate[Canvas, _P], _Result]",
) -> "Callable[Concatenate[Canvas, _P], _Result]":
    """Skip a drawing function's work when the frame before called it with the same arguments.

    It has to depend on nothing but those, which are immutable, and on the states of the controls
    that it offers. These are offered again as they are, so nothing may change them afterwards.
    """

    @wraps(draw)
    def draw_or_replay(c: "Canvas", /, *args: _P.args, **kwargs: _P.kwargs) -> _Result:
        key = draw, args, *kwargs.items(), c._origin, c._clip, c._text_scale
        recorded = c._previous_calls.get(key)
        if not (recorded and c._replay(recorded)):
            recorded = c._record(partial(draw, c, *args, **kwargs))
        c._calls[key] = recorded
        return cast(_Result, recorded.result)

    return draw_or_replay


class Canvas(Painter):
    def __init__(
        self, surface: Surface, scale: float, origin: Point = (0, 0), focus: Focus | None = None
    ) -> None:
        super().__init__(surface, scale, origin)
        self.focus = focus or Focus()
        self.controls: list[Control] = []
        self.clear_of_tips: list[Box] = []
        """What must stay readable: a tip goes elsewhere if it can."""
        self.written: list[DrawnText] = []
        self.cut: list[str] = []
        """Texts that had to end in an ellipsis although they were not allowed to."""
        self.text_input: Rect | None = None
        """The pixels at which text is being typed, if a field has the focus."""
        self.text_size = 1.0
        """The player's setting. It applies inside `enlarged`."""
        self.reduced_motion = False
        """The player wants no shakes or flashes."""
        self.moods: dict[int, str] = {}
        """By seat colour, for the faces on name plates that are not calm."""
        self.ambient_seconds = 0.0
        self.to_prewarm: list[Callable[[Canvas], object]] = []
        self._ambient_parts: list[_AmbientPart] = []
        self._text_scale = 1.0
        self._layer = 0
        self._calls: dict[Hashable, _RecordedCall] = {}
        self._previous_calls: dict[Hashable, _RecordedCall] = {}

    @classmethod
    def for_window(
        cls,
        surface: Surface,
        focus: Focus | None = None,
        side_room: float = 0,
        foot_room: float = 0,
    ) -> "Canvas":
        """The screen and any room to its right and below it, as large as fit, in the middle."""
        width, height = SCREEN.w + side_room, SCREEN.h + foot_room
        scale = min(surface.width / width, surface.height / height)
        x, y = (surface.width - width * scale) / 2, (surface.height - height * scale) / 2
        return cls(surface, scale, (round(x), round(y)), focus)

    def follow(self, last: "Canvas") -> None:
        """Reuse the last frame's `cached_draw` results, unless its size or settings differ."""
        if last._settings == self._settings:
            self._previous_calls = last._calls

    def offscreen(self) -> "Canvas":
        """An empty canvas like this one, for drawing that will not be shown."""
        other = Canvas(self.surface, self.scale, self._origin)
        other.text_size, other.reduced_motion = self.text_size, self.reduced_motion
        other.moods, other.ambient_seconds = self.moods, self.ambient_seconds
        other.follow(self)
        return other

    def keep_for_next_frame(self, offscreen: "Canvas") -> None:
        """Let the frame that follows this one reuse the other's `cached_draw` results too."""
        offscreen._previous_calls = {}  # It is kept, and must not hold an old frame's pictures.
        if offscreen._settings == self._settings:
            self._calls.update(offscreen._calls)

    def magnified(self, times: float, origin: Point) -> "Canvas":
        """A canvas that adds to this one's picture, measuring from `origin` in larger units."""
        inner = Canvas(self.surface, self.scale * times, self.to_pixel(origin))
        inner.stamps, inner.cut, inner._clip = self.stamps, self.cut, self._clip
        inner.ambient_seconds, inner._ambient_parts = self.ambient_seconds, self._ambient_parts
        return inner

    def ambient(self, draw: "Callable[[Canvas, float], object]") -> None:
        """Draw something that moves at rest, such as water. `draw` is given the time.

        It is called again, alone, whenever the time moves on, so it offers no control or text.
        """
        first = len(self.stamps)
        draw(self, self.ambient_seconds)
        stamps = slice(first, len(self.stamps))
        self._ambient_parts.append(_AmbientPart(draw, stamps, self.scale, self._origin, self._clip))

    def stamps_at(self, ambient_seconds: float) -> list[Stamp] | None:
        """This frame at a later time, without laying it out again. None if nothing in it moves."""
        if not self._ambient_parts:
            return None
        stamps = list(self.stamps)
        for part in reversed(self._ambient_parts):
            c = Canvas(self.surface, part.scale, part.origin)
            c._clip = part.clip
            part.draw(c, ambient_seconds)
            stamps[part.stamps] = c.stamps
        return stamps

    def prewarm(self, draw: "Callable[[Canvas], object]") -> None:
        """Have the pictures that `draw` will soon need made in spare time. Nothing is shown.

        It takes several frames, each of which has to ask with the same function.
        """
        self.to_prewarm.append(draw)

    def control(self, control: Control) -> ControlState:
        """Offer a control for this frame. A later one lies on top of an earlier one."""
        whole, clip = self._in_screen_units(control.box), self._clip_box()
        control.whole, control.scrolls_in = whole, clip
        control.box = whole.within(clip) if clip else whole
        self.controls.append(control)
        return self.focus.touch(control.id)

    def new_layer(self, *, modal: bool = False) -> None:
        """What follows is meant to cover what came before, and if `modal` to disable it."""
        self._layer += 1
        if modal:
            self.controls.clear()

    @contextmanager
    def enlarged(self, is_on: bool = True) -> Iterator[None]:
        """Text in here follows the text size setting, as far as its box has room."""
        text_scale, self._text_scale = self._text_scale, self.text_size if is_on else 1.0
        try:
            yield
        finally:
            self._text_scale = text_scale

    @cached_draw
    def text(
        self,
        text: Text | int,
        box: Box,
        style: Style = BODY,
        align: Align = "left",
        *,
        may_cut: bool = False,
        alpha: float = 1.0,
    ) -> Box:
        """Write one line in the middle of the box's height, shrunk to fit; return where it went.

        Only a name, or text that can be read whole elsewhere, `may_cut` to an ellipsis.
        """
        words = str(text) if isinstance(text, int) else text
        tallest = max(style.size, min(style.size * self._text_scale, box.h * 0.86))
        layout = self._fit(words, style, tallest, box.w, None)
        top = box.cy - layout.height / self.scale / 2
        return self._write(words, layout, box, top, style, align, may_cut, alpha)

    @cached_draw
    def paragraph(
        self,
        text: Text,
        box: Box,
        style: Style = BODY,
        align: Align = "left",
        *,
        middle: bool = False,
        may_cut: bool = False,
        alpha: float = 1.0,
    ) -> Box:
        """Write wrapped lines from the top of the box, or around its `middle`, shrunk to fit."""
        layout = self._fit(text, style, style.size * self._text_scale, box.w, box.h)
        top = box.cy - layout.height / self.scale / 2 if middle else box.y
        return self._write(text, layout, box, top, style, align, may_cut, alpha)

    def fits(self, text: Text, box: Box, style: Style = BODY) -> bool:
        """Whether `paragraph` would show all of it. In a small window, small print may not."""
        return not self._fit(text, style, style.size, box.w, box.h).is_cut

    @cached_draw
    def measure(self, text: Text | int, style: Style = BODY, width: float = _UNBOUNDED) -> Point:
        """The width and height that a text needs when it wraps at `width`."""
        words = str(text) if isinstance(text, int) else text
        layout = self._fit(words, style, style.size * self._text_scale, width, _UNBOUNDED)
        return (layout.width + 1) / self.scale, (layout.height + 1) / self.scale

    def cached_layer(
        self,
        key: Hashable,
        box: Box,
        paint: "Callable[[Canvas], object]",
        *,
        scale: float = 1.0,
        angle: float = 0,
        squash: float = 1.0,
        alpha: float = 1.0,
    ) -> None:
        """Paint something once, keep it under `key`, and show it in `box` as one picture.

        `paint` gets a canvas whose `bounds` are `Box(0, 0, box.w, box.h)`. The key has to hold all
        that it depends on. `squash` narrows the picture, as when a card turns over.
        """
        size = self.to_size(box.w, box.h)
        flat = picture = PICTURES.get(
            ("layer", key, size, self.scale), lambda: self._render_layer(box.w, box.h, paint)
        )
        self.cut += _CUT_IN_LAYER[flat]
        shown, degrees = self.to_size(box.w * scale * abs(squash), box.h * scale), round(angle)
        if shown != size or degrees:
            picture = POSES.get(
                ("layer", key, size, shown, degrees),
                lambda: turned(pygame.transform.smoothscale(flat, shown), degrees),
            )
        self.blit(picture, box.centre, alpha)

    def three_slice(
        self, key: Hashable, box: Box, end: float, paint: "Callable[[Canvas], object]"
    ) -> None:
        """A `cached_layer` whose middle is stretched between its ends, which is far quicker."""
        size, narrow = self.to_size(box.w, box.h), (2 * round(end * self.scale) + 1) / self.scale

        def make() -> Surface:
            if narrow >= box.w:
                return self._render_layer(box.w, box.h, paint)
            return shapes.widened(self._render_layer(narrow, box.h, paint), size[0])

        self.blit(PICTURES.get(("three-slice", key, size, self.scale), make), box.centre)

    @property
    def _settings(self) -> Hashable:
        """What every `cached_draw` result depends on, besides its key."""
        return self.bounds, self.scale, self.text_size, self.reduced_motion

    def _record(self, draw: Callable[[], object]) -> _RecordedCall:
        check_time()
        stamps, written, cut = len(self.stamps), len(self.written), len(self.cut)
        controls, to_prewarm = len(self.controls), len(self.to_prewarm)
        unchanging = len(self._ambient_parts), self._layer
        outer_calls, self._calls = self._calls, {}
        try:
            result = draw()
        finally:  # Prewarming may run out of time, and goes on from what is complete.
            inner_calls, self._calls = self._calls, outer_calls
            outer_calls.update(inner_calls)
        note_progress()
        now = len(self._ambient_parts), self._layer
        assert now == unchanging, f"{draw} may add no scenery or layer"
        return _RecordedCall(
            self.stamps[stamps:],
            self.written[written:],
            self.cut[cut:],
            offered := self.controls[controls:],
            self.to_prewarm[to_prewarm:],
            self._states_of(offered) if offered else [],
            inner_calls,
            result,
        )

    def _replay(self, recorded: _RecordedCall) -> bool:
        """False, with nothing drawn, if the hover or the focus on its controls has changed."""
        stamps, written, cut, controls, to_prewarm, control_states, inner_calls, _ = recorded
        if controls and self._states_of(controls) != control_states:
            return False
        if written and written[0].layer != self._layer:
            written[:] = [DrawnText(text, box, self._layer) for text, box, _ in written]
        self.stamps += stamps
        self.written += written
        self.cut += cut
        self.controls += controls
        self.to_prewarm += to_prewarm
        self._calls.update(inner_calls)
        return True

    def _states_of(self, controls: list[Control]) -> list[ControlState]:
        return [self.focus.touch(control.id) for control in controls]

    def _render_layer(self, w: float, h: float, paint: "Callable[[Canvas], object]") -> Surface:
        inner = Canvas(blank(self.to_size(w, h)), self.scale)
        inner.bounds = Box(0, 0, w, h)
        paint(inner)
        check_time()  # Merging the parts takes as long as making one of them.
        _CUT_IN_LAYER[inner.surface] = inner.cut
        return inner.finish()

    def _fit(self, text: Text, style: Style, size: float, w: float, h: float | None) -> TextLayout:
        sizes = round(style.size * self.scale), round(size * self.scale)
        height = None if h is None else round(h * self.scale)
        return typeset.fit(text, style, sizes, round(w * self.scale), height)

    def _write(
        self,
        text: Text,
        layout: TextLayout,
        box: Box,
        top: float,
        style: Style,
        align: Align,
        may_cut: bool,
        alpha: float,
    ) -> Box:
        w, h = layout.width / self.scale, layout.height / self.scale
        used = Box(box.x + typeset.offset(box.w, w, align), top, w, h)
        if text:
            self.blit(typeset.picture(layout, style, align), used.centre, alpha)
            shown = without_isolates(str(text))
            self.written.append(DrawnText(shown, self._visible_part(used), self._layer))
        if layout.is_cut and not may_cut:
            self.cut.append(str(text))
        return used

    def _visible_part(self, box: Box) -> Box:
        """Where a box really shows, after any shifting and clipping."""
        box, clip = self._in_screen_units(box), self._clip_box()
        return box.within(clip) if clip else box

    def _in_screen_units(self, box: Box) -> Box:
        x, y = self.to_pixel((box.x, box.y))
        return Box(x / self.scale + self.bounds.x, y / self.scale + self.bounds.y, box.w, box.h)

    def _clip_box(self) -> Box | None:
        if self._clip is None:
            return None
        return Box(*(edge / self.scale for edge in self._clip)).moved(self.bounds.x, self.bounds.y)
