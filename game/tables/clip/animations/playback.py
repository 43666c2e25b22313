"""A finished video playing scene by scene, and then waiting with its sums on show."""

from copy import copy
from functools import partial
from typing import Final

from game.rules.clip import events
from game.tables.clip.animations.common import narration, reading_seconds
from game.tables.clip.display import Display, Playback
from game.tables.clip.drawing import draw_table
from game.tables.clip.drawing.video.comments import in_words
from game.tables.clip.drawing.video.player import draw_player
from game.tables.clip.drawing.video.poster import poster_of
from game.tables.clip.layout import VOID
from game.tables.clip.screenplay.scenes import Screenplay, screenplay_of
from game.tables.table import Host
from game.text import joined, say, tr
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.motion import LINEAR, Animation, Motion, Wait, with_prewarming

_SHORTEST_SCENE: Final = 2.6
"""Any less, and the gag cannot be followed."""
_FINALE_SECONDS: Final = 3.6
"""Its punchline has just been told by the flip, and its last picture stays on show."""


def play_video(display: Display, host: Host, event: events.Scored, *, is_last: bool) -> Animation:
    play, is_wanted = screenplay_of(event, display.names), True

    def replay() -> None:
        nonlocal is_wanted
        is_wanted = True

    def save_poster() -> None:
        host.save_picture("One Clip Wonder", poster_of(play, display.seats))

    prewarm = partial(_prewarm_moments, display, [Playback(play)])
    yield with_prewarming(Motion(0.3), prewarm)
    yield with_prewarming(Motion(0.3, lambda c, t: c.veil(VOID, t)), prewarm)
    while is_wanted:
        is_wanted = False
        yield from _run(display, host, play)
        yield Wait(
            prompt=say("**{hits} hits!** Pick a clip to see it again.", hits=play.hits),
            spoken=narration(display, event),
            label=tr("Go on") if is_last else tr("Next video"),
            replay=replay,
            actions=[Action(tr("Save the poster"), save_poster, "P", id="save-poster")],
        )
    yield with_prewarming(Motion(0.2), partial(_prewarm_table, display))
    display.playback, display.caption = None, ""


def _run(display: Display, host: Host, play: Screenplay) -> Animation:
    display.caption = say("**Now showing:** video {number}.", number=play.number)
    host.narrate(tr("Video {number}: {title}", number=play.number, title=str(play.title)))
    for index, scene in enumerate(play.scenes):
        start = display.playback = Playback(play, index)
        reading = max(_SHORTEST_SCENE, reading_seconds(scene.subtitle))
        seconds = _FINALE_SECONDS if start.is_finale else reading
        host.narrate(joined([scene.subtitle, *map(in_words, scene.comments)], "\n"))
        host.speaker.play("whoosh", 0.5)
        struck = start._replace(time=scene.gag.impact)
        coming = partial(_prewarm_moments, display, [struck, start._replace(time=1.0)])
        yield with_prewarming(_stretch(display, start, struck.time, seconds), coming)
        host.speaker.play(scene.gag.sound, 0.7)
        if scene.hits:
            host.speaker.play("coins", 0.4)
        coming = (
            partial(_prewarm_table, display)
            if start.is_finale
            else partial(_prewarm_moments, display, [Playback(play, index + 1)])
        )
        yield with_prewarming(_stretch(display, struck, 1.0, seconds), coming)
    display.playback = Playback(play, len(play.scenes) - 1, 1.0, has_ended=True)


def _stretch(display: Display, start: Playback, end: float, seconds: float) -> Motion:
    """Part of a scene that lasts `seconds` in all."""

    def move(t: float) -> None:
        display.playback = start._replace(time=start.time + (end - start.time) * t)

    return Motion((end - start.time) * seconds, update=move, ease=LINEAR)


def _prewarm_table(display: Display, c: Canvas) -> None:
    """The video's pictures have pushed the table's out of the cache."""
    table = copy(display)
    table.playback = None
    draw_table(c, table, None)


def _prewarm_moments(display: Display, moments: list[Playback], c: Canvas) -> None:
    for moment in moments:
        draw_player(c, moment, display.seats)
