"""Who is offered a seat at a new game, and in which colour."""

from collections.abc import Iterable, Sequence

from game.match.names import ROGUE_NAMES, name_key
from game.match.record import HUMAN, Seat, nameless
from game.match.seat_format import with_distinct_colours
from game.profile.players import KnownPlayers


def first_offer(players: KnownPlayers, sizes: range, last: Sequence[Seat] = ()) -> list[Seat]:
    """As many of the last group as fit, and computers where the game needs more.

    `last` is how this game was last set up. It stands if the same people sat there, or none did.
    """
    group = players.group or list(players)[:1]
    people = [player.seat for player in group[: sizes[-1]]]
    sat_there = {players.current_name(seat.name) for seat in last if seat.is_person}
    if last and (not people or sat_there in (set(), {seat.name for seat in people})):
        return list(last)
    seats = people or [Seat(nameless(1), HUMAN, 0)]
    levels = [seat.player for seat in last if not seat.is_person]
    while len(seats) < sizes[0]:
        name = rogue_name(players, (seat.name for seat in seats))
        seats.append(Seat(name, levels.pop(0) if levels else "normal", len(seats)))
    return with_distinct_colours(seats, sizes[-1])


def rogue_name(players: KnownPlayers, seated: Iterable[str]) -> str:
    """A name for a computer that nobody at the table has, and if possible no known player."""
    taken = set(map(name_key, seated))
    free = [name for name in ROGUE_NAMES if name_key(name) not in taken]
    return min(free, key=lambda name: players.find(name) is not None)
