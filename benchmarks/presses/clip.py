"""A step of One Clip Wonder with the fewest clicks."""

from game.driver.robot import Robot
from game.rules.clip.moves import Verb, parse_move
from game.scenes.play.play import PlayScene
from game.tables.clip.table import ClipTable

_FRAME = 1 / 60


def play_step(robot: Robot, moves: list[str]) -> None:
    scene = robot.stack.scene
    assert isinstance(scene, PlayScene)
    for move in moves:
        while not scene.is_choosing:  # A reveal is shown before the turn goes on.
            scene.update(_FRAME)
            robot.stack.is_stale = True
        robot.wait()
        table = scene.animator.table
        assert isinstance(table, ClipTable)
        _play_move(robot, table, move)


def _play_move(robot: Robot, table: ClipTable, move: str) -> None:
    verb, card, target = parse_move(move)
    if not card:
        robot.press(verb.value)
        return
    if card != table.selection.card:
        robot.press(f"idea:{card}" if card in table.view.decks.ideas else f"secret:{card}")
    if target is not None and target != table.selection.target:
        robot.press(f"plaque:{table.seats[target].colour}")
    robot.press("discard" if verb is Verb.DISCARD else "confirm")
