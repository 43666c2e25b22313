"""The moves as values, and their strings. Nothing else spells or parses one.

Every move is spelled once, into the tables below, so that search only looks strings up.
"""

from typing import Final, NamedTuple

from game.rules.booty.pieces import CANNONS, CAPTAINS_DIE, CREW, SECTIONS, Crew, Section


class Deploy(NamedTuple):
    crew: Crew
    section: Section

    def __str__(self) -> str:
        return f"deploy {self.crew} {self.section}"


class Cover(NamedTuple):
    """The mate takes on a dead crewmate's job."""

    job: Crew

    def __str__(self) -> str:
        return f"cover {self.job}"


class Spare(NamedTuple):
    enemy: int

    def __str__(self) -> str:
        return f"spare {self.enemy}"


class Order(NamedTuple):
    """What one cannon does about one enemy."""

    cannon: Section
    enemy: int
    target: Section | None
    """None holds the shot."""

    def __str__(self) -> str:
        if self.target is None:
            return f"hold {self.cannon} {self.enemy}"
        return f"aim {self.cannon} {self.enemy} {self.target}"


class Roll(NamedTuple):
    face: int

    def __str__(self) -> str:
        return f"roll {self.face}"


Move = Deploy | Cover | Spare | Order | Roll

_SEATS: Final = range(4)
_TARGETS: Final = (*SECTIONS, None)
_FACES: Final = range(1, CAPTAINS_DIE + 1)

DEPLOY_MOVES: Final = [[str(Deploy(crew, section)) for section in SECTIONS] for crew in CREW]
"""By crew member and section."""
COVER_MOVES: Final = [str(Cover(job)) for job in CREW]
SPARE_MOVES: Final = [str(Spare(seat)) for seat in _SEATS]
ORDER_MOVES: Final = [
    {cannon: {at: str(Order(cannon, seat, at)) for at in _TARGETS} for cannon in CANNONS}
    for seat in _SEATS
]
"""By enemy, cannon and target."""
ROLL_MOVES: Final = [str(Roll(face)) for face in _FACES]
"""From 1 up."""

_EVERY_MOVE: Final[list[Move]] = [
    *(Deploy(crew, section) for crew in CREW for section in SECTIONS),
    *map(Cover, CREW),
    *map(Spare, _SEATS),
    *(Order(cannon, seat, at) for cannon in CANNONS for seat in _SEATS for at in _TARGETS),
    *map(Roll, _FACES),
]
_BY_STRING: Final = {str(move): move for move in _EVERY_MOVE}


def parse_move(move: str) -> Move:
    """The value of a move that can be legal at some point."""
    return _BY_STRING[move]
