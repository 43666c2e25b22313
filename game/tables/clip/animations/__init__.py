"""An animation for each event: a generator that changes only the `Display`."""

from collections.abc import Sequence

from game.rules.clip.view import ClipView
from game.rules.core import Event
from game.tables.clip.animations import flips, reveals, scoring, turns
from game.tables.clip.animations.lookahead import prewarmer_for
from game.tables.clip.display import Display
from game.tables.table import Host
from game.ui.motion import Animation, with_prewarming


def animate(
    display: Display, host: Host, event: Event, after: ClipView, upcoming: Sequence[Event]
) -> Animation:
    """Each part ignores the events that are not its own."""
    prewarm = prewarmer_for(display, after, upcoming)
    for part in (turns, reveals, flips, scoring):
        for motion in part.animate(display, host, event, after):
            yield with_prewarming(motion, prewarm) if prewarm else motion
