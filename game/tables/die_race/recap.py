"""What happened since a player's last turn, in a few short lines."""

from collections.abc import Sequence

from game.rules.core import Event
from game.rules.die_race.events import Blasted, Exploded, HeatEnded, Held, Sprinted
from game.rules.die_race.view import RaceView
from game.tables.story import Line, News, Story
from game.text import say_n


def recap(story: Story[RaceView], events: Sequence[Event]) -> list[News]:
    """A draw or a roll gets no line: what came of it does."""
    news: list[News] = []
    holders: list[int] = []
    for event in events:
        match event:
            case Sprinted(seat, sprint, start=0):
                line = story.line(seat, "{who} sprinted to **{end}**.", end=sprint.spaces)
                news.append(News(line, weight=2))
            case Sprinted(seat, sprint, start):
                end = start + sprint.spaces
                line = story.line(
                    seat, "{who} sprinted **{far}**, to {end}.", far=sprint.spaces, end=end
                )
                news.append(News(line, weight=2))
            case Exploded(seat, number, losses):
                victims = tuple(loser for loser, lost in enumerate(losses) if lost)
                news.append(News(_bomb(story, seat, number, victims), victims, weight=3))
                holders.clear()
            case Blasted(victim=victim) if blast := story.tell(event):
                news.append(News(blast, (victim,), weight=2))
            case HeatEnded() if ending := story.tell(event):
                news.append(News(ending, weight=4))
            case Held(seat) if seat not in holders:
                holders.append(seat)
    if holders:
        held = say_n("{who} **held**.", "{who} **held**.", len(holders), who=story.listed(holders))
        news.append(News(Line(None if holders[1:] else holders[0], held)))
    return news


def _bomb(story: Story[RaceView], seat: int, number: int, victims: Sequence[int]) -> Line:
    if not victims:
        return story.line(seat, "{who} drew **bomb {number}**.", number=number)
    return story.line(seat, "{who} drew **bomb {number}**: all fuel was lost.", number=number)
