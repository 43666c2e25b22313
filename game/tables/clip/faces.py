"""Crazy Ideas and By the Ways, as they lie on the table and as they are read close up."""

from functools import cache, partial
from typing import Final, NamedTuple

from game.rules.clip.cards import HAZARDS, OPTIONAL_POWERS, ByTheWay, Idea, Use
from game.rules.clip.decks import BY_THE_WAYS, IDEAS
from game.rules.clip.video import Video
from game.tables.cards import Card
from game.tables.clip import look, wording
from game.tables.clip.look import BOLD, CYAN, JOKE, PLAIN, QUIET, TITLE, VOID
from game.ui.canvas import Canvas
from game.ui.controls import Zoom
from game.ui.fonts import Face
from game.ui.geometry import Box, Point
from game.ui.typeset import Style

IDEA_SIZE: Final = (196, 240)
TILE_SIZE: Final = (214, 228)
LARGE_SECRET_SIZE: Final = (400, 520)

_PAPER: Final = ("#FFFFFF", "#E6DEFA")
_SECRET_FILL: Final = ("#17407A", "#1C1660")
_HITS: Final = BOLD.but(26, "#8E0A3C")
_RULE: Final = Style(20, "#DCE8FF", Face.REGULAR)


class Marks(NamedTuple):
    """What the state of the video adds to an idea's face."""

    lit_top: tuple[Use, ...] = ()
    lit_right: tuple[Use, ...] = ()
    doubled: bool = False
    banned: bool = False
    takes_camera: bool = False


_UNMARKED: Final = Marks()


def marks_in(video: Video, idea_id: str, boosted: bool = False) -> Marks:
    labels = video.decks.labels[idea_id]
    return Marks(
        doubled=boosted or not labels.isdisjoint(video.doubled),
        banned=not labels.isdisjoint(video.banned),
    )


def top_port(index: int) -> Point:
    """Where a use lies, from the card's top left corner."""
    return 36 + 54 * index, 2


def right_port(index: int) -> Point:
    return IDEA_SIZE[0] - 2, 44 + 52 * index


def idea(idea_id: str | None, marks: Marks = _UNMARKED) -> Card:
    if idea_id is None:
        return back("idea")
    paint = partial(_paint_idea, IDEAS[idea_id], marks)
    return Card(("clip", idea_id, marks), *IDEA_SIZE, paint, 16)


def large_idea(idea_id: str) -> Card:
    return Card(
        ("clip", idea_id, "large"), 340, 468, partial(_paint_large_idea, IDEAS[idea_id]), 24
    )


def secret(card_id: str | None) -> Card:
    if card_id is None:
        return back("secret")
    return Card(("clip", card_id), *TILE_SIZE, partial(_paint_secret, BY_THE_WAYS[card_id]), 16)


def large_secret(card_id: str | None) -> Card:
    if card_id is None:
        return back("secret", LARGE_SECRET_SIZE)
    paint = partial(_paint_large_secret, BY_THE_WAYS[card_id])
    return Card(("clip", card_id, "large"), *LARGE_SECRET_SIZE, paint, 26)


@cache
def back(deck: str, size: tuple[int, int] = IDEA_SIZE) -> Card:
    def paint(c: Canvas) -> None:
        c.sprite_in(f"clip/back-{deck}", c.bounds, stretch=True)

    return Card(("clip", "back", deck, size), *size, paint, size[0] / 12)


def close_up(card: Card) -> Zoom:
    return card.zoom(1)


def banner(c: Canvas, height: float, radius: float, colour: str) -> Box:
    """The coloured strip across the top of a card."""
    strip = c.bounds._replace(h=height)
    with c.clipped(strip):
        c.box(strip._replace(h=height + 2 * radius), colour, radius)
    return strip


def card_name(c: Canvas, name: str, box: Box, style: Style) -> None:
    """On one line if that leaves it large enough, else on two, else in a narrower face."""
    small = style.but(style.size * 0.82)
    if c.measure(name, small)[0] <= box.w:
        c.text(name, box, style, "centre")
    else:
        small = small if c.fits(name, box, small) else small._replace(face=Face.BOLD)
        c.paragraph(name, box, small, "centre", middle=True)


def _paint_idea(card: Idea, marks: Marks, c: Canvas) -> None:
    c.box(c.bounds, _PAPER, 16)
    _scene(c, card, Box(6, 6, 184, 150), 19)
    card_name(c, card.name, Box(6, 157, 184, 52), TITLE.but(colour=VOID))
    _figures(c, card, Box(13, 210, 172, 26), 1)
    for index, use in enumerate(card.top):
        look.use_icon(c, use, top_port(index), lit=use in marks.lit_top)
    for index, use in enumerate(card.right):
        look.use_icon(c, use, right_port(index), lit=use in marks.lit_right)
    if marks.banned:
        c.sprite("clip/banned", (28, 68), 0.85)
    elif marks.doubled:
        c.sprite("clip/rosette", (28, 68), 0.85)
        c.text("×2", Box.around((28, 68), 50, 30), BOLD.but(26, VOID), "centre")
    if marks.takes_camera:
        c.circle((194, 150), 24, look.WHITE)
        c.sprite("clip/on-camera", (194, 150), 0.53)


def _paint_large_idea(card: Idea, c: Canvas) -> None:
    c.box(c.bounds, _PAPER, 24)
    _scene(c, card, Box(9, 9, 322, 262), 24)
    card_name(c, card.name, Box(14, 278, 312, 48), TITLE.but(34, VOID))
    c.paragraph(card.joke, Box(18, 326, 304, 90), JOKE.but(23, look.DUSK), "centre", middle=True)
    _figures(c, card, Box(22, 420, 296, 34), 1.3)
    for index, use in enumerate(card.top):
        look.use_icon(c, use, (52 + 62 * index, 4), 56)
    for index, use in enumerate(card.right):
        look.use_icon(c, use, (c.bounds.w - 4, 76 + 62 * index), 56)


def _scene(c: Canvas, card: Idea, box: Box, tag_size: float) -> None:
    """The picture as a paused video, whose progress bar is as long as the Wince."""
    c.sprite_in(f"clip/scene-{card.tags[0]}", box, stretch=True)
    look.sticker(c, card, (box.cx, box.y + box.h * 0.47), box.w * 0.48, -6)
    bar = Box(box.x, box.bottom - box.h / 25, box.w, box.h / 25)
    watched = bar._replace(w=bar.w * card.wince / 10)
    c.box(bar, VOID, alpha=0.55)
    c.box(watched, "#FF2E63")
    c.circle((watched.right, bar.cy), bar.h, "#FF2E63")
    x, style = box.x + 3, QUIET.but(tag_size, look.WHITE)
    for tag in card.tags:
        w, h = c.measure(tag, style)
        pill = Box(x, bar.y - h - 11, w + tag_size * 0.6, h + 6)
        is_hazard = tag in HAZARDS
        c.box(pill, look.WARNING if is_hazard else VOID, 4 if is_hazard else pill.h / 2)
        c.text(tag, pill, style.but(colour=VOID) if is_hazard else style, "centre")
        x = pill.right + 3


def _figures(c: Canvas, card: Idea, row: Box, size: float) -> None:
    x, y, half = row.x, row.cy, 9 * size
    c.polygon([(x, y - half), (x, y + half), (x + 1.6 * half, y)], look.RED)
    hits = row.part(19 * size, 0, row.w / 2, row.h)
    c.text(wording.thousands(card.hits), hits, _HITS.but(26 * size))
    c.text(f"Wince {card.wince}", row, QUIET.but(21 * size, look.DUSK), "right")


def _paint_secret(card: ByTheWay, c: Canvas) -> None:
    c.box(c.bounds, _SECRET_FILL, 16, edge=CYAN)
    strip = banner(c, 36, 16, CYAN)
    c.sprite("clip/eye", (26, strip.cy), 0.62)
    c.text("BY THE WAY", strip.part(50, 0, 150, strip.h), BOLD.but(21, VOID))
    c.glow((107, 78), 66, 44, CYAN, 0.5)
    look.sticker(c, card, (107, 77), 62)
    card_name(c, card.name, Box(7, 114, 200, 52), TITLE.but(24))
    rule = wording.power_in_brief(card)
    c.paragraph(rule, Box(7, 167, 200, 54), _RULE, "centre", middle=True, may_cut=True)


def _paint_large_secret(card: ByTheWay, c: Canvas) -> None:
    c.box(c.bounds, _SECRET_FILL, 26, edge=CYAN, width=3)
    strip = banner(c, 54, 26, CYAN)
    c.sprite("clip/eye", (42, strip.cy), 0.9)
    c.text("BY THE WAY", strip.part(76, 0, 170, strip.h), BOLD.but(27, VOID))
    timing = "Optional" if card.power in OPTIONAL_POWERS else "Automatic"
    c.text(timing, strip.inset(20, 0), PLAIN.but(colour=VOID), "right")
    c.glow((200, 136), 140, 84, CYAN, 0.5)
    look.sticker(c, card, (200, 134), 118, -4)
    c.text(card.name, Box(16, 210, 368, 46), TITLE.but(36), "centre")
    c.paragraph(card.joke, Box(22, 258, 356, 84), JOKE.but(23), "centre", middle=True)
    well = Box(14, 350, 372, 156)
    c.box(well, VOID, 16, alpha=0.6)
    c.paragraph(
        wording.power_in_full(card), well.inset(12, 8), _RULE.but(25), "centre", middle=True
    )
