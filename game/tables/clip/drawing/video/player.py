"""The whole screen while a finished video plays."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from game.match.record import Seat
from game.tables.clip import layout
from game.tables.clip.display import Playback
from game.tables.clip.drawing.video.comments import draw_comments
from game.tables.clip.drawing.video.counter import draw_counter
from game.tables.clip.drawing.video.stage import draw_stage
from game.tables.clip.drawing.video.sums import draw_sums
from game.tables.clip.faces.parts import pane, round_icon
from game.tables.clip.layout import BOLD, LIME, PINK, PLAIN, SOFT, STAGE, TITLE, VOID, WHITE
from game.tables.clip.screenplay.scenes import Scene
from game.tables.clip.screenplay.titles import Title
from game.tables.clip.wording import name_of
from game.tables.portrait import portrait
from game.text import tr
from game.ui import palette, widgets
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control
from game.ui.geometry import Box

_LABEL: Final = BOLD.but(28, VOID)


def draw_player(
    c: Canvas,
    playback: Playback,
    seats: Sequence[Seat],
    show_scene: Callable[[int], object] | None = None,
) -> None:
    """With `show_scene`, the chapters can be pressed."""
    play, scene = playback.screenplay, playback.scene
    if c.reduced_motion:
        playback = playback._replace(time=1.0)
    draw_cinema(c)
    label = tr("Video {number}: {title}", number=play.number, title=str(play.title))
    c.control(Control("playback", layout.VIDEO_TITLE, label))
    _draw_title(c, play.title, layout.VIDEO_TITLE)
    draw_stage(c, (STAGE.x, STAGE.y), scene, seats[scene.performer], playback.time)
    if not playback.is_finale:
        clip = tr("Clip {number} of {count}", number=scene.place + 1, count=play.clips)
        tab = STAGE.part(STAGE.w - 206, 32, 170, 38)
        c.box(tab, VOID, 19, alpha=0.8)
        c.text(clip, tab.inset(10, 0), BOLD, "centre")
    _draw_chapters(c, playback, seats, show_scene)
    draw_counter(c, playback)
    _draw_credit(c, seats[scene.performer], scene.wince)
    draw_comments(c, playback)
    draw_sums(c, playback, seats)


def draw_cinema(c: Canvas) -> None:
    c.backdrop("clip/cinema", overlay="clip/player")


@cached_draw
def _draw_title(c: Canvas, title: Title, box: Box) -> None:
    width = c.measure(title.label, _LABEL)[0] + 36
    style = TITLE.but(42)
    words = min(box.w - width - 20, c.measure(title.words, style)[0] + 2)
    row = Box.around(box.centre, words + 20 + width, box.h)
    c.text(title.words, row._replace(w=words), style, "right")
    tag = Box.around((row.right - width / 2, row.cy), width, 46)
    draw_label(c, title.label, tag)


def draw_label(c: Canvas, label: str, box: Box) -> None:
    def paint(p: Canvas) -> None:
        p.box(p.bounds.inset(2), LIME, 9)
        p.text(label, p.bounds.inset(12, 0), _LABEL.but(box.h * 0.6), "centre")

    c.cached_layer(("clip label", label), box, paint, angle=-3)


def _draw_chapters(
    c: Canvas, playback: Playback, seats: Sequence[Seat], show_scene: Callable[[int], object] | None
) -> None:
    scenes = playback.screenplay.scenes
    for index, box in enumerate(layout.CHAPTERS.columns(len(scenes), 5)):
        scene = scenes[index]
        if show_scene:
            press, tip = partial(show_scene, index), name_of(scene.card)
            c.control(Control(f"scene:{index}", box, scene.subtitle, press, tip=tip, radius=12))
        owner = None if scene.owner is None else seats[scene.owner].colour
        _draw_chapter(c, scene, owner, box, index - playback.chapter)
        if index == playback.chapter:
            bar = _bar(box)
            head = bar.x + bar.w * playback.time, bar.cy
            with c.clipped(bar._replace(w=head[0] - bar.x)):
                c.box(bar, PINK, bar.h / 2)
            c.circle(head, 10, PINK, edge=WHITE, width=5)


@cached_draw
def _draw_chapter(c: Canvas, scene: Scene, colour: int | None, box: Box, ahead: int) -> None:
    c.box(_bar(box), PINK if ahead < 0 else layout.VIOLET, 4.5)
    if not ahead:
        c.box(box, layout.DEALER_DISC, 12, edge=layout.WARNING)
    round_icon(c, scene.card, (box.cx, box.y + 30), 24)
    if colour is not None:
        widgets.medal(c, colour, (box.cx + 26, box.y + 40), 12)
    name, style = name_of(scene.card), PLAIN.but(colour=SOFT if ahead > 0 else WHITE)
    c.text(name, box.part(4, 57, box.w - 8, 26), style, "centre", may_cut=True)


def _bar(chapter: Box) -> Box:
    return chapter.part(0, -19, chapter.w, 9)


@cached_draw
def _draw_credit(c: Canvas, seat: Seat, wince: int) -> None:
    box = layout.CREDIT
    pane(c, box)
    portrait(c, seat, (box.x + 74, box.cy), 54)
    words = box.part(150, 26, box.w - 164, 30)
    c.text(tr("Starring"), words, PLAIN.but(colour=SOFT))
    c.text(seat.name, words.part(0, 34, words.w, 42), TITLE.but(34), may_cut=True)
    note = tr("Wince {wince}", wince=wince) if wince else tr("The last star")
    c.text(note, words.moved(0, 80), BOLD.but(colour=palette.lighter(PINK, 0.4)))
