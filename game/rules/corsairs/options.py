"""The options of Quarreling Corsairs, and the House preset."""

from typing import Final

from game.rules.definition import HouseRules
from game.rules.options import Choice, Number, Variant
from game.text import Message, Plural

GALLEON_ROUTE: Final = Choice(
    name="galleon-route",
    title=Message("Galleon route"),
    default="rim",
    variants={
        "rim": Variant(
            Message("Rim"), Message("The galleons sail round the rim, outside the islands.")
        ),
        "lagoon": Variant(
            Message("Lagoon"), Message("The galleons circle the lagoon, inside the islands.")
        ),
    },
)
CHEST_GOLD: Final = Number(
    name="chest-gold",
    title=Message("Gold in a chest"),
    default=12,
    allowed=range(8, 25),
    sentence=Message("A galleon’s chest holds {count} gold."),
)
GUARD_TURNS: Final = Number(
    name="guard-turns",
    title=Message("Turns on guard"),
    default=2,
    allowed=range(1, 4),
    sentence=Plural(
        "A robbed pirate is on guard until they have finished {count} more turn.",
        "A robbed pirate is on guard until they have finished {count} more turns.",
    ),
)
LENGTH: Final = Choice(
    name="length",
    title=Message("Length"),
    default="standard",
    variants={
        "short": Variant(
            Message("Short"),
            Message("With 2, 3 or 4 players there are 3, 4 or 5 tiles of each good."),
        ),
        "standard": Variant(
            Message("Standard"),
            Message("With 2, 3 or 4 players there are 4, 5 or 7 tiles of each good."),
        ),
        "long": Variant(
            Message("Long"),
            Message("With 2, 3 or 4 players there are 5, 7 or 9 tiles of each good."),
        ),
    },
)
START_SPACES: Final = Choice(
    name="start-spaces",
    title=Message("Start spaces"),
    default="apart",
    variants={
        "apart": Variant(
            Message("Apart"),
            Message("Pirates start apart, with a little gold to even out their places."),
        ),
        "together": Variant(
            Message("Together"),
            Message("All start in the middle of the lagoon, with no gold for their places."),
        ),
    },
)


_GOLD_TEXTS: Final = {
    1: (
        Message("Second player’s gold"),
        Message("The second player starts with {count} extra gold."),
    ),
    2: (
        Message("Third player’s gold"),
        Message("The third player starts with {count} extra gold."),
    ),
    3: (
        Message("Fourth player’s gold"),
        Message("The fourth player starts with {count} extra gold."),
    ),
}
"""An option's title and sentence, by seat."""


def _extra_gold(name: str, players: int, seat: int) -> Number:
    title, sentence = _GOLD_TEXTS[seat]
    table = range(players, players + 1)
    return Number(
        name=name, title=title, default=0, allowed=range(16), players=table, sentence=sentence
    )


EXTRA_GOLD: Final = {
    (players, seat): _extra_gold(name, players, seat)
    for name, players, seat in (
        ("duel-gold", 2, 1),
        ("trio-second-gold", 3, 1),
        ("trio-third-gold", 3, 2),
        ("second-seat-gold", 4, 1),
        ("third-seat-gold", 4, 2),
        ("fourth-seat-gold", 4, 3),
    )
}
"""By the number of players and the seat. It makes up for moving later."""

OPTIONS: Final = (
    GALLEON_ROUTE,
    CHEST_GOLD,
    GUARD_TURNS,
    LENGTH,
    START_SPACES,
    *EXTRA_GOLD.values(),
)

HOUSE: Final = HouseRules(
    options={
        "galleon-route": "lagoon",
        "chest-gold": 14,
        "guard-turns": 1,
        "length": "short",
        "start-spaces": "together",
        "duel-gold": 3,
        "trio-second-gold": 5,
        "trio-third-gold": 7,
        "second-seat-gold": 3,
        "third-seat-gold": 6,
        "fourth-seat-gold": 8,
    },
    summary=Message("All start together, and richer galleons circle the lagoon. Expect fights."),
    classic_summary=Message("All start apart, and the galleons keep to the rim. Mostly digging."),
)
