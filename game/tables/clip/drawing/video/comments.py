"""The viewers' comments, which arrive one under another as the video plays."""

from functools import partial
from typing import Final

from game.tables.clip import layout
from game.tables.clip.display import Playback
from game.tables.clip.faces.parts import pane
from game.tables.clip.layout import BOLD, COMMENTS, CYAN, PLAIN, RED, SOFT, TITLE, VOID, WHITE
from game.tables.clip.screenplay.comments import Comment
from game.text import number, tr, tr_n
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.motion import EASE_OUT

CARD_SIZE: Final = (332, 174)

_LIST: Final = COMMENTS.part(16, 68, CARD_SIZE[0], 546)
_PITCH: Final = CARD_SIZE[1] + 10
_IN_SIGHT: Final = 3
_HITS_PER_TYPIST: Final = 1100


def draw_comments(c: Canvas, playback: Playback) -> None:
    pane(c, COMMENTS)
    c.text(tr("Comments"), COMMENTS.part(24, 14, 220, 40), TITLE.but(28))
    live = COMMENTS.part(COMMENTS.w - 108, 18, 88, 32)
    c.box(live, RED, 16)
    c.circle((live.x + 16, live.cy), 5, WHITE)
    c.text(tr("Live"), live.part(28, 0, 54, live.h), BOLD)
    posted, arrival = playback.comments
    if not posted:
        c.text(tr("Be the first to comment"), _LIST._replace(h=120), PLAIN.but(24, SOFT), "centre")
    first = max(0, len(posted) - _IN_SIGHT - 1 + EASE_OUT(arrival))
    with c.clipped(_LIST):
        for index, comment in enumerate(posted):
            box, is_new = _LIST.part(0, (index - first) * _PITCH, *CARD_SIZE), comment is posted[-1]
            if box.overlaps(_LIST):
                c.control(Control(f"comment:{index}", box, in_words(comment), radius=16))
                draw_comment(c, comment, box, is_new=is_new, alpha=arrival if is_new else 1)
    typists = 2 + playback.scene.total // _HITS_PER_TYPIST
    row = Box(_LIST.x + 62, _LIST.bottom + 4, _LIST.w - 62, 30)
    for dot in range(3):
        c.circle((_LIST.x + 16 + 15 * dot, row.cy), 5, SOFT, alpha=1 - 0.3 * dot)
    typing = tr_n("{count} person is typing", "{count} people are typing", typists)
    c.text(typing, row, PLAIN.but(colour=SOFT))


def in_words(comment: Comment) -> str:
    return tr("{name}: {text}", name=comment.handle, text=comment.text)


def draw_comment(c: Canvas, comment: Comment, box: Box, *, is_new: bool, alpha: float = 1) -> None:
    paint = partial(_paint, comment, is_new, c.text_size)
    c.cached_layer(("clip comment", comment, is_new, c.text_size), box, paint, alpha=alpha)


def _paint(comment: Comment, is_new: bool, text_size: float, c: Canvas) -> None:
    box = c.bounds
    c.box(box, layout.IDEA_FILL if is_new else layout.COMMENT_FILL, 16)
    c.circle((36, 32), 23, layout.ICON_DISC)
    c.emoji(comment.picture, (36, 32), 34)
    handle = BOLD.but(colour=layout.DEALER_DISC if is_new else CYAN)
    c.text(comment.handle, box.part(68, 16, box.w - 78, 32), handle, may_cut=True)
    words = PLAIN.but(24, VOID if is_new else WHITE)
    c.text_size = text_size
    with c.enlarged():
        c.paragraph(comment.text, box.part(16, 58, box.w - 26, 86), words, middle=True)
    c.emoji("❤️", (box.w - 92, box.h - 19), 18)
    likes = PLAIN.but(colour=layout.DUSK if is_new else SOFT)
    c.text(number(comment.likes), box.part(box.w - 78, box.h - 32, 70, 26), likes)
