"""Matches of The Last Castle for the tests of its table."""

from tests.castle_support import ROOMS, TOWER, turn
from tests.driving import match_of

DRAWN = "draw; card armory;"
OFFERED = "draw; card armory; card ball-room;"
THREE_FLOORS = "".join(
    turn(spare, f"build {card}") + turn(spare)
    for spare, card in zip(ROOMS.split()[:3], TOWER.split(), strict=False)
)


def game(then="", hands=(TOWER, ROOMS), players=("human", "easy"), options=None):
    deal = "".join(f"card {card};" for hand in hands for card in hand.split())
    return match_of("castle", deal + then, players, options)
