"""What a finished race is remembered by, beside the podium."""

from collections.abc import Iterator
from typing import Final

from game.rules.die_race.events import Exploded, Sprinted
from game.rules.die_race.view import RaceView
from game.tables.die_race import phrases
from game.tables.story import Finish, Highlight, Story
from game.text import tr

_MEMORABLE_LOSS: Final = 3


def highlights(story: Story[RaceView], finish: Finish[RaceView]) -> Iterator[Highlight]:
    if sprints := finish.every(Sprinted):
        best = max(sprints, key=lambda event: event.sprint.spaces)
        text = story.about_n(
            best.seat,
            "{who} got **{count} space** from {dice}.",
            "{who} got **{count} spaces** from {dice}.",
            best.sprint.spaces,
            dice=phrases.dice(best.sprint.dice),
        )
        yield Highlight(tr("Longest sprint"), text, best.seat)
    losses = max((bomb.losses for bomb in finish.every(Exploded)), key=max)
    if (lost := max(losses)) >= _MEMORABLE_LOSS:
        seat = losses.index(lost)
        text = story.about(seat, "{who} lost **{dice}** at once.", dice=phrases.dice(lost))
        yield Highlight(tr("Cruellest bomb"), text, seat, "die-race/bomb")
