"""Short, known games of Die Race, for the tests of everything around a table."""

from datetime import date, timedelta

from game.modes.daily import daily_game

RACE_DAY = next(
    day for n in range(5) if daily_game(day := date(2026, 1, 1) + timedelta(n)) == "die-race"
)
"""A day whose Daily is a Die Race."""

HOLD = "draw; die fuel; hold; "
BOMB = "draw; die bomb; "
SPRINT_SIX = "draw; die fuel; sprint; roll 6; pick 6; "

SEAT_0_WINS = SPRINT_SIX + BOMB * 3
SEAT_1_WINS = HOLD + SPRINT_SIX + BOMB * 3


def moves_of(race):
    return [move.strip() for move in race.split(";") if move.strip()]
