"""A finished video's title, made from its chain."""

import zlib
from functools import lru_cache
from typing import Final

from game.rules.clip.cards import EffectKind
from game.rules.clip.decks import GUESS_WHATS, IDEAS
from game.rules.clip.video import Video
from game.ui.words import sentence_case

_TITLES: Final = (
    ("Ten Minutes of {}", "We Just Stare at {}", "An Honest Review of {}"),
    ("{} vs {}", "Never Mix {} with {}", "{}, but with {}", "We Traded {} for {}"),
    (
        "{} + {} + {} = ???",
        "{} vs {}, Featuring {}",
        "We Tried {} with {} and {}",
        "How to Survive {} Using Only {} and {}",
        "{}, {} and, Sadly, {}",
        "24 Hours with {}, {} and {}",
        "First {}, Then {}, Then {}",
        "Doctors Hate This: {}, {} and {}",
    ),
)
"""For one, two and three ideas."""
_LABELS: Final = {
    EffectKind.FATAL: "(FINAL UPLOAD)",
    EffectKind.WIPEOUT: "(GONE WRONG)",
    EffectKind.SHARE: "(WHOLESOME)",
}
_BOASTS: Final = ("(NOT CLICKBAIT)", "(WAIT FOR IT)", "(EMOTIONAL)", "(MUST SEE)", "(PART 1)")


@lru_cache(32)
def title_of(video: Video) -> str:
    """It names the three most painful ideas in the order in which they were filmed."""
    ideas = [IDEAS[shot.idea] for shot in video.shots]
    billed = sorted(ideas, key=lambda idea: -idea.wince)[: len(_TITLES)]
    # Not `hash`, which differs from one run to the next.
    number = zlib.crc32(" ".join(idea.id for idea in ideas).encode())
    titles = _TITLES[len(billed) - 1]
    title = titles[number % len(titles)].format(*(i.phrase for i in ideas if i in billed))
    effects = GUESS_WHATS[video.flipped[-1]].outcomes[video.met].effects if video.flipped else ()
    kinds = {effect.kind for effect in effects}
    labels = (label for kind, label in _LABELS.items() if kind in kinds)
    return f"{sentence_case(title)} {next(labels, _BOASTS[number % len(_BOASTS)])}"
