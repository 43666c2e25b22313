"""Whether a rival is repeating a plan, judged from the rounds that everyone has seen."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Final, NamedTuple

from game.rules.booty.events import Round
from game.rules.booty.pieces import CAPTAIN, Section
from game.rules.booty.plans import Deployment
from game.rules.booty.view import BootyView

_MOST_TRUST: Final = 0.9
"""Below 1, since a habit may be bait."""
_MEMORY: Final = 0.7
"""What is left of a round's evidence one round later."""
_FIRST_TRUST: Final = 0.2
_FIRST_EVIDENCE: Final = 0.7
_BROKEN_HABIT: Final = 2.0
"""A change of plan outweighs a repeat, which good play often gives by itself."""


class Habits(NamedTuple):
    """What a rival did last round, and the chance that it does so again whatever we do."""

    deployment: Deployment = Deployment()
    """As far as it is still legal."""
    deployment_trust: float = 0.0
    targets: tuple[Section, ...] = ()
    """On our ship, from its best gun to its worst."""
    target_trust: float = 0.0
    captain_trust: float = 0.0
    """The chance that it fires wherever an enemy's captain stands."""


def habits_of(view: BootyView, rival: int, seat: int) -> Habits:
    if not view.history:
        return Habits()
    pairs = list(pairwise(view.history))
    kept_posts = [_kept_posts(before, after, rival) for before, after in pairs]
    hunts = [hunt for fought in view.history for hunt in _hunts(fought, rival)]
    habits = Habits(view.last_deployment(rival), _trust(kept_posts), captain_trust=_trust(hunts))
    shots = [
        shot
        for shot in view.history[-1].shots
        if (shot.seat, shot.enemy) == (rival, seat) and view.ships[rival].hull[shot.section]
    ]
    shots.sort(key=lambda shot: (-shot.cannon.die, -shot.cannon.bonus))
    targets = tuple(shot.target for shot in shots if view.ships[seat].hull[shot.target])
    if len(targets) < len(view.ships[rival].cannons):
        return habits
    kept_aims = [_kept_aims(before, after, rival, seat) for before, after in pairs]
    trust = _trust([kept for kept in kept_aims if kept is not None])
    return habits._replace(targets=targets, target_trust=trust)


def _kept_posts(before: Round, after: Round, rival: int) -> bool:
    possible = before.deployments[rival].carried_over(after.ships[rival])
    return set(possible.moves()) <= set(after.deployments[rival].moves())


def _kept_aims(before: Round, after: Round, rival: int, seat: int) -> bool | None:
    """None if none of the earlier shots could have been repeated."""
    possible = {
        order
        for order in before.aims[rival].orders
        if order.enemy == seat
        and order.target is not None
        and after.ships[seat].hull[order.target]
        and after.ships[rival].hull[order.cannon]
    }
    return possible <= set(after.aims[rival].orders) if possible else None


def _hunts(fought: Round, rival: int) -> list[bool]:
    """For each ship that it fired on, whether most of the shots went at the captain."""
    margins: Counter[int] = Counter()
    for shot in fought.shots:
        if shot.seat == rival:
            is_at_captain = shot.target is fought.deployments[shot.enemy].posts[CAPTAIN]
            margins[shot.enemy] += 1 if is_at_captain else -1
    return [margin > 0 for margin in margins.values()]


def _trust(repeats: Sequence[bool]) -> float:
    kept, evidence = _FIRST_TRUST * _FIRST_EVIDENCE, _FIRST_EVIDENCE
    for is_repeat in repeats:
        kept = kept * _MEMORY + is_repeat
        evidence = evidence * _MEMORY + (1 if is_repeat else _BROKEN_HABIT)
    return _MOST_TRUST * kept / evidence
