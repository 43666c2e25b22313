"""The cards as arrays, indexed by each card's number. Sets of words are bit masks.

Number 0 of the ideas and of the By the Ways is "no card", which has no hits, uses or power.
"""

from collections.abc import Iterable
from typing import Any, Final, NamedTuple

import numpy as np

from game.ai.numeric import Flags, Ints
from game.rules.clip.cards import (
    BY_THE_WAYS,
    GUESS_WHATS,
    HAZARDS,
    IDEAS,
    Condition,
    ConditionKind,
    EffectKind,
    Outcome,
    Power,
    Tag,
    Use,
)
from game.rules.clip.video import labels_of

NUMBERS: Final = {
    **{card: number for number, card in enumerate(IDEAS, 1)},
    **{card: number for number, card in enumerate(BY_THE_WAYS, 1)},
    **{card: number for number, card in enumerate(GUESS_WHATS)},
}

_OUTCOMES: Final = [outcome for card in GUESS_WHATS.values() for outcome in card.outcomes]
_NAMED: Final = {
    *(word for outcome in _OUTCOMES for each in outcome.conditions for word in each.subjects),
    *(effect.subject for outcome in _OUTCOMES for effect in outcome.effects),
}
# Only the ideas that a Guess What names get a bit, which keeps a mask within 64 bits.
_BITS: Final = {
    word: 1 << bit for bit, word in enumerate([*Use, *Tag, *sorted(_NAMED & IDEAS.keys())])
}


def mask(words: Iterable[str | None]) -> int:
    return sum(_BITS.get(word, 0) for word in set(words) if word)


def numbers(cards: Iterable[str]) -> Ints:
    return np.array([NUMBERS[card] for card in cards], dtype=np.int64)


def _column(values: Iterable[int]) -> Ints:
    return np.array([0, *values], dtype=np.int64)


HITS: Final = _column(idea.hits for idea in IDEAS.values())
WINCE: Final = _column(idea.wince for idea in IDEAS.values())
TOP: Final = _column(mask(idea.top) for idea in IDEAS.values())
RIGHT: Final = _column(mask(idea.right) for idea in IDEAS.values())
LABELS: Final = _column(mask(labels_of(idea)) for idea in IDEAS)
IS_HAZARD: Final = (LABELS & mask(HAZARDS)) != 0

SECRET_HITS: Final = _column(card.hits for card in BY_THE_WAYS.values())
FAN_TAG: Final = _column(mask([card.tag]) for card in BY_THE_WAYS.values())
KNACK_USE: Final = _column(mask([card.use]) for card in BY_THE_WAYS.values())
HAS_POWER: Final[dict[Power, Flags]] = {
    power: _column(card.power is power for card in BY_THE_WAYS.values()) != 0 for power in Power
}


class Test(NamedTuple):
    """An outcome's conditions: so many ideas have one of the labels, by this flip, and so on."""

    labels: int = 0
    only_stars: bool = False
    fewest: int = 0
    most: int = len(IDEAS)
    first_flip: int = 0
    loose_end: int = mask(Use)


class Result(NamedTuple):
    """An outcome's effects."""

    bonus: int
    share: int
    doubled: int
    banned: int
    wipeout: bool
    cut: bool
    fatal: bool
    fatal_for_all: bool


def _test(outcome: Outcome) -> Test:
    fields: dict[str, Any] = {}
    for condition in outcome.conditions:
        new = _demands(condition)
        assert fields.keys().isdisjoint(new), f"a Test cannot hold {outcome.conditions}"
        fields |= new
    return Test(**fields)


def _demands(condition: Condition) -> dict[str, int]:
    words = mask(condition.subjects)
    demands: dict[ConditionKind, dict[str, int]] = {
        ConditionKind.ALWAYS: {},
        ConditionKind.FLIP: {"first_flip": condition.number},
        ConditionKind.LOOSE: {"loose_end": words},
        ConditionKind.CHAIN: {"labels": words, "fewest": condition.number},
        ConditionKind.MISSING: {"labels": words, "most": 0},
        ConditionKind.STAR: {"labels": words, "fewest": 1, "only_stars": True},
        ConditionKind.ANY: {"labels": words, "fewest": 1},
        ConditionKind.ALL: {"labels": words, "fewest": len(condition.subjects)},
    }
    return demands[condition.kind]


def _result(outcome: Outcome) -> Result:
    of = {kind: [each for each in outcome.effects if each.kind is kind] for kind in EffectKind}
    return Result(
        bonus=sum(effect.hits for effect in of[EffectKind.BONUS]),
        share=sum(effect.hits for effect in of[EffectKind.SHARE]),
        doubled=mask(effect.subject for effect in of[EffectKind.DOUBLE]),
        banned=mask(effect.subject for effect in of[EffectKind.BAN]),
        wipeout=bool(of[EffectKind.WIPEOUT]),
        cut=bool(of[EffectKind.CUT]),
        fatal=bool(of[EffectKind.FATAL]),
        fatal_for_all=any(effect.subject == "everyone" for effect in of[EffectKind.FATAL]),
    )


FIRST_OUTCOME: Final = np.cumsum([0, *(len(card.outcomes) for card in GUESS_WHATS.values())])[:-1]
"""For each Guess What, where its outcomes begin in `TESTS` and `RESULTS`."""
MOST_OUTCOMES: Final = max(len(card.outcomes) for card in GUESS_WHATS.values())
TESTS: Final = np.array([_test(outcome) for outcome in _OUTCOMES], dtype=np.int64).T.copy()
"""A row for each field of `Test`, and a column for each outcome."""
RESULTS: Final = np.array([_result(outcome) for outcome in _OUTCOMES], dtype=np.int64).T.copy()
