"""A finished video's title, made from its chain."""

import zlib
from typing import Final

from game.rules.clip.cards import EffectKind
from game.rules.clip.video import Video
from game.text import Message, cached_per_language, joined, translate

_TITLES: Final = (
    (
        # Translators: in these titles, {name1} is "Hammer" and {phrase1} is "a Hammer". Use either.
        Message("Ten Minutes of {phrase1}"),
        Message("We Just Stare at {phrase1}"),
        Message("An Honest Review of {phrase1}"),
    ),
    (
        Message("{name1} vs {name2}"),
        Message("Never Mix {phrase1} with {phrase2}"),
        Message("{name1}, but with {phrase2}"),
        Message("We Traded {phrase1} for {phrase2}"),
    ),
    (
        Message("{name1} + {name2} + {name3} = ???"),
        Message("{name1} vs {name2}, Featuring {phrase3}"),
        Message("We Tried {phrase1} with {phrase2} and {phrase3}"),
        Message("How to Survive {phrase1} Using Only {phrase2} and {phrase3}"),
        Message("{name1}, {name2} and, Sadly, {name3}"),
        Message("24 Hours with {phrase1}, {phrase2} and {phrase3}"),
        Message("First {phrase1}, Then {phrase2}, Then {phrase3}"),
        Message("Doctors Hate This: {phrase1}, {phrase2} and {phrase3}"),
    ),
)
"""For one, two and three ideas."""
_LABELS_BY_ENDING: Final = {
    EffectKind.FATAL: Message("(FINAL UPLOAD)"),
    EffectKind.WIPEOUT: Message("(GONE WRONG)"),
    EffectKind.SHARE: Message("(WHOLESOME)"),
}
_OTHER_LABELS: Final = (
    Message("(NOT CLICKBAIT)"),
    Message("(WAIT FOR IT)"),
    Message("(EMOTIONAL)"),
    Message("(MUST SEE)"),
    Message("(PART 1)"),
)


@cached_per_language
def title_of(video: Video) -> str:
    """It names the three most painful ideas in the order in which they were filmed."""
    ideas = [video.decks.ideas[shot.idea] for shot in video.shots]
    most_painful = sorted(ideas, key=lambda idea: -idea.wince)[: len(_TITLES)]
    fields: dict[str, str] = {}
    for place, idea in enumerate(sorted(most_painful, key=ideas.index), 1):
        fields |= {f"name{place}": translate(idea.name), f"phrase{place}": translate(idea.phrase)}
    # Not `hash`, which differs from one run to the next.
    seed = zlib.crc32(" ".join(idea.id for idea in ideas).encode())
    titles = _TITLES[len(most_painful) - 1]
    return str(joined([titles[seed % len(titles)].tr(**fields), str(_label(video, seed))]))


def _label(video: Video, seed: int) -> Message:
    if video.flipped:
        outcome = video.decks.guess_whats[video.flipped[-1]].outcomes[video.met]
        for kind, label in _LABELS_BY_ENDING.items():
            if any(effect.kind is kind for effect in outcome.effects):
                return label
    return _OTHER_LABELS[seed % len(_OTHER_LABELS)]
