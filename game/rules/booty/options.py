"""Booty's options, and the House preset.

A duel and a fleet (three or four ships) each have their own hull, storm and mate, so that one
preset can shorten the long battles and leave the duel as designed.
"""

from typing import Final

from game.rules.booty.pieces import MOST_HULL
from game.rules.definition import HouseRules
from game.rules.options import Choice, Number, Switch, Variant
from game.text import Message

NEIGHBOURS: Final = "neighbours"
OWN_SECTION: Final = "own-section"

_DUEL: Final = range(2, 3)
_FLEET: Final = range(3, 5)


def _hull(name: str, title: Message, players: range) -> Number:
    return Number(
        name=name,
        title=title,
        players=players,
        default=MOST_HULL,
        allowed=range(8, MOST_HULL + 1),
        sentence=Message("Each section begins with {count} hull, and is never repaired past that."),
    )


def _storm(name: str, title: Message, players: range) -> Number:
    return Number(
        name=name,
        title=title,
        players=players,
        default=21,
        allowed=range(8, 31),
        sentence=Message("The storm breaks in round {count}. The sky darkens five rounds before."),
    )


def _mate(name: str, title: Message, players: range) -> Choice:
    return Choice(
        name=name,
        title=title,
        players=players,
        default=NEIGHBOURS,
        variants={
            NEIGHBOURS: Variant(
                Message("Neighbours"),
                Message("The mate gives +1 defence to his section and those next to it."),
            ),
            OWN_SECTION: Variant(
                Message("Own section"),
                Message("The mate gives +1 defence to his own section only."),
            ),
        },
    )


DUEL_HULL: Final = _hull("duel-hull", Message("Hull in a duel"), _DUEL)
FLEET_HULL: Final = _hull("fleet-hull", Message("Hull with 3–4 ships"), _FLEET)
DUEL_STORM: Final = _storm("duel-storm", Message("Storm in a duel"), _DUEL)
FLEET_STORM: Final = _storm("fleet-storm", Message("Storm with 3–4 ships"), _FLEET)
PAIRED_ENDS: Final = Switch(
    name="paired-ends",
    title=Message("Bow and stern as one"),
    players=_FLEET,
    on=Message("As in a duel, bow and stern give +1 defence between them, while both stand."),
    off=Message("With three or four ships, the bow and the stern give +1 defence each."),
)
DUEL_MATE: Final = _mate("duel-mate", Message("Mate in a duel"), _DUEL)
FLEET_MATE: Final = _mate("fleet-mate", Message("Mate with 3–4 ships"), _FLEET)
HULL_TIEBREAK: Final = Switch(
    name="hull-tiebreak",
    title=Message("Most hull sinks last"),
    players=_FLEET,
    on=Message("If the last ships sink in the same round, the one with the most hull left wins."),
    off=Message("If the last ships sink in the same round, they share the win."),
)

OPTIONS: Final = (
    DUEL_HULL,
    FLEET_HULL,
    DUEL_STORM,
    FLEET_STORM,
    PAIRED_ENDS,
    DUEL_MATE,
    FLEET_MATE,
    HULL_TIEBREAK,
)

HOUSE_RULES: Final = HouseRules(
    {
        PAIRED_ENDS.name: True,
        FLEET_HULL.name: 10,
        FLEET_STORM.name: 13,
        FLEET_MATE.name: OWN_SECTION,
        HULL_TIEBREAK.name: True,
    },
    summary=Message(
        "Three or four ships sink sooner, and the storm comes early. The duel is unchanged."
    ),
    classic_summary=Message("As designed. Three or four ships often hold out until the storm."),
)
