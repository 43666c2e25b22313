"""A finished race, heat by heat: for the results and the achievements."""

from game.rules.die_race.events import HeatBegan, Sprinted
from game.rules.die_race.pieces import Sprint
from game.rules.die_race.view import RaceView
from game.tables.story import Finish


def sprints_by_heat(finish: Finish[RaceView], seat: int) -> list[list[Sprint]]:
    heats: list[list[Sprint]] = [[]]
    for event in finish.events:
        if isinstance(event, HeatBegan):
            heats.append([])
        elif isinstance(event, Sprinted) and event.seat == seat:
            heats[-1].append(event.sprint)
    return heats


def spaces_by_heat(finish: Finish[RaceView], seat: int) -> list[int]:
    return [sum(sprint.spaces for sprint in heat) for heat in sprints_by_heat(finish, seat)]
