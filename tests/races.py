"""Short, known games of Die Race, for the tests of everything around a table."""

HOLD = "draw; die fuel; hold; "
BOMB = "draw; die bomb; "
SPRINT_SIX = "draw; die fuel; sprint; roll 6; pick 6; "

SEAT_0_WINS = SPRINT_SIX + BOMB * 3
SEAT_1_WINS = HOLD + SPRINT_SIX + BOMB * 3


def moves_of(race):
    return [move.strip() for move in race.split(";") if move.strip()]
