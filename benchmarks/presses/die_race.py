"""Die Race 2000 by the fewest clicks."""

from collections.abc import Sequence

from game.driver.robot import Robot
from game.rules.die_race.moves import Blast, Draw, Hold, Pick, parse_move
from game.scenes.play.play import PlayScene
from game.tables.die_race.table import RaceTable


def play_step(robot: Robot, moves: Sequence[str]) -> None:
    scene, move = robot.stack.scene, parse_move(moves[0])
    assert isinstance(scene, PlayScene) and isinstance(scene.animator.table, RaceTable)
    display = scene.animator.table.display
    if isinstance(move, Pick | Blast):
        if move != display.selected:
            robot.press(f"choice:{display.legal.index(move)}")
        robot.press("confirm")
    else:
        robot.press("draw" if move == Draw() else "hold" if move == Hold() else "sprint")
