"""Seats as they are written in a save, a remembered set-up and a voyage."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

import msgspec

from game.catalogue import CATALOGUE
from game.match.documents import Document, quoted
from game.match.record import FACES, PLAYERS, BadRecord, Player, RogueId, Seat, clean_name, nameless
from game.match.validation import MISSING, BadField, tidied_by, validated
from game.text import tr

Name = Annotated[str, tidied_by(clean_name)]


class _SavedSeat(msgspec.Struct):
    name: Name
    player: Player
    colour: int = -1
    face: Annotated[int, msgspec.Meta(ge=0, lt=FACES)] | None = None
    rogue: RogueId | None = None


def seat_document(seat: Seat) -> Document:
    optional = {"colour": seat.colour, "face": seat.face, "rogue": seat.rogue}
    given = {key: value for key, value in optional.items() if value is not None}
    return {"name": seat.saved_name, "player": seat.player, **given, **seat.extra}


def parse_seats(items: Sequence[object], game_id: str) -> list[Seat]:
    """The seats for a game, each with a colour of its own."""
    players = CATALOGUE[game_id].players
    if len(items) not in players:
        raise BadRecord(
            tr(
                "The game {game} takes {fewest} to {most} seats, not {given}.",
                game=game_id,
                fewest=players[0],
                most=players[-1],
                given=len(items),
            )
        )
    seats = [_parse_seat(item, number) for number, item in enumerate(items, 1)]
    return with_distinct_colours(seats, players[-1])


def with_distinct_colours(seats: Sequence[Seat], count: int) -> list[Seat]:
    """The first to have one of the `count` colours keeps it, and the others get free ones."""
    wishes = [seat.colour for seat in seats]
    free = (colour for colour in range(count) if colour not in wishes)
    return [
        seat
        if 0 <= seat.colour < count and seat.colour not in wishes[:index]
        else replace(seat, colour=next(free))
        for index, seat in enumerate(seats)
    ]


def _parse_seat(item: object, number: int) -> Seat:
    if not isinstance(item, dict):
        raise BadRecord(
            tr('Seat {number} must be an object with a "name" and a "player".', number=number)
        )
    try:
        saved, _, unknown = validated(item, _SavedSeat)
    except BadField as field:
        raise BadRecord(_refusal(field, number)) from None
    name = saved.name or nameless(number)
    return Seat(name, saved.player, saved.colour, unknown, saved.face, saved.rogue)


def _refusal(field: BadField, number: int) -> str:
    if field.value is MISSING:
        return tr('The "{key}" of seat {number} is missing.', key=field.key, number=number)
    given = quoted(field.value)
    if field.key == "name":
        return tr(
            'The "name" of seat {number} must be text, not {given}.', number=number, given=given
        )
    return tr(
        'The "player" of seat {number} is {given}, not one of {players}.',
        number=number,
        given=given,
        players=", ".join(PLAYERS),
    )
