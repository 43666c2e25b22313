"""One game in progress: the rules, the record and the seeded dice, kept in step."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Final, Self

from game.catalogue import CATALOGUE, Progress
from game.match import seeds
from game.match.record import (
    HUMAN,
    PLAYERS,
    Concession,
    Record,
    RoadStop,
    Seat,
    SeatChange,
    Summary,
    new_id,
)
from game.match.replay import Entry, play_entry, repaired_steps, replay
from game.rules import GAMES
from game.rules.core import CHANCE, Event, IllegalMove, State, View, Viewer, finishing_places
from game.rules.options import Options

STAND_IN: Final = "normal"
"""The level that plays on in a conceded seat."""


class Match:
    """Owns the state, and lets it out only as views and as events that a viewer may know.

    After every change `record.summary` holds what the rules alone can say. `complete_summary`
    adds the rest before saving.
    """

    def __init__(self, record: Record) -> None:
        self.record = record
        self._state, self.history = replay(record)
        self._move_counts = Counter(entry.actor for entry in self.history)
        self.has_secrets = _has_secrets(record.first_state())
        record.steps = repaired_steps(record.steps, self.history)
        old = record.summary
        if old is None or (old.actor, old.over) != (self.actor, self.is_over):
            self._summarise()

    @classmethod
    def start(
        cls,
        game_id: str,
        seats: Sequence[Seat],
        options: Options | None = None,
        seed: int | None = None,
        practice: bool = False,
        open_hands: bool = False,
    ) -> Self:
        """A new game, with any opening chance played."""
        game = GAMES[game_id]
        seed = seeds.new_seed() if seed is None else seed
        # Defaults are written out, so that changing one cannot change a saved game.
        options = game.complete_options(options)
        return cls._begun(
            Record(
                game_id,
                game.edition,
                options,
                seed,
                list(seats),
                practice=practice,
                open_hands=open_hands,
            )
        )

    @property
    def game_id(self) -> str:
        return self.record.game

    @property
    def seats(self) -> list[Seat]:
        return self.record.seats

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.is_person]

    @property
    def hides_hands(self) -> bool:
        """Whether people keep their secrets from one another. Computers never see them."""
        return self.has_secrets and not self.record.open_hands

    @property
    def actor(self) -> int | None:
        return None if self.is_over else self._state.actor

    @property
    def is_over(self) -> bool:
        """By the rules, by a challenge's limit, or by concessions that leave one contender."""
        is_conceded = bool(self.conceded and len(self._contenders()) < 2)
        return self._state.actor is None or self.is_cut_short or is_conceded

    @property
    def is_cut_short(self) -> bool:
        """If so, nobody has won."""
        return isinstance(stop := self.record.challenge, RoadStop) and stop.cut_short

    @property
    def conceded(self) -> list[int]:
        """In the order of their concessions."""
        return list(dict.fromkeys(each.seat for each in self.record.concessions))

    @property
    def is_decided_by_concession(self) -> bool:
        """Whether it is over, with other winners than the rules alone would name."""
        return self.winners() != self._state.winners()

    def is_in(self, seat: int) -> bool:
        """Whether a seat can still win: it has neither conceded nor been knocked out."""
        return self._state.is_in(seat) and seat not in self.conceded

    def is_private(self) -> bool:
        return self._state.is_private()

    def scores(self) -> list[int]:
        """They may depend on secrets until the game is over."""
        return self._state.scores()

    def winners(self, barred: Collection[int] = ()) -> list[int]:
        """A conceded or `barred` seat cannot win. If only they would, the best of the rest do."""
        by_the_rules, barred = self._state.winners(), {*barred, *self.conceded}
        if (
            not self.is_over
            or self.is_cut_short
            or (self._state.actor is None and not by_the_rules)
        ):
            return []
        if allowed := [seat for seat in by_the_rules if seat not in barred]:
            return allowed
        scores = dict(enumerate(self._state.ranking_scores()))
        ranks = {seat: (self.is_in(seat), scores[seat]) for seat in scores if seat not in barred}
        return [seat for seat, rank in ranks.items() if rank == max(ranks.values())]

    def places(self, barred: Collection[int] = ()) -> list[int]:
        """Each seat's place in a finished game, from 1. Conceded and `barred` seats are last."""
        scores, last = self._state.ranking_scores(), {*barred, *self.conceded}
        ranking = [min(scores) - 1 if seat in last else each for seat, each in enumerate(scores)]
        return finishing_places(ranking, self.winners(barred))

    def view(self, viewer: Viewer) -> View:
        return self._state.view(viewer)

    def view_at(self, move_count: int, viewer: Viewer) -> View:
        return self.state_at(move_count).view(viewer)

    def state_at(self, move_count: int) -> State:
        """A state of its own, secrets included, after the first `move_count` moves."""
        if not 0 <= move_count <= len(self.history):
            raise ValueError(f"there is no move {move_count} in a game of {len(self.history)}")
        if move_count == len(self.history):
            return self._state.copy()
        state = self.record.first_state()
        for move in self.record.moves[:move_count]:
            state.apply(move)
        return state

    def events(
        self, viewer: Viewer, start: int = 0, stop: int | None = None
    ) -> list[tuple[int, Event]]:
        """What `viewer` may know of the moves from `start` to `stop`, each with its index."""
        return [
            (index, seen)
            for index in range(len(self.history))[start:stop]
            for event in self.history[index].events
            if (seen := event.seen_by(viewer)) is not None
        ]

    def decision_seed(self) -> int:
        seat = self._seat_to_move()
        return seeds.decision_seed(self.record.seed, seat, self._move_counts[seat])

    def step(self, moves: Sequence[str]) -> None:
        """Play all of one seat's `moves` and the chance that follows, or none of them."""
        seat, state, entries = self._seat_to_move(), self._state.copy(), []
        if not moves:
            raise IllegalMove("a step needs at least one move")
        for move in moves:
            if state.actor != seat:
                raise IllegalMove(f"{move!r} cannot be played: the turn has passed")
            entries.append(play_entry(state, move))
        self._state = state
        self.record.steps.append(len(self.history))
        for entry in entries:
            self._note(entry)
        self.resolve_chance()
        self._summarise()

    def follow(self, moves: Sequence[str]) -> None:
        """Play prepared moves as they are given, chance's among them."""
        for move in moves:
            if self.actor != CHANCE:
                self.record.steps.append(len(self.history))
            self._note(play_entry(self._state, move))
        self._summarise()

    def resolve_chance(self) -> None:
        if self.actor != CHANCE:
            return
        while self.actor == CHANCE:
            move = seeds.chance_move(self._state, self.record.seed, self._move_counts[CHANCE])
            self._note(play_entry(self._state, move))
        self._summarise()

    def set_player(self, seat: int, player: str) -> None:
        if player not in PLAYERS:
            raise ValueError(f"unknown player {player!r}")
        if player == HUMAN and seat in self.conceded:
            raise ValueError("a conceded seat cannot be taken back")
        if player != (was := self.seats[seat].player):
            self.record.seat_changes.append(SeatChange(len(self.history), seat, was))
            self.seats[seat] = replace(self.seats[seat], player=player)

    def seats_that_may_concede(self) -> list[int]:
        """People's own seats. Conceding for a rival that was taken over would hand over a win."""
        own = self.record.people_at_start or self.people
        return [] if self.is_over else [seat for seat in own if seat not in self.conceded]

    def would_end_without(self, seat: int) -> bool:
        return len(set(self._contenders()) - {seat}) < 2

    def concede(self, seat: int) -> None:
        """The seat has lost. If the others play on, a computer plays it out."""
        if seat not in self.seats_that_may_concede():
            raise ValueError(f"seat {seat} cannot concede")
        self.record.concessions.append(Concession(len(self.history), seat))
        if not self.is_over:
            self.set_player(seat, STAND_IN)
        self._summarise()

    def cut_short(self) -> None:
        stop = self.record.challenge
        assert isinstance(stop, RoadStop)
        self.record.challenge = RoadStop(stop.stop, stop.start, cut_short=True)
        self._summarise()

    def undo_target(self, seat: Viewer) -> int | None:
        """The move count that an undo by `seat` goes back to, or None if there is no undo."""
        steps = self.record.steps
        if self.record.practice:
            people = self.people
            return next((at for at in reversed(steps) if self.history[at].actor in people), None)
        # A change of seats passes the screen on, and the step before it may be the computer's.
        floor = max((change.move for change in self.record.seat_changes), default=0)
        if self.is_over or not steps or steps[-1] < max(floor, self.record.prepared_moves):
            return None
        taught_nothing = all(
            entry.actor == seat and not any(event.reveals for event in entry.events)
            for entry in self.history[steps[-1] :]
        )
        return steps[-1] if taught_nothing else None

    def rewind(self, move_count: int) -> None:
        self._state = self.state_at(move_count)
        del self.history[move_count:]
        self.record.cut_to(move_count)
        self._move_counts = Counter(entry.actor for entry in self.history)
        self._summarise()

    def complete_summary(self, progress: Progress, public_scores: Sequence[int | None]) -> None:
        """Add to `record.summary` what only the game's story can say."""
        assert self.record.summary is not None
        english = CATALOGUE[self.game_id].progress_labels[progress.kind].template
        self.record.summary = replace(
            self.record.summary,
            status=english.format(number=progress.number),
            scores=tuple(self.scores() if self.is_over else public_scores),
            progress=progress,
        )

    def rematch(self) -> Self:
        """A new game with new dice, which is no challenge of any kind."""
        return self._begun(self._with_new_dice(practice=self.record.practice))

    def play_on_from(self, move_count: int) -> Self:
        """A practice game from an earlier position, with new dice."""
        record = self._with_new_dice(practice=True)
        record.moves, record.steps = self.record.moves[:move_count], self.record.steps
        return self._begun(record)

    def _with_new_dice(self, *, practice: bool) -> Record:
        """An empty record with this game's rules and seats."""
        old, seed = self.record, seeds.new_seed()
        seats = [self.own_seat(index) for index in range(len(old.seats))]
        return Record(
            old.game,
            old.edition,
            dict(old.options),
            seed,
            seats,
            practice=practice,
            open_hands=old.open_hands,
        )

    def own_seat(self, index: int) -> Seat:
        """With people back in their own seats, and a computer at its latest level."""
        seat, first = self.seats[index], self.record.first_player(index)
        return replace(seat, player=first) if HUMAN in (first, seat.player) else seat

    def _contenders(self) -> list[int]:
        return list(filter(self.is_in, range(len(self.seats))))

    @classmethod
    def _begun(cls, record: Record) -> Self:
        record.id = new_id()
        match = cls(record)
        match.resolve_chance()
        return match

    def _seat_to_move(self) -> int:
        if self.actor is None or self.actor == CHANCE:
            raise IllegalMove("no seat is to move")
        return self.actor

    def _note(self, entry: Entry) -> None:
        self.history.append(entry)
        self.record.moves.append(entry.move)
        self._move_counts[entry.actor] += 1

    def _summarise(self) -> None:
        is_open = self.is_over or not self.has_secrets
        scores = tuple(score if is_open else None for score in self.scores())
        self.record.summary = Summary("", scores, self.is_over, self.actor, tuple(self.winners()))


def _has_secrets(state: State) -> bool:
    """Whether a new game is private, at once or after its deal."""
    while state.actor == CHANCE and not state.is_private():
        state.apply(state.moves()[0])
    return state.is_private()
