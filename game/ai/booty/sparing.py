"""Whom a rival will spare while four ships are afloat, judged from whom it has spared so far.

Each of a few motives names the ship to spare. A motive gains belief whenever it was right.
"""

from collections.abc import Callable, Sequence
from typing import Final

import numpy as np

from game.ai.booty.worth import Worth, tuned_worth
from game.ai.numeric import Floats
from game.rules.booty.events import Round
from game.rules.booty.pieces import Ship
from game.rules.booty.view import BootyView

_LAPSE: Final = 0.1
"""How often a rival acts against its motive."""
_MEMORY: Final = 0.85
"""What is left of a round's evidence one round later."""

Motive = Callable[[Ship, float, bool, bool], float]
"""The urge to fire on a ship, by its worth and whether last round we shot at it and it at us."""

_MOTIVES: Final[tuple[tuple[Motive, float], ...]] = (
    (lambda ship, worth, was_target, was_attacker: 0, 0.2),
    (lambda ship, worth, was_target, was_attacker: sum(ship.hull), 0.25),
    (lambda ship, worth, was_target, was_attacker: worth, 0.25),
    (lambda ship, worth, was_target, was_attacker: -sum(ship.hull), 0.1),
    (lambda ship, worth, was_target, was_attacker: was_target, 0.1),
    (lambda ship, worth, was_target, was_attacker: was_attacker, 0.1),
)
"""Whim, the most hull, the leader, the weakest, a feud and revenge, with the belief at first."""


def chances_to_spare(view: BootyView, rival: int, seen: Sequence[Round]) -> dict[int, float]:
    """By enemy of `rival`, after the rounds `seen`. Before any, all are equally likely."""
    enemies = view.enemies(rival)
    if not view.must_spare:
        return dict.fromkeys(enemies, 0.0)
    if not seen:
        return dict.fromkeys(enemies, 1 / len(enemies))
    evidence, last, worth = np.zeros(len(_MOTIVES)), None, tuned_worth(view.rules)
    for fought in seen:
        spared = fought.aims[rival].spared
        assert spared is not None
        forecasts = _forecasts(fought.ships, last, rival, enemies, worth)
        evidence = _MEMORY * evidence + np.log(forecasts[:, enemies.index(spared)])
        last = fought
    beliefs = np.exp(evidence) * [belief for _, belief in _MOTIVES]
    chances = beliefs @ _forecasts(view.ships, last, rival, enemies, worth) / beliefs.sum()
    return dict(zip(enemies, chances.tolist(), strict=True))


def _forecasts(
    ships: Sequence[Ship], last: Round | None, rival: int, enemies: Sequence[int], worth: Worth
) -> Floats:
    """By motive and enemy, the chance of being spared."""
    fired = {(shot.seat, shot.enemy) for shot in last.shots} if last else set()
    facts = [
        (ships[enemy], worth.of(ships[enemy]), (rival, enemy) in fired, (enemy, rival) in fired)
        for enemy in enemies
    ]
    urges = np.array([[motive(*fact) for fact in facts] for motive, _ in _MOTIVES])
    is_least = urges == urges.min(1, keepdims=True)
    shares: Floats = is_least / is_least.sum(1, keepdims=True)
    return (1 - _LAPSE) * shares + _LAPSE / len(enemies)
