"""Crazy Ideas, as they lie on the table and close up."""

from functools import partial
from typing import Final, NamedTuple

from game.rules.clip.cards import HAZARDS, Idea, Power, Use
from game.rules.clip.moves import Verb, spell_move
from game.rules.clip.phases import Phase
from game.rules.clip.video import Video
from game.tables.cards import Card
from game.tables.clip import layout, wording
from game.tables.clip.display import Display
from game.tables.clip.faces.parts import card_back, card_name, sticker, use_icon
from game.tables.clip.layout import (
    BOLD,
    DUSK,
    JOKE,
    QUIET,
    RECORDING_RED,
    RED,
    TITLE,
    VOID,
    WARNING,
    WHITE,
)
from game.tables.clip.wording import name_of, short_hits
from game.text import tr, translate
from game.ui.canvas import Canvas
from game.ui.geometry import Box


class Marks(NamedTuple):
    """What the state of the video adds to an idea's face."""

    lit_top: tuple[Use, ...] = ()
    lit_right: tuple[Use, ...] = ()
    doubled: bool = False
    banned: bool = False
    takes_camera: bool = False


_UNMARKED: Final = Marks()


def idea_face(card: Idea, marks: Marks = _UNMARKED) -> Card:
    return Card(("clip", card, marks), *layout.IDEA_SIZE, partial(_paint_idea, card, marks), 16)


def large_idea(card: Idea) -> Card:
    paint = partial(_paint_large_idea, card)
    return Card(("clip", card, "large"), *layout.LARGE_IDEA_SIZE, paint, 24)


def shot_face(video: Video, place: int) -> Card:
    """An idea in the chain, with its links lit."""
    shot, is_last = video.shots[place], place == len(video.shots) - 1
    onward = video.loose_end if is_last else video.shots[place + 1].links
    marks = _marks(video, shot.idea, shot.boosted)._replace(lit_top=shot.links, lit_right=onward)
    return idea_face(video.decks.ideas[shot.idea], marks)


def idea_in_hand(display: Display, idea: str | None) -> Card:
    if idea is None:
        return card_back("idea")
    view, video = display.view, display.view.video
    is_turn = view.phase is Phase.TURN and view.turn == display.holder
    marks = _marks(video, idea, is_turn and Power.BOOST in view.used)
    if spell_move(Verb.PLAY, idea) in view.legal:
        marks = marks._replace(lit_top=video.links(idea), takes_camera=video.takes_camera(idea))
    return idea_face(view.decks.ideas[idea], marks)


def _marks(video: Video, idea: str, boosted: bool) -> Marks:
    return Marks(doubled=boosted or video.is_doubled(idea), banned=video.is_banned(idea))


def _paint_idea(card: Idea, marks: Marks, c: Canvas) -> None:
    c.box(c.bounds, layout.IDEA_FILL, 16)
    _draw_picture(c, card, Box(6, 6, 184, 150), 19)
    card_name(c, name_of(card), Box(6, 157, 184, 52), TITLE.but(colour=VOID))
    _draw_hits_and_wince(c, card, Box(13, 210, 172, 26), 1)
    for index, use in enumerate(card.top):
        use_icon(c, use, layout.top_port(index), lit=use in marks.lit_top)
    for index, use in enumerate(card.right):
        use_icon(c, use, layout.right_port(index), lit=use in marks.lit_right)
    if marks.banned:
        c.sprite("clip/banned", (28, 68), 0.85)
    elif marks.doubled:
        c.sprite("clip/rosette", (28, 68), 0.85)
        c.text("×2", Box.around((28, 68), 50, 30), BOLD.but(26, VOID), "centre")
    if marks.takes_camera:
        c.circle((194, 150), 24, WHITE)
        c.sprite("clip/on-camera", (194, 150), 0.53)


def _paint_large_idea(card: Idea, c: Canvas) -> None:
    c.box(c.bounds, layout.IDEA_FILL, 24)
    _draw_picture(c, card, Box(9, 9, 322, 262), 24)
    card_name(c, name_of(card), Box(14, 278, 312, 48), TITLE.but(34, VOID))
    c.paragraph(
        translate(card.joke), Box(18, 326, 304, 90), JOKE.but(23, DUSK), "centre", middle=True
    )
    _draw_hits_and_wince(c, card, Box(22, 420, 296, 34), 1.3)
    for index, use in enumerate(card.top):
        use_icon(c, use, (52 + 62 * index, 4), 56)
    for index, use in enumerate(card.right):
        use_icon(c, use, (c.bounds.w - 4, 76 + 62 * index), 56)


def _draw_picture(c: Canvas, card: Idea, box: Box, tag_size: float) -> None:
    """The picture as a paused video, whose progress bar is as long as the Wince."""
    c.sprite_in(f"clip/scene-{card.tags[0]}", box, stretch=True)
    sticker(c, card, (box.cx, box.y + box.h * 0.47), box.w * 0.48, -6)
    bar = Box(box.x, box.bottom - box.h / 25, box.w, box.h / 25)
    watched = bar._replace(w=bar.w * card.wince / 10)
    c.box(bar, VOID, alpha=0.55)
    c.box(watched, RECORDING_RED)
    c.circle((watched.right, bar.cy), bar.h, RECORDING_RED)
    x, style = box.x + 3, QUIET.but(tag_size, WHITE)
    for tag in card.tags:
        name = str(wording.TAG_NAMES[tag])
        w, h = c.measure(name, style)
        pill = Box(x, bar.y - h - 11, w + tag_size * 0.6, h + 6)
        is_hazard = tag in HAZARDS
        c.box(pill, WARNING if is_hazard else VOID, 4 if is_hazard else pill.h / 2)
        c.text(name, pill, style.but(colour=VOID) if is_hazard else style, "centre")
        x = pill.right + 3


def _draw_hits_and_wince(c: Canvas, card: Idea, row: Box, size: float) -> None:
    x, y, half = row.x, row.cy, 9 * size
    c.polygon([(x, y - half), (x, y + half), (x + 1.6 * half, y)], RED)
    hits = row.part(19 * size, 0, row.w / 2, row.h)
    c.text(short_hits(card.hits), hits, BOLD.but(26 * size, layout.IDEA_HITS))
    c.text(tr("Wince {wince}", wince=card.wince), row, QUIET.but(21 * size, DUSK), "right")
