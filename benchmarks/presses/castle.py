"""The Last Castle by the fewest clicks. A drag counts as one."""

from collections.abc import Sequence

from game.driver.robot import Robot
from game.rules.castle.moves import Build, Discard, PlaceChapel, Reject, parse_move
from game.rules.castle.pieces import CHAPEL
from game.scenes.play.play import PlayScene
from game.tables.castle import layout
from game.tables.castle.table import CastleTable
from game.ui.geometry import Point


def play_step(robot: Robot, moves: Sequence[str]) -> None:
    scene = robot.stack.scene
    assert isinstance(scene, PlayScene) and isinstance(scene.animator.table, CastleTable)
    display = scene.animator.table.display
    plot = display.plots[display.home]

    def drag(card: str, target: Point) -> None:
        row = display.tray_cards or display.hand_cards
        card_id = next(card_id for card_id in row if row[card_id] == card)
        robot.drag(next(each for each in robot.controls if each.id == card_id).box.centre, target)

    match parse_move(moves[0]):
        case Build(card):
            drag(card, plot.box.centre)
        case Discard(card) | Reject(card):
            drag(card, layout.PILE.centre)
        case PlaceChapel(level):
            drag(CHAPEL, plot.point(layout.LEVEL_BUTTONS[level]))
        case move:
            robot.press(f"action:{move}")
