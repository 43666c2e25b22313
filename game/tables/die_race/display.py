"""What is on show at the table. Drawing reads it; animation and input change it."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.die_race.moves import Move, Pick, parse_move
from game.rules.die_race.pieces import Bag, Sprint, Tank
from game.rules.die_race.view import Phase, RaceView
from game.tables.die_race.camera import Camera


@dataclass(slots=True, init=False)
class RaceDisplay:
    view: RaceView
    """The position from which the present move is made. It stays whole while that is animated."""
    legal: list[Move]
    """What a person may choose from; empty at any other time."""
    selected: Move | None

    # Animations take these from the view's values to those of the next view.
    heat: int
    bag: Bag
    tanks: list[Tank]
    distances: list[float]
    camera: Camera

    is_rolling: bool
    """The tray is kept clear for tumbling dice."""
    driving: int | None
    """The seat whose vehicle is moving."""
    bag_angle: float
    jump: float
    """How high a bomb has thrown the vehicles."""

    def __init__(self, view: RaceView, moves: Sequence[str] = ()) -> None:
        self.show(view, moves)

    def show(self, view: RaceView, moves: Sequence[str] = ()) -> None:
        """Rebuild everything from a view, at rest and with nothing selected."""
        self.view, self.legal, self.selected = view, [parse_move(move) for move in moves], None
        self.heat, self.bag, self.tanks = view.heat, view.bag, list(view.tanks)
        self.distances = [float(distance) for distance in view.distances]
        self.camera, self.jump = Camera.of(view), 0.0
        self.is_rolling, self.driving, self.bag_angle = view.phase is Phase.ROLL, None, 0.0

    @property
    def selected_sprint(self) -> Sprint | None:
        return next((s for s in self.view.sprints() if Pick(s.value) == self.selected), None)
