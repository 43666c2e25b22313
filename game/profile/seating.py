"""Who is offered a seat at a new game, and in which colour."""

from collections.abc import Iterable, Sequence
from random import Random

from game.ai.rogues import ROGUES
from game.match.names import PLAIN_NAMES, name_key, rogue_seat
from game.match.record import HUMAN, Seat, nameless
from game.match.seat_format import with_distinct_colours
from game.profile.players import KnownPlayers
from game.profile.results import Result


def first_offer(
    players: KnownPlayers,
    sizes: range,
    last: Sequence[Seat] = (),
    rogues: Sequence[str] = (*ROGUES,),
) -> list[Seat]:
    """As many of the last group as fit, and the first `rogues` where the game needs more.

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
        level = levels.pop(0) if levels else "normal"
        seats.append(rogue_seat(free_rogue(players, seats, rogues), level, len(seats)))
    return with_distinct_colours(seats, sizes[-1])


def rogues_in_turn(results: Sequence[Result], set_up: Iterable[Seat], game_id: str) -> list[str]:
    """Those not met for longest come first, and those who are `set_up` at some table last."""
    met = {seat.rogue: at for at, result in enumerate(results) for seat in result.seats}
    busy = {seat.rogue for seat in set_up}
    shuffled = Random(game_id).sample(list(ROGUES), len(ROGUES))
    return sorted(shuffled, key=lambda rogue: (rogue in busy, met.get(rogue, -1)))


def free_rogue(players: KnownPlayers, seated: Sequence[Seat], rogues: Sequence[str]) -> str:
    """The first whose name nobody at the table has, and if possible no known player."""
    taken = {name_key(seat.name) for seat in seated}
    names = {rogue: str(ROGUES[rogue].name) for rogue in rogues}
    free = [rogue for rogue in rogues if all(seat.rogue != rogue for seat in seated)]
    return min(free, key=lambda it: (name_key(names[it]) in taken, bool(players.find(names[it]))))


def plain_name(seated: Iterable[Seat]) -> str:
    """For a computer that is no rogue. The last of the names belong to none of them."""
    taken = {name_key(seat.name) for seat in seated}
    return next(name for name in reversed(PLAIN_NAMES) if name_key(name) not in taken)
