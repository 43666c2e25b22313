"""The race's achievements. Each is checked against a finished game, for one seat."""

from game.rules.die_race.events import Exploded, Sprinted
from game.rules.die_race.view import RaceView
from game.tables.die_race.heats import spaces_by_heat
from game.tables.presentation import Achievement
from game.tables.story import Finish, lead_of
from game.text import Message


def _sprints(finish: Finish[RaceView], seat: int) -> list[Sprinted]:
    return [event for event in finish.every(Sprinted) if event.seat == seat]


def _sprinted_with_five(finish: Finish[RaceView], seat: int) -> bool:
    return any(event.sprint.dice >= 5 for event in _sprints(finish, seat))


def _went_a_hundred(finish: Finish[RaceView], seat: int) -> bool:
    return any(event.sprint.spaces >= 100 for event in _sprints(finish, seat))


def _outran_a_bomb(finish: Finish[RaceView], seat: int) -> bool:
    return any(not e.losses[seat] and max(e.losses) >= 4 for e in finish.every(Exploded))


def _wasted_nothing(finish: Finish[RaceView], seat: int) -> bool:
    return seat in finish.winners and not finish.every(Exploded)[-1].losses[seat]


def _came_from_behind(finish: Finish[RaceView], seat: int) -> bool:
    distances, bombs = [0] * len(finish.scores), finish.every(Exploded)
    for event in finish.events:
        if isinstance(event, Sprinted):
            distances[event.seat] += event.sprint.spaces
        elif event is bombs[-2]:
            return seat in finish.winners and max(distances) - distances[seat] >= 20
    return False


def _went_furthest_in_every_heat(finish: Finish[RaceView], seat: int) -> bool:
    by_seat = [spaces_by_heat(finish, each) for each in range(len(finish.scores))]
    heats = list(zip(*by_seat, strict=True))
    return len(heats) > 1 and all(lead_of(spaces, seat) > 0 for spaces in heats)


ACHIEVEMENTS = (
    Achievement(
        "full-tank",
        Message("Full Tank"),
        Message("Sprint with five dice or more."),
        "⛽",
        _sprinted_with_five,
    ),
    Achievement(
        "ton-up",
        Message("Ton Up"),
        Message("Move 100 spaces in one sprint."),
        "💯",
        _went_a_hundred,
    ),
    Achievement(
        "clean-getaway",
        Message("Clean Getaway"),
        Message("Lose nothing to a bomb that costs a rival four dice."),
        "💨",
        _outran_a_bomb,
    ),
    Achievement(
        "on-fumes",
        Message("On Fumes"),
        Message("Win with no dice left for the last bomb."),
        "🪫",
        _wasted_nothing,
    ),
    Achievement(
        "late-charge",
        Message("Late Charge"),
        Message("Win after trailing by 20 with one bomb to go."),
        "🏁",
        _came_from_behind,
    ),
    Achievement(
        "hat-trick",
        Message("Hat Trick"),
        Message("Go furthest in each of three heats."),
        "🎩",
        _went_furthest_in_every_heat,
    ),
)
