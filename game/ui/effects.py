"""Visual effects that nothing waits for: particles, rising numbers, shakes and flashes."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Final

from game.text import Text
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.fonts import Face
from game.ui.geometry import Box, Point, clamp, polar
from game.ui.motion import EASE_OUT, POP
from game.ui.typeset import Style

FIRE: Final = ("#FFF3CC", palette.HOT, "#FF9A3C", palette.DANGER)
_SHAKE_SECONDS: Final = 0.5
_MOST_WORDS_STACKED: Final = 3


def prewarm_explosions(c: Canvas) -> None:
    """For `Canvas.prewarm`: loads the images that every explosion is scaled from."""
    for name in ("common/burst", "common/puff"):
        for scale in (1, 2):
            c.sprite(name, scale=scale / c.scale)


@dataclass(slots=True)
class _Effect:
    seconds: float
    draw: Callable[[Canvas, float], object]
    age: float = 0.0
    word: Box | None = None
    """Roughly where a rising word set out from."""


class Effects:
    def __init__(self) -> None:
        self._running: list[_Effect] = []
        self._rng = Random(0)
        self._shake_left = 0.0
        self._shake_size = 0.0

    @property
    def is_playing(self) -> bool:
        return bool(self._running) or self.is_shaking

    @property
    def is_shaking(self) -> bool:
        return self._shake_left > 0

    def add(self, seconds: float, draw: Callable[[Canvas, float], object]) -> None:
        """Draw something for a while, with progress from 0 to 1, and wait for nothing."""
        self._running.append(_Effect(seconds, draw))

    def scatter(
        self,
        at: Point,
        colours: Sequence[str] = FIRE,
        count: int = 24,
        *,
        speed: float = 420,
        gravity: float = 900,
        size: float = 7,
        seconds: float = 0.8,
        angles: tuple[float, float] = (0, 360),
    ) -> None:
        """Throw bits out from a point: sparks, splinters, spray or confetti."""
        rng = self._rng
        bits = [
            (
                polar((0, 0), speed * rng.uniform(0.25, 1), rng.uniform(*angles)),
                rng.choice(colours),
                size * rng.uniform(0.6, 1.2),
            )
            for _ in range(count)
        ]

        def draw(c: Canvas, t: float) -> None:
            time = t * seconds
            for (vx, vy), colour, radius in bits:
                centre = at[0] + vx * time, at[1] + vy * time + gravity * time**2 / 2
                c.dot(centre, max(1, round(radius * (1 - t * t))), colour)

        self.add(seconds, draw)

    def puff(
        self, at: Point, size: float = 60, drift: Point = (0, -50), seconds: float = 0.7
    ) -> None:
        """A cloud of dust or smoke."""

        def draw(c: Canvas, t: float) -> None:
            side = 6 * round(size * (0.4 + 0.6 * EASE_OUT(t)) / 6)
            centre = at[0] + drift[0] * t, at[1] + drift[1] * t
            c.sprite_in("common/puff", Box.around(centre, side, side), alpha=0.8 * (1 - t))

        self.add(seconds, draw)

    def explosion(self, at: Point, size: float = 200) -> None:
        for degrees in range(0, 360, 72):
            self.puff(at, size * 0.55, polar((0, -20), size * 0.5, degrees), 0.9)

        def draw(c: Canvas, t: float) -> None:
            side = 12 * round(size * POP(clamp(0.2 + t * 2.5)) / 12)
            c.sprite_in("common/burst", Box.around(at, side, side), alpha=clamp(2.5 * (1 - t)))

        self.add(0.55, draw)
        self.scatter(at, count=round(size / 9), speed=size * 2.6)

    def rising(
        self,
        text: Text,
        at: Point,
        colour: str = palette.GOLD,
        size: float = 40,
        seconds: float = 1.1,
    ) -> None:
        """A word or number that floats up and fades. It starts beneath one that it would hit."""
        style = Style(size, colour, Face.DISPLAY, outline=palette.WELL)
        start = self._clear_of_words(Box.around(at, size * len(str(text)) / 2, size))

        def draw(c: Canvas, t: float) -> None:
            c.new_layer()
            box = Box.around((start.cx, start.cy - 54 * EASE_OUT(t)), 900, size)
            c.text(text, box, style, "centre", alpha=clamp(4 * (1 - t)))

        self._running.append(_Effect(seconds, draw, word=start))

    def flash(self, colour: str = "#FFF3CC", strength: float = 0.5) -> None:
        def draw(c: Canvas, t: float) -> None:
            if not c.reduced_motion:
                c.veil(colour, strength * (1 - t))

        self.add(0.2, draw)

    def shake(self, size: float = 12) -> None:
        self._shake_left, self._shake_size = _SHAKE_SECONDS, size

    def offset(self, c: Canvas) -> Point:
        """How far the shaking has thrown the screen just now."""
        reach = 0 if c.reduced_motion else self._shake_size * self._shake_left / _SHAKE_SECONDS
        return reach * math.sin(self._shake_left * 71), reach * math.cos(self._shake_left * 53)

    def advance(self, seconds: float) -> None:
        self._shake_left = max(0.0, self._shake_left - seconds)
        for effect in self._running:
            effect.age += seconds
        self._running = [effect for effect in self._running if effect.age < effect.seconds]

    def clear(self) -> None:
        self._running.clear()
        self._shake_left = 0.0

    def draw(self, c: Canvas) -> None:
        for effect in self._running:
            effect.draw(c, effect.age / effect.seconds)

    def _clear_of_words(self, box: Box) -> Box:
        words = [effect.word for effect in self._running if effect.word]
        for _ in range(_MOST_WORDS_STACKED - 1):
            if hit := next((word for word in words if word.overlaps(box.inset(0, 1))), None):
                box = box._replace(y=hit.bottom)
        return box
