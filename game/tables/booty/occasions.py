"""What rogues react to in a battle. A round's whole result comes with its last roll."""

from collections.abc import Iterator, Sequence
from typing import Final

from game.rules.booty import events
from game.rules.booty.rules import BootyRules
from game.rules.core import Event
from game.tables.talk.occasions import Cue, Occasion, OccasionReader

_HEAVY_DAMAGE: Final = 6


class BootyOccasions(OccasionReader):
    def __init__(self, rules: BootyRules) -> None:
        super().__init__(rules)
        self._has_stormed = False

    def read(self, happened: Sequence[Event]) -> Iterator[Cue]:
        hits = [event for event in happened if isinstance(event, events.Hit)]
        sunk = [event.seat for event in happened if isinstance(event, events.Sank)]
        cues = [cue for event in happened for cue in self._of_event(event, hits)]
        cues += [cue for seat in self.seats for cue in _of_firing(seat, hits)]
        yield from (cue for cue in cues if cue.seat not in sunk)
        ends = [event for event in happened if isinstance(event, events.Finished)]
        winners = ends[0].winners if ends else ()
        yield from (Cue(seat, Occasion.SUNK) for seat in sunk if seat not in winners)
        if winners:
            yield from self.ending(winners)

    def _of_event(self, event: Event, hits: Sequence[events.Hit]) -> Iterator[Cue]:
        match event:
            case events.Revealed():
                self.turns += self.rules.players
            case events.Wrecked(seat, section, by_storm=False):
                yield Cue(seat, Occasion.HOLED)
                for hit in hits:
                    if hit.damage and (hit.shot.enemy, hit.shot.target) == (seat, section):
                        yield Cue(hit.shot.seat, Occasion.WRECKS)
            case events.Storm(seats=seats) if not self._has_stormed:
                self._has_stormed = True
                yield from (Cue(seat, Occasion.STORM) for seat in seats)
            case events.Repaired(seat) if event.hull_after > event.hull_before:
                yield Cue(seat, Occasion.REPAIRS)


def _of_firing(seat: int, hits: Sequence[events.Hit]) -> Iterator[Cue]:
    dealt = [hit.damage for hit in hits if hit.shot.seat == seat]
    taken = [hit.damage for hit in hits if hit.shot.enemy == seat]
    if sum(dealt) >= max(_HEAVY_DAMAGE, sum(taken)):
        yield Cue(seat, Occasion.STRIKES)
    elif sum(taken) >= _HEAVY_DAMAGE:
        yield Cue(seat, Occasion.STRUCK)
    elif dealt and not any(dealt):
        yield Cue(seat, Occasion.MISSES)
    elif taken and not any(taken):
        yield Cue(seat, Occasion.ESCAPES)
