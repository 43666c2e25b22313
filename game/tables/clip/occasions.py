"""What rogues react to on the set."""

from collections.abc import Iterator, Sequence
from typing import Final

from game.rules.clip import events
from game.rules.clip.rules import ClipRules
from game.rules.core import Event
from game.tables.talk.occasions import Cue, Occasion, OccasionReader

_MANY_HITS: Final = 100_000
_NEARLY_THERE: Final = 0.75


class ClipOccasions(OccasionReader):
    rules: ClipRules

    def read(self, happened: Sequence[Event]) -> Iterator[Cue]:
        if any(isinstance(event, events.GameEnded) for event in happened):
            happened = [it for it in happened if isinstance(it, events.Died | events.Finished)]
        for event in happened:
            self.turns += isinstance(event, events.Played | events.Discarded)
            yield from self._of_event(event)

    def _of_event(self, event: Event) -> Iterator[Cue]:
        match event:
            case events.Played(seat, old_star=old_star, star=star) if star != old_star:
                yield from (Cue(seat, Occasion.ON_CAMERA), Cue(old_star, Occasion.UPSTAGED))
            case events.Swapped(seat, target):
                yield from (Cue(seat, Occasion.STRIKES), Cue(target, Occasion.STRUCK))
            case events.Bonus(seat, hits) | events.Triggered(seat, hits=hits) if hits >= _MANY_HITS:
                yield from self.haul(seat)
            case events.WipedOut(seat, shielded=shielded):
                yield Cue(seat, Occasion.ESCAPES if shielded else Occasion.WIPEOUT)
            case events.Died(seats):
                yield from (Cue(seat, Occasion.KILLED) for seat in seats)
            case events.Scored(earnings=earnings):
                banks = [each.bank for each in earnings]
                yield from self.change_of_lead(banks)
                if max(banks) >= _NEARLY_THERE * self.rules.hits_to_win:
                    yield from self.for_all(Occasion.END_NEAR)
            case events.Finished(winners):
                yield from self.ending(winners)
