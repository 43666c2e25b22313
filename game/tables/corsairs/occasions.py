"""What rogues react to on the atoll. Holds are secret, so nobody speaks of the lead."""

from collections.abc import Iterator, Sequence
from typing import Final

from game.rules.core import Event
from game.rules.corsairs import events
from game.rules.corsairs.components import PIECES
from game.tables.talk.occasions import Cue, Occasion, OccasionReader

_RICH_SALE: Final = 14


class CorsairsOccasions(OccasionReader):
    def read(self, happened: Sequence[Event]) -> Iterator[Cue]:
        if isinstance(last := happened[-1], events.Finished):
            yield from self.ending(last.winners)
            return
        for event in happened:
            match event:
                case events.TurnBegan():
                    self.turns += 1
                case events.Dug(seat, item=item) if item in PIECES:
                    yield Cue(seat, Occasion.PIECE)
                case events.Drank(seat):
                    yield Cue(seat, Occasion.RUM)
                case events.Sold(seat, sale=sale) if sale.gold >= _RICH_SALE:
                    yield from self.haul(seat, Occasion.SALE)
                case events.Plundered(seat):
                    yield from self.haul(seat, Occasion.GALLEON)
                case events.Stole(seat, victim):
                    yield from (Cue(seat, Occasion.STRIKES), Cue(victim, Occasion.ROBBED))
                case events.Fought(seat, attack=attack) if not event.won:
                    yield Cue(seat, Occasion.MISSES)
                    if attack.victim is not None:
                        yield Cue(attack.victim, Occasion.ESCAPES)
                case events.Marked():
                    yield from self.for_all(Occasion.END_NEAR)
