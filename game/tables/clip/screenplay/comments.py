"""What the viewers say under a video: about each idea, and about how it all went."""

from collections.abc import Sequence
from functools import cache
from typing import Final, NamedTuple

import msgspec

from game.rules.clip.cards import Idea, Tag
from game.rules.clip.video import Video
from game.tables.clip.screenplay.material import Entry, facts_of, filled, pick, read, seed_of
from game.text import translate

_HAPPENINGS: Final = ("fatal", "wipeout", "flat-battery", "banned", "short", "long")
"""The most remarkable first."""
_MOST_LIKES: Final = 5000


class Remark(Entry, frozen=True):
    """A comment as it is written down."""

    comment: str
    by: str = ""
    handle: str = ""
    noise: str = ""


class Comment(NamedTuple):
    handle: str
    picture: str
    text: str
    likes: int


def noise_of(idea: Idea) -> str:
    return translate(_on_ideas()[idea.id].noise)


def comment_on(idea: Idea, video: Video) -> Comment:
    return _posted(_on_ideas()[idea.id], video, picture=idea.picture)


def closing_comments(video: Video, earlier: Sequence[Video], star: str) -> tuple[Comment, ...]:
    """One on the chain's theme and one on what happened, neither made under an earlier video.

    A general one fills in for either, but not for both, so that they last a long game.
    """
    unused = list(_closing())
    chosen: list[Remark] = []
    for each in (*earlier, video):
        facts = facts_of(each)
        fitting = [remark for remark in unused if remark.when in facts]
        by_happening = ([r for r in fitting if r.when == fact] for fact in _HAPPENINGS)
        pools = (
            next(filter(None, by_happening), []),
            [remark for remark in fitting if remark.when in set(Tag)],
            [remark for remark in unused if not remark.when],
        )
        chosen = [pick(pool, each, "comment") for pool in pools if pool][:2]
        unused = [remark for remark in unused if remark not in chosen]
    return tuple(_posted(remark, video, star=star) for remark in reversed(chosen))


def _posted(remark: Remark, video: Video, *, picture: str = "", star: str = "") -> Comment:
    handle = remark.handle
    if remark.by:
        regular = read("comments")["regulars"][remark.by]
        handle, picture = regular["handle"], regular["picture"]
    likes = 2 + seed_of(video, remark.comment) % _MOST_LIKES
    return Comment(translate(handle), picture, filled(remark.comment, star=star), likes)


@cache
def _on_ideas() -> dict[str, Remark]:
    return msgspec.convert(read("ideas"), dict[str, Remark])


@cache
def _closing() -> list[Remark]:
    return msgspec.convert(read("comments")["comments"], list[Remark])
