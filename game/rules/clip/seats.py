"""The order of the seats."""

from collections.abc import Sequence


def left_of(seat: int, players: int) -> int:
    return (seat + 1) % players


def turn_order(dealer: int, players: int) -> list[int]:
    return [(dealer + 1 + step) % players for step in range(players)]


def ranking(banks: Sequence[int], star: int) -> tuple[int, ...]:
    """The seats from first to last. Ties go to the star, then leftwards."""
    players = len(banks)
    return tuple(sorted(range(players), key=lambda seat: (-banks[seat], (seat - star) % players)))
