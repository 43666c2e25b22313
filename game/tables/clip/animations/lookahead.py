"""The costly pictures of the next event, so that they can be made while this one is shown."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.rules.clip import events
from game.rules.clip.video import Video
from game.rules.clip.view import ClipView
from game.rules.core import Event
from game.tables.cards import Look, Pose
from game.tables.clip import layout
from game.tables.clip.display import Display, FaceUp, Playback, Slot, Spotlight, resting_slot
from game.tables.clip.drawing.spotlight import draw_spotlight
from game.tables.clip.drawing.video.player import draw_player
from game.tables.clip.faces.guess_whats import slot_face
from game.tables.clip.faces.ideas import shot_face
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
            return partial(draw_flip, display, card)
        case [events.Triggered() as triggered, *_]:
            return partial(_draw_triggered, view, triggered)
        case [events.Doubled(_, places) | events.Banned(_, places), *_]:
            return partial(draw_lit_shots, view.video, places)
        case [events.Swapped() as swap, *_]:
            return partial(draw_lit_shots, view.video, (swap.given_place, swap.taken_place))
        case [events.Spoiled(_, card), *_]:
            return partial(draw_turning_over, display, resting_slot(replace(view, waiting=card)))
        case [events.Scored() as scored, *_]:
            opening = Playback(screenplay_of(scored, display.names))
            return partial(draw_player, playback=opening, seats=display.seats)
    return None


def draw_flip(display: Display, card: str, c: Canvas) -> None:
    draw_turning_over(display, FaceUp(card), c)
    draw_spotlight(c, display, Spotlight(FaceUp(card)))


def draw_turning_over(display: Display, coming: Slot, c: Canvas) -> None:
    for slot in (display.slot or coming, coming):
        slot_face(display, slot).draw(c, Pose(GUESS_WHAT.centre))


def draw_lit_shots(video: Video, places: Sequence[int], c: Canvas) -> None:
    for place in places:
        shot_face(video, place).draw(c, Pose((0, 0)), Look.SELECTED)


def _draw_triggered(view: ClipView, event: events.Triggered, c: Canvas) -> None:
    draw_lit_shots(view.video, view.video.places_of(*event.cause.ideas), c)
    draw_both_sides(view, event.card, c)


def draw_both_sides(view: ClipView, secret: str, c: Canvas) -> None:
    for side in (None, view.decks.secrets[secret]):
        large_secret(side).draw(c, layout.REVEALED_SECRET)
