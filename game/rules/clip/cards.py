"""The kinds of card, and the vocabulary that their rules are written in.

Saved games name a card by its id. Changing anything on a card but its picture and its words
therefore needs a new edition. The words are English, and are translated when they are shown.
"""

from enum import StrEnum, auto
from typing import Final

import msgspec

IN_A_SENTENCE: Final = "a card in a sentence, with any article"
"""The translators' context for an idea's phrase that, in English, is just its name."""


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


EVERYONE: Final = "everyone"
"""The subject of a fatality that kills more than the star."""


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


class Card(msgspec.Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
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


def parse_condition(text: str) -> Condition:
    kind, *words = text.split()
    number = int(words.pop(0)) if words and words[0].isdigit() else 0
    return Condition(ConditionKind(kind), number, tuple(words))


def parse_effect(text: str) -> Effect:
    kind, _, argument = text.partition(" ")
    if kind in (EffectKind.BONUS, EffectKind.SHARE):
        return Effect(EffectKind(kind), hits=int(argument.replace("k", "000")))
    return Effect(EffectKind(kind), subject=argument)
