"""Animations: generators that yield one timed `Motion` after another."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Final

from game.text import Text
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.geometry import clamp

Ease = Callable[[float], float]

_POP_PULL: Final = 1.70158
"""Overshoots by a tenth."""
_BOUNCE_ARCS: Final = ((0, 4), (6, 2), (9, 1), (10.5, 0.5))
"""The middle and half-width of each, in elevenths. Each is half as long as the last."""

LINEAR: Final[Ease] = lambda t: t
SMOOTH: Final[Ease] = lambda t: 2 * t * t if t < 0.5 else 1 - 2 * (1 - t) ** 2
EASE_IN: Final[Ease] = lambda t: t * t
EASE_OUT: Final[Ease] = lambda t: 1 - (1 - t) ** 3
POP: Final[Ease] = lambda t: EASE_OUT(t) + _POP_PULL * t * (1 - t) ** 2
BOUNCE: Final[Ease] = lambda t: (
    1 - max(half**2 - (11 * t - middle) ** 2 for middle, half in _BOUNCE_ARCS) / 16
)


@dataclass(frozen=True, slots=True)
class Motion:
    """A stretch of time. Its functions get the eased progress, from 0 to 1.

    With neither, it is a pause.
    """

    seconds: float
    draw: Callable[[Canvas, float], object] | None = None
    """Draws something passing, on top of the screen."""
    update: Callable[[float], object] | None = None
    """Changes what the screen itself draws. It always gets a last call with 1."""
    ease: Ease = SMOOTH


@dataclass(frozen=True, slots=True, kw_only=True)
class Wait(Motion):
    """Holds an animation until a person lets it go on. Skipping stops here."""

    seconds: float = 0.0
    prompt: Text
    label: str
    """Of the gold button, which goes on."""
    spoken: Text = ""
    """Read aloud before the prompt: what the screen shows while it waits."""
    replay: Callable[[], object] | None = None
    """If given, a Replay button calls this before the animation goes on."""
    actions: Sequence[Action] = ()
    """Further buttons. They stand to the left of the gold one."""


Animation = Iterator[Motion]


def with_prewarming(motion: Motion, draw: Callable[[Canvas], object]) -> Motion:
    """Use a motion's spare time to make the pictures that `draw` will need after it."""

    job = partial(draw)  # A job of its own, since `draw` may show more than in the last motion.

    def both(c: Canvas, t: float) -> None:
        if motion.draw:
            motion.draw(c, t)
        c.prewarm(job)

    return replace(motion, draw=both)


def hurried(animation: Animation, share: float) -> Animation:
    """The same animation in a `share` of its time."""
    for motion in animation:
        yield replace(motion, seconds=motion.seconds * share)


def together(*motions: Motion, stagger: float = 0.0) -> Motion:
    """Run motions side by side, each starting `stagger` seconds after the one before."""
    total = max((index * stagger + m.seconds for index, m in enumerate(motions)), default=0.0)

    def started(t: float) -> Iterator[tuple[Motion, float]]:
        for index, motion in enumerate(motions):
            elapsed = t * total - index * stagger
            if elapsed >= 0 or t >= 1:
                is_over = t >= 1 or elapsed >= motion.seconds
                yield motion, 1.0 if is_over else elapsed / motion.seconds

    def draw(c: Canvas, t: float) -> None:
        for motion, progress in started(t):
            if motion.draw and progress < 1:
                motion.draw(c, motion.ease(progress))

    def update(t: float) -> None:
        for motion, progress in started(t):
            if motion.update:
                motion.update(motion.ease(progress) if progress < 1 else 1.0)

    return Motion(total, draw, update, LINEAR)


class Timeline:
    """Plays one animation. Time arrives as an argument, so it needs no clock."""

    def __init__(self, *, stops_at_waits: bool = False) -> None:
        self.stops_at_waits = stops_at_waits
        self._animation: Animation = iter(())
        self._motion: Motion | None = None
        self._elapsed = 0.0

    @property
    def is_playing(self) -> bool:
        return self._motion is not None

    @property
    def motion(self) -> Motion | None:
        return self._motion

    @property
    def wait(self) -> Wait | None:
        """What the animation is held at."""
        return self._motion if self.stops_at_waits and isinstance(self._motion, Wait) else None

    def resume(self) -> None:
        if self.wait:
            self.play(self._animation)

    def play(self, animation: Animation) -> None:
        """Start an animation, dropping any that is under way."""
        self._animation, self._elapsed = animation, 0.0
        self._motion = next(animation, None)
        self.advance(0)

    def advance(self, seconds: float) -> None:
        self._elapsed += seconds
        while (motion := self._motion) and not self.wait and self._elapsed >= motion.seconds:
            self._elapsed -= motion.seconds
            if motion.update:
                motion.update(1.0)
            self._motion = next(self._animation, None)
        if motion and motion.update:
            motion.update(self._progress(motion))

    def finish(self) -> None:
        self.advance(float("inf"))

    def draw(self, c: Canvas) -> None:
        if self._motion and self._motion.draw:
            self._motion.draw(c, self._progress(self._motion))

    def _progress(self, motion: Motion) -> float:
        return motion.ease(clamp(self._elapsed / motion.seconds)) if motion.seconds else 1.0
