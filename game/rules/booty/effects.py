"""What a deployed crew does for its ship, with the parts of every sum."""

from enum import Enum, auto
from typing import Final, NamedTuple

from game.rules.booty.pieces import (
    BOW,
    CAPTAIN,
    CAPTAINS_DIE,
    COOK,
    CREW,
    ENDS,
    GUNNER,
    MATE,
    NAVIGATOR,
    PLAIN_DIE,
    SAIL,
    SECTIONS,
    STERN,
    SWABBIE,
    Crew,
    Section,
    Ship,
)
from game.rules.booty.plans import Deployment
from game.rules.booty.rules import BootyRules

MEAL: Final = 1
"""What the cook adds to an effect."""
CALM_BONUS: Final = 1
"""What the gunner adds on top when nobody aims at his section."""


class Kind(Enum):
    DEFENCE = auto()
    DAMAGE = auto()
    REPAIR = auto()
    FEED = auto()
    IDLE = auto()
    """A gunner away from the cannons, or a cook with nobody to feed."""


DEFENCE, DAMAGE, REPAIR, FEED, IDLE = Kind


class Fitting(Enum):
    """A part of the ship that defends the whole of it."""

    SAIL = "sail"
    WHEEL = "wheel"
    RUDDER = "rudder"
    STEERING = "steering"
    """Wheel and rudder together, where the rules pair them."""


class Part(NamedTuple):
    """One term of a sum."""

    source: Crew | Fitting
    """For the crew this is the job, whoever does it."""
    amount: int
    is_covered: bool = False
    """The mate is doing this job."""


Parts = tuple[Part, ...]


def total(parts: Parts) -> int:
    return sum([part.amount for part in parts])


class Effect(NamedTuple):
    """One job being done. A mate who covers has two."""

    crew: Crew
    job: Crew
    kind: Kind
    base: int
    reach: tuple[Section, ...]
    """The sections that gain from it."""
    is_fed: bool

    @property
    def amount(self) -> int:
        """Without the gunner's `CALM_BONUS`, which depends on the enemies' aims."""
        return self.base + MEAL * self.is_fed


class Cannon(NamedTuple):
    die: int
    """The number of faces."""
    bonuses: Parts

    @property
    def bonus(self) -> int:
        return total(self.bonuses)


_Duty = tuple[Kind, int, tuple[Section, ...]]


def _duty(job: Crew, post: Section, mate_guards_neighbours: bool) -> _Duty:
    """The crew table of the rules: the kind, size and reach of a job done at a post."""
    here, is_end = (post,), post in ENDS
    duties: dict[Crew, _Duty] = {
        CAPTAIN: (DEFENCE, 1, SECTIONS) if is_end else (DAMAGE, 1, here),
        MATE: (
            DEFENCE,
            1,
            SECTIONS[max(0, post - 1) : post + 2] if mate_guards_neighbours else here,
        ),
        GUNNER: (IDLE, 0, ()) if is_end else (DAMAGE, 1, here),
        NAVIGATOR: (DEFENCE, 2 if is_end else 1, here),
        SWABBIE: (REPAIR, 2, here),
        COOK: (FEED, MEAL, here),
    }
    return duties[job]


_DUTIES: Final = {
    guards: [[_duty(job, post, guards) for post in SECTIONS] for job in CREW]
    for guards in (True, False)
}
"""By whether the mate guards his neighbours, and then by job and post."""


class ShipStats:
    """A ship's defence, cannons and repairs under a deployment, which may be unfinished."""

    __slots__ = ("_cook", "effects", "fittings")

    def __init__(self, ship: Ship, deployment: Deployment, rules: BootyRules) -> None:
        self._cook = MATE if deployment.cover is COOK else COOK
        self.fittings = fittings(ship, rules)
        self.effects = _effects(deployment, self._cook, rules)

    def effects_of(self, crew: Crew) -> list[Effect]:
        return [effect for effect in self.effects if effect.crew is crew]

    def defence(self, section: Section) -> Parts:
        return self.fittings + self._parts(DEFENCE, section)

    def defence_totals(self) -> list[int]:
        """By section, without the parts, which makes it several times as quick."""
        totals = [total(self.fittings)] * len(SECTIONS)
        for effect in self.effects:
            if effect.kind is DEFENCE:
                for section in effect.reach:
                    totals[section] += effect.amount
        return totals

    def repair(self, section: Section) -> Parts:
        return self._parts(REPAIR, section)

    def cannon(self, section: Section, is_calm: bool = False) -> Cannon:
        """`is_calm` says that nobody aims at this section."""
        bonuses = self._parts(DAMAGE, section, CALM_BONUS * is_calm)
        has_captain = any(part.source is CAPTAIN for part in bonuses)
        return Cannon(CAPTAINS_DIE if has_captain else PLAIN_DIE, bonuses)

    def _parts(self, kind: Kind, section: Section, gunners_extra: int = 0) -> Parts:
        parts, meals = [], 0
        for crew, job, its_kind, base, reach, is_fed in self.effects:
            if its_kind is kind and section in reach:
                parts.append(Part(job, base + gunners_extra * (job is GUNNER), crew is not job))
                meals += MEAL * is_fed
        if meals:
            parts.append(Part(COOK, meals, self._cook is MATE))
        return tuple(parts)


_SAIL, _WHEEL, _RUDDER, _STEERING = (Part(fitting, 1) for fitting in Fitting)


def fittings(ship: Ship, rules: BootyRules) -> Parts:
    """The defence that the whole ship has without its crew."""
    hull = ship.hull
    parts = [_SAIL] if hull[SAIL] else []
    if not rules.has_paired_ends:
        parts += [part for part, end in ((_WHEEL, BOW), (_RUDDER, STERN)) if hull[end]]
    elif hull[BOW] and hull[STERN]:
        parts.append(_STEERING)
    return tuple(parts)


def _effects(deployment: Deployment, cook: Crew, rules: BootyRules) -> list[Effect]:
    posts, cover = deployment
    cooks_post, duties = posts[cook], _DUTIES[rules.mate_guards_neighbours]
    effects = []
    for crew, job in _JOBS[cover]:
        if (post := posts[crew]) is None:
            continue
        kind, base, reach = duties[job][post]
        if kind is FEED and posts.count(post) == 1:
            kind, base, reach = IDLE, 0, ()
        is_fed = post is cooks_post and crew is not cook and kind is not IDLE
        effects.append(Effect(crew, job, kind, base, reach, is_fed))
    return effects


_OWN_JOBS: Final = [(crew, crew) for crew in CREW]
_JOBS: Final = {
    job: _OWN_JOBS if job is None else [*_OWN_JOBS, (MATE, job)] for job in (None, *CREW)
}
