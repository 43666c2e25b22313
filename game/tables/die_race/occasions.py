"""What rogues react to in a race."""

from collections.abc import Iterator, Sequence
from typing import Final

from game.rules.core import Event
from game.rules.die_race import events
from game.rules.die_race.rules import RaceRules
from game.tables.talk.occasions import Cue, Occasion, OccasionReader

_FULL_TANK: Final = 4
_LONG_SPRINT: Final = 36
_SORE_LOSS: Final = 2


class RaceOccasions(OccasionReader):
    rules: RaceRules

    def __init__(self, rules: RaceRules) -> None:
        super().__init__(rules)
        self._distances = [0] * rules.players
        self._heat = 1

    def read(self, happened: Sequence[Event]) -> Iterator[Cue]:
        for event in happened:
            match event:
                case events.Drew():
                    self.turns += 1
                case events.Held(seat, dice) if dice >= _FULL_TANK:
                    yield Cue(seat, Occasion.FULL_TANK)
                case events.Sprinted():
                    yield from self._sprint(event)
                case events.Exploded(number=number) if number < self.rules.last_bomb:
                    yield from self._bomb(event)
                case events.Blasted(seat, victim):
                    yield from (Cue(seat, Occasion.STRIKES), Cue(victim, Occasion.STRUCK))
                case events.HeatBegan(heat):
                    self._heat = heat
                case events.Finished(winner):
                    yield from self.ending([winner])

    def _sprint(self, event: events.Sprinted) -> Iterator[Cue]:
        seat, sprint = event.seat, event.sprint
        self._distances[seat] = event.start + sprint.spaces
        yield from self.change_of_lead(self._distances)
        if sprint.spaces >= _LONG_SPRINT:
            yield from self.haul(seat, Occasion.LONG_SPRINT)
        elif sprint.dice > 1 and sprint.value * sprint.showing <= sprint.dice + 1:
            yield Cue(seat, Occasion.MISSES)

    def _bomb(self, event: events.Exploded) -> Iterator[Cue]:
        for seat, lost in enumerate(event.losses):
            if lost >= _SORE_LOSS:
                yield Cue(seat, Occasion.BOMBED)
            elif not lost and any(event.losses):
                yield Cue(seat, Occasion.ESCAPES)
        if (event.number, self._heat) == (self.rules.last_bomb - 1, self.rules.heats):
            yield from self.for_all(Occasion.END_NEAR)
