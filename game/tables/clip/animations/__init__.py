"""An animation for each event: a generator that changes only the `Display`."""

from game.rules.clip.view import ClipView
from game.rules.core import Event
from game.tables.clip.animations import flips, reveals, scoring, turns
from game.tables.clip.display import Display
from game.tables.table import Host
from game.ui.motion import Animation


def animate(display: Display, host: Host, event: Event, after: ClipView) -> Animation:
    """Each part ignores the events that are not its own."""
    for part in (turns, reveals, flips, scoring):
        yield from part.animate(display, host, event, after)
