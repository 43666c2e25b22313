"""The vocabulary that the cards are written in, and the three decks read from `decks/`.

Saved games name a card by its id, which comes from its name. Renaming a card, or changing
anything on it but its picture and prose, therefore needs a new edition.
"""

import re
import tomllib
from collections.abc import Mapping
from enum import StrEnum, auto
from importlib.resources import files
from typing import Any, Final, TypeVar

import msgspec


class Use(StrEnum):
    PUBLICITY = auto()
    ANATOMY = auto()
    STUNT = auto()
    ACCIDENT = auto()
    SKILLZ = auto()
    MINDBLOWER = auto()


class Tag(StrEnum):
    FIRE = auto()
    VEHICLE = auto()
    ANIMAL = auto()
    BODY = auto()
    FOOD = auto()
    OCCULT = auto()
    SCIENCE = auto()
    PLACE = auto()
    TOOL = auto()
    SHOWBIZ = auto()


HAZARDS: Final = frozenset({Tag.FIRE, Tag.VEHICLE, Tag.ANIMAL})


class Power(StrEnum):
    FAN = auto()
    KNACK = auto()
    STUMPER = auto()
    HAM = auto()
    MEDIC = auto()
    SHIELD = auto()
    WILD = auto()
    BOOST = auto()
    ENCORE = auto()
    AIM = auto()
    SWAP = auto()
    SPOILER = auto()


OPTIONAL_POWERS: Final = frozenset(
    {Power.WILD, Power.BOOST, Power.ENCORE, Power.AIM, Power.SWAP, Power.SPOILER}
)


class ConditionKind(StrEnum):
    ALWAYS = auto()
    CHAIN = auto()
    MISSING = auto()
    STAR = auto()
    LOOSE = auto()
    FLIP = auto()
    ANY = auto()
    ALL = auto()


class EffectKind(StrEnum):
    BONUS = auto()
    SHARE = auto()
    DOUBLE = auto()
    BAN = auto()
    WIPEOUT = auto()
    CUT = auto()
    FATAL = auto()


class Condition(msgspec.Struct, frozen=True):
    """`chain 2 fire` has the number 2 and the subjects ("fire",): tags, a use or idea ids."""

    kind: ConditionKind
    number: int = 0
    subjects: tuple[str, ...] = ()


class Effect(msgspec.Struct, frozen=True):
    """`bonus 150k` has 150,000 hits. A subject is a tag, an idea's id, "star" or "everyone"."""

    kind: EffectKind
    hits: int = 0
    subject: str = ""


class Outcome(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    punchline: str
    conditions: tuple[Condition, ...]
    effects: tuple[Effect, ...]


class Card(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The picture is one emoji, or the name of one of the game's own drawings."""

    id: str
    name: str
    picture: str


class Idea(Card, frozen=True):
    """The hits include any danger money. The phrase ("a Hammer") goes into video titles."""

    phrase: str
    joke: str
    hits: int
    wince: int
    top: tuple[Use, ...]
    right: tuple[Use, ...]
    tags: tuple[Tag, ...]


class ByTheWay(Card, frozen=True):
    """Only a `fan` has a tag, and only a `knack` has a use."""

    joke: str
    hits: int
    power: Power
    tag: Tag | None = None
    use: Use | None = None


class GuessWhat(Card, frozen=True):
    description: str
    outcomes: tuple[Outcome, ...]


def slug(name: str) -> str:
    """The id of the card with this name: "I'm Infectious" is `im-infectious`."""
    return "-".join(re.sub(r"[^a-z0-9 ]", "", name.lower()).split())


def parse_condition(text: str) -> Condition:
    kind, *words = text.split()
    number = int(words.pop(0)) if words and words[0].isdigit() else 0
    return Condition(ConditionKind(kind), number, tuple(words))


def parse_effect(text: str) -> Effect:
    kind, _, argument = text.partition(" ")
    if kind in (EffectKind.BONUS, EffectKind.SHARE):
        return Effect(EffectKind(kind), hits=int(argument.replace("k", "000")))
    return Effect(EffectKind(kind), subject=argument)


def _parse_outcome(entry: dict[str, str]) -> Outcome:
    return Outcome(
        entry["punchline"],
        tuple(parse_condition(text) for text in entry["if"].split(" and ")),
        tuple(parse_effect(text) for text in entry["then"].split(", ")),
    )


def _fields(entry: dict[str, Any]) -> dict[str, Any]:
    fields = entry | {"id": slug(entry["name"])}
    if "outcomes" in entry:
        fields["outcomes"] = [_parse_outcome(outcome) for outcome in entry["outcomes"]]
    return fields


_CardT = TypeVar("_CardT", bound=Card)


def _load(deck: str, card_type: type[_CardT]) -> Mapping[str, _CardT]:
    text = (files("game.rules.clip") / "decks" / f"{deck}.toml").read_text(encoding="utf-8")
    cards = (msgspec.convert(_fields(entry), card_type) for entry in tomllib.loads(text)["card"])
    # Sorted, so that rearranging a file cannot change what a seed deals.
    return {card.id: card for card in sorted(cards, key=lambda card: card.id)}


IDEAS: Final = _load("ideas", Idea)
BY_THE_WAYS: Final = _load("by_the_ways", ByTheWay)
GUESS_WHATS: Final = _load("guess_whats", GuessWhat)
