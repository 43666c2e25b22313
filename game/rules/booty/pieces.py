"""Ships, their crews and their dice."""

from enum import Enum, IntEnum, auto
from typing import Final, NamedTuple

MOST_HULL: Final = 15
"""No option gives a section more."""
WRECKS_TO_SINK: Final = 3
BROADSIDES: Final = 2
"""A ship has two sides, so it fires at no more than two enemies."""

PLAIN_DIE: Final = 6
CAPTAINS_DIE: Final = 8


class Phase(Enum):
    DEPLOY = auto()
    AIM = auto()
    FIRE = auto()
    OVER = auto()


class _NamedIndex(IntEnum):
    """An index that prints as its word in a move."""

    def __str__(self) -> str:
        return self.name.lower()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


class Section(_NamedIndex):
    BOW = 0
    FORE = 1
    SAIL = 2
    AFT = 3
    STERN = 4


class Crew(_NamedIndex):
    CAPTAIN = 0
    MATE = 1
    GUNNER = 2
    NAVIGATOR = 3
    SWABBIE = 4
    COOK = 5


SECTIONS: Final = tuple(Section)
BOW, FORE, SAIL, AFT, STERN = SECTIONS
CANNONS: Final = (FORE, SAIL, AFT)
ENDS: Final = (BOW, STERN)

CREW: Final = tuple(Crew)
CAPTAIN, MATE, GUNNER, NAVIGATOR, SWABBIE, COOK = CREW


class Ship(NamedTuple):
    hull: tuple[int, ...]
    """By section; 0 is destroyed."""
    crew: tuple[Crew, ...] = CREW
    """The living, in the order in which they are deployed."""

    @property
    def standing(self) -> list[Section]:
        return [section for section in SECTIONS if self.hull[section]]

    @property
    def cannons(self) -> list[Section]:
        return [section for section in CANNONS if self.hull[section]]

    @property
    def wrecks(self) -> int:
        return self.hull.count(0)

    @property
    def is_afloat(self) -> bool:
        return CAPTAIN in self.crew and self.wrecks < WRECKS_TO_SINK

    @property
    def covers(self) -> list[Crew]:
        """The jobs from which the mate must pick one; empty if he or nobody else is dead."""
        if MATE not in self.crew:
            return []
        return [job for job in CREW if job not in self.crew]
