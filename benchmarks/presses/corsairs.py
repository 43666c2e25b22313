"""A step of Quarreling Corsairs in the fewest clicks."""

from collections.abc import Sequence

from game.driver.robot import Robot
from game.rules.corsairs.atoll import NAMES
from game.rules.corsairs.components import stacks_in
from game.rules.corsairs.moves import DeclareAttack, Dig, Drink, Sell, parse_move
from game.rules.corsairs.trips import Leg, legs_of
from game.rules.corsairs.view import CorsairsView
from game.scenes.play.play import PlayScene
from game.ui.geometry import Point


def play_step(robot: Robot, moves: Sequence[str]) -> None:
    scene, rest = robot.stack.scene, list(moves)
    assert isinstance(scene, PlayScene)
    while True:
        view = scene.animator.table.view
        del rest[: _play_some(robot, view, rest)]
        if not rest:
            return
        scene.jump_to_present()
        robot.stack.is_stale = True
        robot.wait()


def _play_some(robot: Robot, view: CorsairsView, moves: Sequence[str]) -> int:
    """Play as many of the moves as one choice can, and return how many that was."""
    pirate = view.pirates[view.mover]
    match parse_move(moves[0]):
        case Dig():
            robot.press("dig")
        case Drink():
            robot.press("rum")
        case Sell(item):
            stacks = stacks_in(pirate.hold or ())
            robot.press(f"tile:{item if item in stacks else list(stacks)[-1]}")
        case DeclareAttack(victim, dice):
            robot.press("attack")
            for _ in range(2):
                _press_if_offered(robot, f"attack:{'galleon' if victim is None else victim}:{dice}")
        case _ if (legs := legs_of(pirate.position, moves))[0].is_travel:
            return _travel(robot, view, legs)
        case _:
            robot.press("end-turn")
    _press_if_offered(robot, "confirm")
    return 1


def _travel(robot: Robot, view: CorsairsView, legs: Sequence[Leg]) -> int:
    start, by_captain, by_ship = legs[0].start, view.captain_trips(), view.ship_trips()
    count = next((index for index, leg in enumerate(legs) if not leg.is_travel), len(legs))
    for cost in range(count, 0, -1):
        end = legs[cost - 1].end
        for figure, goal, trips in (
            (start.captain, end.captain, by_captain),
            (start.ship, end.ship, by_ship),
        ):
            if (trip := trips.get(goal)) and (trip.end, trip.cost) == (end, cost):
                robot.drag(_centre(robot, figure), _centre(robot, goal))
                return cost
    # Only a detour is left: a walk to a market that the ship could have sailed to.
    robot.press(f"space:{NAMES[legs[0].spaces[1]]}")
    return len(legs)


def _centre(robot: Robot, space: int) -> Point:
    return next(each.box.centre for each in robot.controls if each.id == f"space:{NAMES[space]}")


def _press_if_offered(robot: Robot, name: str) -> None:
    if any(control.id == name for control in robot.controls):
        robot.press(name)
