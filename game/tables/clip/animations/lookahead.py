"""The costly pictures of the next event, so that they can be made while this one is shown."""

from collections.abc import Callable, Sequence
from functools import partial

from game.rules.clip import events
from game.rules.clip.view import ClipView
from game.rules.core import Event
from game.tables.cards import Pose
from game.tables.clip import layout
from game.tables.clip.display import Display, FaceUp, Playback, Spotlight, resting_slot
from game.tables.clip.drawing.spotlight import draw_spotlight
from game.tables.clip.drawing.video.player import draw_player
from game.tables.clip.faces.guess_whats import slot_face
from game.tables.clip.faces.secrets import large_secret
from game.tables.clip.layout import GUESS_WHAT
from game.tables.clip.screenplay.scenes import screenplay_of
from game.ui.canvas import Canvas


def prewarmer_for(
    display: Display, view: ClipView, upcoming: Sequence[Event]
) -> Callable[[Canvas], object] | None:
    """A function for `Canvas.prewarm`, or None if the next event needs nothing costly."""
    match upcoming:
        case [events.Flipped(card), *_]:
            return partial(draw_spotlight, display=display, spotlight=Spotlight(FaceUp(card)))
        case [events.Triggered(_, card), *_]:
            return partial(draw_both_sides, view, card)
        case [events.Spoiled(), *_]:
            return partial(
                slot_face(display, resting_slot(view)).draw, pose=Pose(GUESS_WHAT.centre)
            )
        case [events.Scored() as scored, *_]:
            opening = Playback(screenplay_of(scored, display.names))
            return partial(draw_player, playback=opening, seats=display.seats)
    return None


def draw_both_sides(view: ClipView, secret: str, c: Canvas) -> None:
    for side in (None, view.decks.secrets[secret]):
        large_secret(side).draw(c, layout.REVEALED_SECRET)
