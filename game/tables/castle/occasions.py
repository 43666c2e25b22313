"""What rogues react to at the building site."""

from collections.abc import Iterator, Sequence
from typing import Final

from game.rules.castle import events
from game.rules.castle.pieces import TOP_LEVEL, is_level_card
from game.rules.castle.rules import CastleRules
from game.rules.core import Event
from game.tables.talk.occasions import Cue, Occasion, OccasionReader

_ROOMS: Final = {"kitchen": Occasion.KITCHEN, "dungeons": Occasion.DUNGEONS}
_IDLE_TURNS: Final = 3


class CastleOccasions(OccasionReader):
    rules: CastleRules

    def __init__(self, rules: CastleRules) -> None:
        super().__init__(rules)
        self._scores = [0] * rules.players
        self._discards_running = [0] * rules.players

    def read(self, happened: Sequence[Event]) -> Iterator[Cue]:
        for event in happened:
            match event:
                case events.Built(seat, card, points, score):
                    yield from self._scored(seat, score)
                    if points == TOP_LEVEL:
                        is_tower = is_level_card(card)
                        yield from self.haul(seat, Occasion.TOWER if is_tower else Occasion.HAUL)
                    elif card in _ROOMS:
                        yield Cue(seat, _ROOMS[card])
                case events.ChapelPlaced(seat, level, _, score):
                    yield from self._scored(seat, score)
                    yield Cue(seat, Occasion.CHAPEL)
                    others = Occasion.STRUCK if level < TOP_LEVEL else Occasion.RIVAL_HAUL
                    yield from self.for_all(others, but=[seat])
                case events.Discarded(seat):
                    self.turns += 1
                    self._discards_running[seat] += 1
                    if self._discards_running[seat] >= _IDLE_TURNS:
                        yield Cue(seat, Occasion.IDLES)
                case events.Took(seat):
                    yield Cue(seat, Occasion.SALVAGES)
                case events.ArchitectDied(number=number):
                    is_one_left = number == self.rules.architects - 1
                    yield from self.for_all(
                        Occasion.END_NEAR if is_one_left else Occasion.ARCHITECT
                    )
                case events.Finished(winners=winners):
                    yield from self.ending(winners)

    def _scored(self, seat: int, score: int) -> list[Cue]:
        self.turns += 1
        self._scores[seat], self._discards_running[seat] = score, 0
        return self.change_of_lead(self._scores)
