"""Booty by the fewest presses: stacks move as one, and aims are massed or repeated."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce

from game.driver.robot import Robot
from game.rules.booty.pieces import Crew, Section
from game.rules.booty.plans import Aims, Deployment
from game.scenes.play.play import PlayScene
from game.tables.booty.drafts import AimDraft, DeploymentDraft, Gun
from game.tables.booty.table import BootyTable


def play_step(robot: Robot, moves: Sequence[str]) -> None:
    scene = robot.stack.scene
    assert isinstance(scene, PlayScene)
    table = scene.animator.table
    assert isinstance(table, BootyTable)
    match table.display.draft:
        case DeploymentDraft() as draft:
            _deploy(robot, draft, reduce(Deployment.after, moves, draft.played))
        case AimDraft() as draft:
            aims = reduce(Aims.after, moves, draft.played)
            while draft.spared != aims.spared:
                robot.press("spare")
                table.update(1)
                robot.stack.draw()
            _aim(robot, draft, aims)
    robot.press("confirm")


def _deploy(robot: Robot, draft: DeploymentDraft, plan: Deployment) -> None:
    def gain(choice: tuple[str, Sequence[Crew], Section]) -> int:
        _, group, section = choice
        return sum(
            (plan.posts[crew] is section) - (plan.posts[crew] is draft.plan.posts[crew])
            for crew in group
        )

    while draft.plan.posts != plan.posts:
        handle, _, section = max(_drags(draft), key=gain)
        _drag(robot, handle, f"gauge:{draft.seat}:{section}")
    if draft.plan.cover != plan.cover:
        robot.press(f"list:{plan.cover}")


def _drags(draft: DeploymentDraft) -> Iterator[tuple[str, Sequence[Crew], Section]]:
    """What can be dragged, who comes along, and where to."""
    for section in draft.ship.standing:
        yield from ((f"list:{crew}", [crew], section) for crew in draft.movable)
        for post in draft.ship.standing:
            yield f"gauge:{draft.seat}:{post}", draft.stack_on(post), section


def _aim(robot: Robot, draft: AimDraft, aims: Aims) -> None:
    wanted = {Gun(enemy, cannon): target for cannon, enemy, target in aims.orders}
    shots = Counter((gun.enemy, at) for gun, at in wanted.items() if at is not None)
    main_targets = dict(place for place, _ in reversed(shots.most_common()))
    saved_by_massing = sum(shots[place] - 1 for place in main_targets.items())
    if len(set(draft.repeatable) & set(aims.orders)) - 1 > saved_by_massing:
        robot.press("repeat")
    else:
        for enemy, target in main_targets.items():
            robot.press(f"gauge:{enemy}:{target}")
    for gun in draft.guns:
        tag = f"shot:{gun.enemy}:{gun.cannon}"
        if gun in draft.targets and draft.targets[gun] is wanted[gun]:
            continue
        if wanted[gun] is not None:
            _drag(robot, tag, f"gauge:{gun.enemy}:{wanted[gun]}")
            continue
        if draft.selected != gun:
            robot.press(tag)
        robot.press("hold")


def _drag(robot: Robot, start: str, end: str) -> None:
    places = {control.id: control.box.centre for control in robot.controls}
    robot.drag(places[start], places[end])
