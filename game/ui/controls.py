"""What a screen offers to the mouse, the keys and the gamepad. It is declared while drawing."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, NamedTuple

from pygame import Event

from game.text import Text
from game.ui.geometry import Box, Point


class Zoom(NamedTuple):
    """An enlarged copy of a piece, shown beside it on hover or focus."""

    w: float
    h: float
    draw: Callable[[Any, Box], None]
    """Is given the `Canvas`, which collects controls and so cannot be named here."""


@dataclass(slots=True)
class Control:
    """Anything that can be pointed at. With nothing to do, it only explains itself."""

    id: str
    """Unique on the screen, and the same from frame to frame."""
    box: Box
    label: Text
    """Its name, as it is read aloud."""
    press: Callable[[], object] | None = None
    _: KW_ONLY
    key: str = ""
    """The shortcut, by its English name: "U", "3", "Esc", "Del", "F1", "←"."""
    tip: Text = ""
    why_not: Text = ""
    """If given, the control refuses to be pressed and says this."""
    zoom: Zoom | None = None
    radius: float = 14
    primary: bool = False
    """Enter presses it from anywhere."""
    is_button: bool = False
    """While it has the focus, Enter presses it rather than the primary one."""
    focusable: bool = True
    is_tab_stop: bool = True
    """If not, only the arrows reach it, as they do the plain spaces of a board."""
    on_focus: Callable[[], object] | None = None
    """Called when the pointer or the keys arrive at it."""
    on_touch: "Callable[[ControlState], object] | None" = None
    """Is kept informed of its `ControlState`, so that drawing never has to record it."""
    adjust: Callable[[int], object] | None = None
    """Takes the left and right keys, as −1 and 1."""
    drop: Callable[[Point], object] | None = None
    """Makes it draggable, and is told where it was let go."""
    slide: Callable[[Point], object] | None = None
    """Follows the pointer for as long as the button is down."""
    scroll: Callable[[float], object] | None = None
    """Takes the wheel and the page keys, in notches downward."""
    capture: Callable[[Event], bool] | None = None
    """Is offered all input first while it has the focus, and says whether it used it."""
    whole: Box = field(init=False)
    """Once it is offered, `box` is the part of it that is in sight, and this is all of it."""
    scrolls_in: Box | None = field(init=False, default=None)

    @property
    def is_live(self) -> bool:
        """Whether using it would do something."""
        return not self.why_not and bool(self.press or self.adjust or self.capture)


class ControlState(NamedTuple):
    """A control's hover, focus and drag state, so that it can be drawn to match."""

    hovered: bool = False
    focused: bool = False
    """It has the keyboard focus, and the focus ring is shown."""
    pressed: bool = False
    dragged_to: Point | None = None

    @property
    def active(self) -> bool:
        return self.hovered or self.focused
