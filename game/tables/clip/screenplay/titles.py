"""A finished video's title, made from its chain in a pattern that the game has not yet used."""

from collections.abc import Sequence
from functools import cache
from typing import Final, NamedTuple, TypeVar

import msgspec

from game.rules.clip.video import Video
from game.tables.clip.screenplay.material import Entry, facts_of, filled, pick, read
from game.tables.clip.wording import phrase_of
from game.text import cached_per_language, tr, translate

_MOST_NAMED: Final = 3

_E = TypeVar("_E", bound=Entry)


class Pattern(Entry, frozen=True):
    title: str

    @property
    def ideas(self) -> int:
        """How many it names."""
        return sum(f"{place}}}" in self.title for place in range(1, _MOST_NAMED + 1))


class Label(Entry, frozen=True):
    label: str


class Title(NamedTuple):
    words: str
    label: str
    """Such as "GONE WRONG"."""

    def __str__(self) -> str:
        return tr("{title} ({label})", title=self.words, label=self.label)


@cached_per_language
def title_of(video: Video, earlier: tuple[Video, ...] = ()) -> Title:
    """It names the most painful ideas in the order in which they were filmed."""
    pattern, label = patterns_of((*earlier, video))[-1]
    ideas = [video.decks.ideas[shot.idea] for shot in video.shots]
    most_painful = sorted(ideas, key=lambda idea: -idea.wince)[: pattern.ideas]
    fields: dict[str, str] = {}
    for place, idea in enumerate(sorted(most_painful, key=ideas.index), 1):
        fields |= {f"name{place}": translate(idea.name), f"phrase{place}": phrase_of(idea)}
    return Title(filled(pattern.title, **fields), translate(label.label))


def patterns_of(videos: Sequence[Video]) -> list[tuple[Pattern, Label]]:
    """For each of a game's videos. A later one never changes the choice for an earlier one."""
    chosen: list[tuple[Pattern, Label]] = []
    for video in videos:
        used: list[Entry] = [entry for pair in chosen for entry in pair]
        chosen.append((_pattern(video, used), _label(video, used)))
    return chosen


def _pattern(video: Video, used: list[Entry]) -> Pattern:
    fresh = _freshest([each for each in _patterns() if each.ideas <= len(video.shots)], video, used)
    most = max(each.ideas for each in fresh)
    return pick([each for each in fresh if each.ideas == most], video, "title")


def _label(video: Video, used: list[Entry]) -> Label:
    fresh = _freshest(_labels(), video, used)
    return fresh[0] if fresh[0].when else pick(fresh, video, "label")


def _freshest(entries: list[_E], video: Video, used: list[Entry]) -> list[_E]:
    """Those that fit and are unused. A game that outlasts them all starts a second round."""
    facts = {"", *facts_of(video)}
    uses = {each: used.count(each) for each in entries if each.when in facts}
    fewest = min(uses.values())
    return [each for each, count in uses.items() if count == fewest]


@cache
def _patterns() -> list[Pattern]:
    return msgspec.convert(read("titles")["titles"], list[Pattern])


@cache
def _labels() -> list[Label]:
    return msgspec.convert(read("titles")["labels"], list[Label])
