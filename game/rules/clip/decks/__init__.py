"""The three decks of each edition, read from the TOML files in this folder."""

import tomllib
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any, Final, TypeVar

import msgspec

from game.rules.clip.cards import (
    ByTheWay,
    Card,
    GuessWhat,
    Idea,
    Outcome,
    Use,
    parse_condition,
    parse_effect,
)
from game.rules.clip.moves import Verb, spell_move

_FILES: Final = {1: ("ideas.toml", "by_the_ways.toml", "guess_whats.toml")}
"""By edition."""

_C = TypeVar("_C", bound=Card)


class Decks:
    """Every card of an edition, by id.

    Decks are compared, hashed and pickled by their edition alone, so a view can hold them cheaply.
    """

    def __init__(
        self,
        edition: int,
        ideas: Iterable[Idea],
        secrets: Iterable[ByTheWay],
        guess_whats: Iterable[GuessWhat],
    ) -> None:
        self.edition = edition
        self.ideas = _by_id(ideas)
        self.secrets = _by_id(secrets)
        """The By the Ways."""
        self.guess_whats = _by_id(guess_whats)
        self.labels = {key: frozenset({key, *idea.tags}) for key, idea in self.ideas.items()}
        """The words by which a Guess What can refer to each idea: its id and its tags."""
        decks = dict.fromkeys((Verb.IDEA, Verb.PLAY, Verb.DISCARD), self.ideas.keys())
        decks |= {Verb.SECRET: self.secrets.keys(), Verb.EVENT: self.guess_whats.keys()}
        self.moves = {
            verb: {card: spell_move(verb, card) for card in deck} for verb, deck in decks.items()
        }
        """By verb and card, spelled in advance: a draw has a hundred, and playouts draw often."""
        self.links = cache(self._links)
        """`links(last, idea)` gives the uses by which `idea` can follow `last`."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Decks) and other.edition == self.edition

    def __hash__(self) -> int:
        return self.edition

    def __reduce__(self) -> tuple[Callable[[int], "Decks"], tuple[int]]:
        return load_decks, (self.edition,)

    def __repr__(self) -> str:
        return f"Decks(edition={self.edition})"

    def _links(self, last: str, idea: str) -> tuple[Use, ...]:
        return tuple(use for use in self.ideas[idea].top if use in self.ideas[last].right)


@cache
def load_decks(edition: int) -> Decks:
    ideas, secrets, guess_whats = _FILES[edition]
    return Decks(
        edition, _read(ideas, Idea), _read(secrets, ByTheWay), _read(guess_whats, GuessWhat)
    )


def _by_id(cards: Iterable[_C]) -> Mapping[str, _C]:
    """Sorted, so that rearranging a file cannot change what a seed deals."""
    return {card.id: card for card in sorted(cards, key=lambda card: card.id)}


def _read(name: str, card_type: type[_C]) -> list[_C]:
    entries = tomllib.loads((files(__name__) / name).read_text(encoding="utf-8"))["card"]
    return [msgspec.convert(_with_outcomes_parsed(entry), card_type) for entry in entries]


def _with_outcomes_parsed(entry: dict[str, Any]) -> dict[str, Any]:
    if "outcomes" not in entry:
        return entry
    return entry | {"outcomes": [_parse_outcome(outcome) for outcome in entry["outcomes"]]}


def _parse_outcome(entry: dict[str, str]) -> Outcome:
    return Outcome(
        entry["punchline"],
        tuple(parse_condition(text) for text in entry["if"].split(" and ")),
        tuple(parse_effect(text) for text in entry["then"].split(", ")),
    )
