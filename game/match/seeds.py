"""Every random number in a match, hashed from its seed.

Saved games depend on these methods, so they must give the same answers for ever.
"""

import hashlib
import secrets

from game.rules.core import State


def new_seed() -> int:
    # JSON readers that hold numbers as doubles keep 48 bits exactly.
    return secrets.randbits(48)


def chance_move(state: State, seed: int, number: int) -> str:
    """Chance's next move, when it has made `number` moves so far."""
    remaining = _hashed("chance", seed, number) / 2**64
    # Sorted, so that the order in which a game lists its odds can change without rerolling.
    odds = sorted(state.odds().items())
    for move, probability in odds:
        remaining -= probability
        if remaining < 0:
            return move
    return odds[-1][0]


def decision_seed(seed: int, seat: int, own_move_count: int) -> int:
    """The seed for a seat's next decision. It tells nothing of the dice or of rivals' moves."""
    return _hashed("decision", seed, seat, own_move_count)


def talk_seed(seed: int) -> int:
    return _hashed("talk", seed)


def daily_seed(day: str) -> int:
    return _hashed("daily", day) >> 16


def _hashed(*parts: str | int) -> int:
    digest = hashlib.sha256(":".join(map(str, parts)).encode("ascii")).digest()
    return int.from_bytes(digest[:8], "big")
