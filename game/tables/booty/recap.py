"""A round of a battle in a few short lines: what each ship lost, and to whom."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final

from game.rules.booty.events import Died, Hit, Sank, Storm, Wrecked
from game.rules.booty.view import BootyView
from game.rules.core import Event
from game.tables.booty import words
from game.tables.story import Line, News, Story
from game.text import listed, say

_SINKING: Final = 100
_DEATH: Final = 60
_WRECK: Final = 50
"""Weights. A loss of hull weighs its own amount."""


def recap(story: Story[BootyView], events: Sequence[Event]) -> list[News]:
    """Of a ship that sank, only that is told."""
    sunk = [event.seat for event in events if isinstance(event, Sank)]
    hits = [event for event in events if isinstance(event, Hit)]
    news = []
    if hits and not any(hit.damage for hit in hits):
        news.append(News(Line(None, say("**Every shot** was blocked."))))
    for seat in range(len(story.names)):
        if seat not in sunk:
            news += _losses(story, seat, events)
    for event in events:
        if isinstance(event, Storm) and (line := story.tell(event)):
            news.append(News(line))
        elif isinstance(event, Sank) and (line := story.tell(event)):
            news.append(News(line, (event.seat,), _SINKING))
    return news


def _losses(story: Story[BootyView], seat: int, events: Sequence[Event]) -> Iterator[News]:
    taken_by = Counter[int]()
    for hit in events:
        if isinstance(hit, Hit) and hit.shot.enemy == seat and hit.hull_after < hit.hull_before:
            taken_by[hit.shot.seat] += hit.hull_before - hit.hull_after
    if hull := taken_by.total():
        enemies = story.listed(sorted(taken_by))
        line = story.line(
            seat, "{who} lost **{hull} hull** to {enemies}.", hull=hull, enemies=enemies
        )
        yield News(line, (seat,), hull)
    wrecks = [each.section for each in events if isinstance(each, Wrecked) and each.seat == seat]
    if not wrecks:
        return
    sections = listed(words.THE_SECTIONS[section] for section in wrecks)
    deaths = [each for each in events if isinstance(each, Died) and each.seat == seat]
    if dead := [crew for death in deaths for crew in death.crew]:
        line = story.line_n(
            seat,
            "{who} lost **{sections}**, with {count} of the crew.",
            "{who} lost **{sections}**, with {count} of the crew.",
            len(dead),
            sections=sections,
        )
        yield News(line, (seat,), _DEATH)
    else:
        yield News(
            story.line(seat, "{who} lost **{sections}**.", sections=sections), (seat,), _WRECK
        )
