"""The cards as numpy arrays, indexed by each card's number. Sets of labels are bit masks.

Number 0 of the ideas and of the By the Ways is "no card", which has no hits, uses or power.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from game.ai.numeric import Flags, Ints
from game.rules.clip.cards import (
    EVERYONE,
    HAZARDS,
    Condition,
    ConditionKind,
    EffectKind,
    Outcome,
    Power,
    Tag,
    Use,
)
from game.rules.clip.decks import Decks


class ConditionRow(NamedTuple):
    """An outcome's conditions: so many ideas have one of the labels, by this flip, and so on."""

    labels: int
    only_stars: bool
    fewest: int
    most: int
    first_flip: int
    loose_end: int


class EffectRow(NamedTuple):
    """An outcome's effects."""

    bonus: int
    share: int
    doubled: int
    banned: int
    wipeout: bool
    cut: bool
    fatal: bool
    fatal_for_all: bool


class CardArrays:
    def __init__(self, decks: Decks) -> None:
        ideas, secrets = decks.ideas.values(), decks.secrets.values()
        outcomes = [outcome for card in decks.guess_whats.values() for outcome in card.outcomes]
        self.number = {
            **{card: number for number, card in enumerate(decks.ideas, 1)},
            **{card: number for number, card in enumerate(decks.secrets, 1)},
            **{card: number for number, card in enumerate(decks.guess_whats)},
        }
        # Only the ideas that a Guess What names get a bit, which keeps a mask within 64 bits.
        labels = [*Use, *Tag, *sorted(_subjects(outcomes) & decks.ideas.keys())]
        self._bits = {label: 1 << bit for bit, label in enumerate(labels)}

        self.hits = _column(idea.hits for idea in ideas)
        self.wince = _column(idea.wince for idea in ideas)
        self.highest_wince = int(self.wince.max())
        self.top = _column(self.mask(idea.top) for idea in ideas)
        self.right = _column(self.mask(idea.right) for idea in ideas)
        self.labels = _column(self.mask(decks.labels[idea.id]) for idea in ideas)
        self.is_hazard: Flags = (self.labels & self.mask(HAZARDS)) != 0

        self.secret_hits = _column(card.hits for card in secrets)
        self.fan_tag = _column(self.mask([card.tag]) for card in secrets)
        self.knack_use = _column(self.mask([card.use]) for card in secrets)
        self.has_power: dict[Power, Flags] = {
            power: _column(card.power is power for card in secrets) != 0 for power in Power
        }

        counts = [len(card.outcomes) for card in decks.guess_whats.values()]
        self.first_outcome: Ints = np.cumsum([0, *counts])[:-1]
        """For each Guess What, where its outcomes begin in `conditions` and `effects`."""
        self.most_outcomes = max(counts)
        self.conditions = _by_field([self._conditions(outcome) for outcome in outcomes])
        """By the field of `ConditionRow`, then by outcome."""
        self.effects = _by_field([self._effects(outcome) for outcome in outcomes])

    def mask(self, labels: Iterable[str | None]) -> int:
        return sum(self._bits.get(label, 0) for label in set(labels) if label)

    def numbers(self, cards: Iterable[str]) -> Ints:
        return np.array([self.number[card] for card in cards], dtype=np.int64)

    def _conditions(self, outcome: Outcome) -> ConditionRow:
        fields: dict[str, Any] = {}
        for condition in outcome.conditions:
            new = self._fields_of(condition)
            assert fields.keys().isdisjoint(new), f"one row cannot hold {outcome.conditions}"
            fields |= new
        always_met = ConditionRow(0, False, 0, len(self.hits), 0, self.mask(Use))
        return always_met._replace(**fields)

    def _fields_of(self, condition: Condition) -> dict[str, int]:
        labels = self.mask(condition.subjects)
        by_kind: dict[ConditionKind, dict[str, int]] = {
            ConditionKind.ALWAYS: {},
            ConditionKind.FLIP: {"first_flip": condition.number},
            ConditionKind.LOOSE: {"loose_end": labels},
            ConditionKind.CHAIN: {"labels": labels, "fewest": condition.number},
            ConditionKind.MISSING: {"labels": labels, "most": 0},
            ConditionKind.STAR: {"labels": labels, "fewest": 1, "only_stars": True},
            ConditionKind.ANY: {"labels": labels, "fewest": 1},
            ConditionKind.ALL: {"labels": labels, "fewest": len(condition.subjects)},
        }
        return by_kind[condition.kind]

    def _effects(self, outcome: Outcome) -> EffectRow:
        of = {kind: [each for each in outcome.effects if each.kind is kind] for kind in EffectKind}
        return EffectRow(
            bonus=sum(effect.hits for effect in of[EffectKind.BONUS]),
            share=sum(effect.hits for effect in of[EffectKind.SHARE]),
            doubled=self.mask(effect.subject for effect in of[EffectKind.DOUBLE]),
            banned=self.mask(effect.subject for effect in of[EffectKind.BAN]),
            wipeout=bool(of[EffectKind.WIPEOUT]),
            cut=bool(of[EffectKind.CUT]),
            fatal=bool(of[EffectKind.FATAL]),
            fatal_for_all=any(effect.subject == EVERYONE for effect in of[EffectKind.FATAL]),
        )


@cache
def arrays_for(decks: Decks) -> CardArrays:
    return CardArrays(decks)


def _subjects(outcomes: list[Outcome]) -> set[str]:
    """Every tag, use and idea that these outcomes mention."""
    asked = {label for each in outcomes for test in each.conditions for label in test.subjects}
    return asked | {effect.subject for each in outcomes for effect in each.effects}


def _column(values: Iterable[int]) -> Ints:
    return np.array([0, *values], dtype=np.int64)


def _by_field(rows: list[ConditionRow] | list[EffectRow]) -> Ints:
    return np.array(rows, dtype=np.int64).T.copy()
