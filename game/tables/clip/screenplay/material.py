"""Reads the written material, and chooses the lines that fit a video."""

import tomllib
import zlib
from collections import Counter
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any, Final, TypeVar

import msgspec

from game.rules.clip.cards import Outcome
from game.rules.clip.rules import LAST_FLIP
from game.rules.clip.video import Video
from game.text import Message

_SHORT_CHAIN: Final = 3
_LONG_CHAIN: Final = 12

_T = TypeVar("_T")


class Entry(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    when: str = ""
    """The fact that it needs, if any."""


@cache
def read(name: str) -> dict[str, Any]:
    path = files("game.tables.clip.screenplay") / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))


def filled(template: str, **fields: object) -> str:
    """A template of the material, translated."""
    return Message(template).tr(**fields)


def last_outcome(video: Video) -> Outcome | None:
    if not video.flipped:
        return None
    return video.decks.guess_whats[video.flipped[-1]].outcomes[video.met]


def facts_of(video: Video) -> frozenset[str]:
    """The kinds of the last flip's effects, the tags that the chain repeats, and what befell it."""
    outcome, shots = last_outcome(video), video.shots
    tags = Counter(tag for shot in shots for tag in video.decks.ideas[shot.idea].tags)
    happenings = {
        "wipeout": any(shot.owner is None for shot in shots[1:]),
        "banned": any(video.is_banned(shot.idea) for shot in shots),
        "flat-battery": len(video.flipped) == LAST_FLIP,
        "short": len(shots) <= _SHORT_CHAIN,
        "long": len(shots) >= _LONG_CHAIN,
    }
    return frozenset(
        [
            *(effect.kind for effect in (outcome.effects if outcome else ())),
            *(tag for tag, count in tags.items() if count > 1),
            *(fact for fact, has_happened in happenings.items() if has_happened),
        ]
    )


def seed_of(video: Video, purpose: str) -> int:
    """Not `hash`, which differs from one run to the next."""
    return zlib.crc32(" ".join([purpose, *(shot.idea for shot in video.shots)]).encode())


def pick(choices: Sequence[_T], video: Video, purpose: str) -> _T:
    """It looks random, and is always the same for the same chain."""
    return choices[seed_of(video, purpose) % len(choices)]
