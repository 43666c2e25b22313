"""What places, tiles and amounts are called."""

from math import dist
from typing import Final, NamedTuple

from game.rules.corsairs.atoll import DOCKS, ISLANDS, NAMES, SPOTS
from game.rules.corsairs.components import CARDS, Hold, Sale, stacks_in
from game.tables.corsairs.layout import CENTRES
from game.text import Message, Plural, listed, number, tr, tr_n


class _TileNames(NamedTuple):
    label: Message
    """Standing alone."""
    kind: Message
    """In a sentence."""
    one: Message
    counted: Plural


_GOODS: Final = {
    "spice": _TileNames(
        Message("Spice"),
        Message("spice"),
        Message("some spice"),
        Plural("{count} spice", "{count} spice"),
    ),
    "silk": _TileNames(
        Message("Silk"),
        Message("silk"),
        Message("some silk"),
        Plural("{count} silk", "{count} silk"),
    ),
    "pearl": _TileNames(
        Message("Pearl"),
        Message("pearls"),
        Message("a pearl"),
        Plural("{count} pearl", "{count} pearls"),
    ),
    "goblet": _TileNames(
        Message("Goblet"),
        Message("goblets"),
        Message("a goblet"),
        Plural("{count} goblet", "{count} goblets"),
    ),
    "ruby": _TileNames(
        Message("Ruby"),
        Message("rubies"),
        Message("a ruby"),
        Plural("{count} ruby", "{count} rubies"),
    ),
    "idol": _TileNames(
        Message("Idol"),
        Message("idols"),
        Message("an idol"),
        Plural("{count} idol", "{count} idols"),
    ),
}
_PIECE: Final = _TileNames(
    Message("One piece"),
    Message("a piece"),
    Message("a piece of eight"),
    Plural("{count} piece of eight", "{count} pieces of eight"),
)
"""Pieces are sold one at a time, so their label and their kind are in the singular."""

_ISLANDS: Final = {
    "a": Message("Beacon Key"),
    "b": Message("North Haven"),
    "c": Message("Palm Cay"),
    "D": Message("Jungle Isle"),
    "e": Message("Skull Rock"),
    "f": Message("South Haven"),
    "g": Message("Temple Key"),
    "H": Message("Old Peak"),
}
_ISLAND_OF: Final = {spot: _ISLANDS[letter] for letter, spots in ISLANDS.items() for spot in spots}
_NEAREST_ISLAND: Final = tuple(
    _ISLAND_OF[min((dist(CENTRES[spot], centre), spot) for spot in SPOTS)[1]] for centre in CENTRES
)


def island(letter: str) -> str:
    return str(_ISLANDS[letter])


def place(space: int) -> str:
    """In a sentence, such as "the waters off Skull Rock"."""
    if space in DOCKS:
        return tr("the north market") if space == DOCKS[0] else tr("the south market")
    island = _NEAREST_ISLAND[space]
    return str(island) if space in SPOTS else tr("the waters off {island}", island=island)


def place_title(space: int) -> str:
    """As a heading, such as "North market"."""
    if space in DOCKS:
        return tr("North market") if space == DOCKS[0] else tr("South market")
    island = _NEAREST_ISLAND[space]
    return str(island) if space in SPOTS else tr("Off {island}", island=island)


def place_label(space: int) -> str:
    """Standing alone, with its coordinates, such as "North market, 6,2"."""
    island, at = _NEAREST_ISLAND[space], NAMES[space]
    if space == DOCKS[0]:
        return tr("North market, {coordinates}", coordinates=at)
    if space == DOCKS[1]:
        return tr("South market, {coordinates}", coordinates=at)
    if space in SPOTS:
        return tr("{island}, {coordinates}", island=island, coordinates=at)
    return tr("Waters off {island}, {coordinates}", island=island, coordinates=at)


def exact_place(space: int) -> str:
    """For somebody who cannot see the board, such as "Skull Rock (8,7)"."""
    return tr("{place} ({coordinates})", place=place(space), coordinates=NAMES[space])


def label(item: str) -> str:
    """Such as "Ruby"."""
    return str(_GOODS.get(item, _PIECE).label)


def kind(item: str) -> str:
    """Such as "rubies"."""
    return str(_GOODS.get(item, _PIECE).kind)


def one(item: str | None) -> str:
    """Such as "an idol". None is a good that the viewer may not see."""
    return tr("a tile") if item is None else str(_GOODS.get(item, _PIECE).one)


def stack(item: str, count: int) -> str:
    """Such as "2 rubies"."""
    return _GOODS.get(item, _PIECE).counted.tr(count)


def stacks(hold: Hold) -> list[str]:
    return [stack(item, count) for item, count in stacks_in(hold).items()]


def wish_list(card: int) -> str:
    return listed(map(kind, CARDS[card]))


def price_sum(sale: Sale) -> str:
    each = f"({sale.value} + {sale.bonus})" if sale.bonus else sale.value
    return f"{sale.tiles} × {each} = {sale.gold}"


def span(least: int, most: int) -> str:
    return number(least) if least == most else tr("{least} to {most}", least=least, most=most)


def actions(count: int) -> str:
    return tr_n("{count} action", "{count} actions", count)


def attack_points(count: int) -> str:
    return tr_n("{count} attack point", "{count} attack points", count)


def dice(count: int) -> str:
    return tr_n("{count} die", "{count} dice", count)


def pieces(count: int) -> str:
    return tr_n("{count} piece", "{count} pieces", count)


def tiles(count: int) -> str:
    return tr_n("{count} tile", "{count} tiles", count)
