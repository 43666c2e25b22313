"""Who says what, and when. It follows from the seed and an onlooker's events, so is never saved."""

import tomllib
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any, Final, NamedTuple

from game.match.match import Match
from game.match.record import HUMAN
from game.match.seeds import talk_seed
from game.tables.talk.occasions import Cue, Occasion, OccasionReader, Weight

_TURNS_BEYOND_A_ROUND: Final = {Weight.DRAMATIC: 1, Weight.NOTABLE: 2, Weight.SMALL_TALK: 6}
"""The silence that a remark has to follow."""


class Remark(NamedTuple):
    seat: int
    occasion: Occasion
    line: str
    """In English."""


class Reaction(NamedTuple):
    moods: Mapping[int, str]
    """By seat, for the faces that change."""
    remark: Remark | None = None


@cache
def lines_of(rogue: str) -> Mapping[str, Sequence[str]]:
    """By the occasion's key."""
    source = files("game.tables.talk").joinpath("lines", f"{rogue}.toml").read_text("utf-8")
    return {key: entry["say"] for key, entry in tomllib.loads(source).items()}


class Script:
    """The reactions to a match's moves, worked out as far as they are asked for."""

    def __init__(self, match: Match, reader: Callable[[Any], OccasionReader]) -> None:
        self._match, self._new_reader = match, reader
        self._begin()

    @property
    def turns(self) -> int:
        return self._reader.turns

    def reaction_to(self, index: int) -> Reaction:
        moves, known = self._match.record.moves, min(index + 1, len(self._moves))
        if moves[:known] != self._moves[:known]:
            self._begin()  # After an undo.
        for at in range(len(self._moves), index + 1):
            events = [event for _, event in self._match.events(None, at, at + 1)]
            cues = list(self._reader.read(events)) if events else []
            is_played = at >= self._match.record.prepared_moves
            self._reactions.append(self._react(cues if is_played else [], at))
            self._moves.append(moves[at])
        return self._reactions[index]

    def _begin(self) -> None:
        self._reader = self._new_reader(self._match.record.rules())
        # Drawn from only for a remark, since the number of moves can be a secret.
        self._rng = Random(talk_seed(self._match.record.seed))
        self._moves: list[str] = []
        self._reactions: list[Reaction] = []
        self._said: list[Remark] = []
        self._dead: set[int] = set()
        self._spoken_at = 0
        is_from_the_start = not self._match.record.prepared_moves
        hellos = self._reader.for_all(Occasion.HELLO) if is_from_the_start else []
        self.greeting = Reaction({}, self._remark(self._of_rogues(hellos, -1)))

    def _react(self, all_cues: Sequence[Cue], index: int) -> Reaction:
        cues = sorted(self._of_rogues(all_cues, index), key=lambda cue: cue.occasion.weight)
        self._dead |= {seat for seat, occasion in cues if occasion is Occasion.KILLED}
        moods = {seat: occasion.mood for seat, occasion in cues}
        is_over = any(cue.occasion.weight is Weight.LAST_WORD for cue in cues)
        if remark := self._remark([] if is_over else list(filter(self._is_due, cues))):
            moods[remark.seat] = remark.occasion.mood
        return Reaction(moods, remark)

    def _of_rogues(self, cues: Sequence[Cue], index: int) -> list[Cue]:
        record = self._match.record
        return [
            cue
            for cue in cues
            if record.seats[cue.seat].rogue and record.player_of(cue.seat, index) != HUMAN
        ]

    def _is_due(self, cue: Cue) -> bool:
        wait = len(self._match.seats) + _TURNS_BEYOND_A_ROUND[cue.occasion.weight]
        return cue.seat not in self._dead and self.turns - self._spoken_at >= wait

    def _remark(self, cues: Sequence[Cue]) -> Remark | None:
        """For the weightiest cue that has a line left, from whoever has said the least."""
        said = Counter(remark.seat for remark in self._said)
        ranks = {cue: (cue.occasion.weight, -said[cue.seat]) for cue in cues if self._unsaid(cue)}
        if not ranks:
            return None
        cue = self._rng.choice([cue for cue in ranks if ranks[cue] == max(ranks.values())])
        self._said.append(remark := Remark(*cue, self._rng.choice(self._unsaid(cue))))
        self._spoken_at = self.turns
        return remark

    def _unsaid(self, cue: Cue) -> list[str]:
        rogue = self._match.seats[cue.seat].rogue
        lines = lines_of(rogue) if rogue else {}
        said = {remark.line for remark in self._said}
        own, broader = (
            [line for line in lines.get(key, ()) if line not in said]
            for key in (cue.occasion.key, cue.occasion.broader)
        )
        return own or broader


def last_word(match: Match) -> Remark | None:
    """For the podium: from a rogue who has won, or else from any."""
    winners, rng = match.winners(), Random(talk_seed(match.record.seed))
    rogues = {at: it.rogue for at, it in enumerate(match.seats) if it.rogue and not it.is_person}
    if not (rogues and winners):
        return None
    seat = rng.choice([seat for seat in rogues if seat in winners] or list(rogues))
    occasion = Occasion.WON if seat in winners else Occasion.LOST
    return Remark(seat, occasion, rng.choice(lines_of(rogues[seat])[occasion.key]))
