"""The kinds of option. The set-up form, the checks, the command line and the rulebook read these.

An option's default is the Classic rule, and neither it nor the meaning of a value may change:
saves list their options by name and value.
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.rules.core import IllegalSetup
from game.text import Message, Plural, listed_or, number, tr

OptionValue = bool | int | str
Options = Mapping[str, Any]
"""An `OptionValue` by each option's name."""

_LONGEST_QUOTE = 40


@dataclass(frozen=True, kw_only=True)
class Option(ABC):
    name: str
    title: Message
    default: OptionValue
    players: range | None = None
    """The only numbers of players at which it changes anything; None for all."""
    is_designers: bool = False
    """The designer offers it. Any other option is marked as our house rule."""

    @property
    @abstractmethod
    def values(self) -> Sequence[OptionValue]:
        """All that it may be, in the order in which the form steps through them."""

    @abstractmethod
    def label(self, value: Any) -> str:
        """A value in a word or two."""

    @abstractmethod
    def rule(self, value: Any) -> str:
        """The rule that holds with this value, in a sentence or two."""

    def applies_to(self, players: int) -> bool:
        return self.players is None or players in self.players

    def allows(self, value: object) -> bool:
        # By type too, since True == 1.
        return type(value) is type(self.default) and value in self.values

    def check(self, value: object) -> None:
        if not self.allows(value):
            raise IllegalSetup(self._refusal(_quoted(value)))

    def parse(self, text: str) -> OptionValue:
        """A value as it is typed on the command line."""
        word = text.strip().lower()
        value = next((value for value in self.values if spelled(value) == word), None)
        if value is None:
            raise IllegalSetup(self._refusal(_quoted(text)))
        return value

    def _refusal(self, given: str) -> str:
        return tr(
            'The option "{name}" must be {allowed}, not {given}.',
            name=self.name,
            allowed=listed_or(self._allowed_words()),
            given=given,
        )

    def _allowed_words(self) -> Iterable[str]:
        return map(spelled, self.values)


@dataclass(frozen=True, kw_only=True)
class Switch(Option):
    default: bool = False
    on: Message
    off: Message

    @property
    def values(self) -> Sequence[bool]:
        return False, True

    def label(self, value: bool) -> str:
        return tr("On") if value else tr("Off")

    def rule(self, value: bool) -> str:
        return str(self.on if value else self.off)

    def _allowed_words(self) -> Iterable[str]:
        return "true", "false"


class Variant(NamedTuple):
    """One value of a `Choice`."""

    label: Message
    rule: Message


@dataclass(frozen=True, kw_only=True)
class Choice(Option):
    default: str
    variants: Mapping[str, Variant]
    """By their values, which are in lower case."""

    @property
    def values(self) -> Sequence[str]:
        return list(self.variants)

    def label(self, value: str) -> str:
        return str(self.variants[value].label)

    def rule(self, value: str) -> str:
        return str(self.variants[value].rule)


@dataclass(frozen=True, kw_only=True)
class Number(Option):
    default: int
    allowed: Sequence[int]
    """A range, or a few numbers in rising order."""
    sentence: Plural | Message
    """The rule, with the value as `{count}`."""

    @property
    def values(self) -> Sequence[int]:
        return self.allowed

    def label(self, value: int) -> str:
        return number(value)

    def rule(self, value: int) -> str:
        if isinstance(self.sentence, Plural):
            return self.sentence.tr(value)
        return self.sentence.tr(count=value)

    def _refusal(self, given: str) -> str:
        if not isinstance(self.allowed, range) or self.allowed.step != 1:
            return super()._refusal(given)
        return tr(
            'The option "{name}" must be a whole number from {low} to {high}, not {given}.',
            name=self.name,
            low=spelled(self.allowed[0]),
            high=spelled(self.allowed[-1]),
            given=given,
        )


def spelled(value: OptionValue) -> str:
    """A value as it is typed on the command line."""
    return str(value).lower()


def unknown_option(game_id: str, name: object, known: Sequence[str]) -> IllegalSetup:
    return IllegalSetup(
        tr(
            "The game {game} has no option {name}; its options are {known}.",
            game=game_id,
            name=_quoted(name),
            known=", ".join(known),
        )
    )


def _quoted(value: object) -> str:
    """Whatever was given, made short and safe enough for a one-line message."""
    text = json.dumps(value, ensure_ascii=False, default=repr)
    text = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."
    return "".join(character if character.isprintable() else "?" for character in text)
