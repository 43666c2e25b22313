"""What a finished game is remembered by, beside the podium."""

from collections.abc import Iterator

from game.rules.castle.view import CastleView
from game.tables.castle import words
from game.tables.story import Finish, Highlight, Story
from game.text import tr


def highlights(story: Story[CastleView], finish: Finish[CastleView]) -> Iterator[Highlight]:
    view = finish.view
    furnished = [
        (seat, floor) for seat in range(view.players) for floor in view.floors(seat) if floor.rooms
    ]
    if furnished:
        seat, floor = max(furnished, key=lambda each: words.floor_points(each[1]))
        text = story.about(
            seat,
            "{who} furnished the {card}: **{points}** in all.",
            card=words.name(floor.storey.card),
            points=words.points(words.floor_points(floor)),
        )
        yield Highlight(tr("Finest floor"), text, seat, f"castle/picture-{floor.rooms[-1]}")
    if chapel := view.chapel:
        text = story.about(
            chapel.seat, "{who} put the **chapel on level {level}**.", level=chapel.level
        )
        yield Highlight(tr("Chapel"), text, chapel.seat, "castle/chapel")
