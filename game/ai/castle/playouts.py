"""Playing many guesses at a game onwards, a turn at a time in step."""

from collections.abc import Sequence
from typing import Final

import numpy as np

from game.ai.castle.batch import NEW, GameBatch, Play
from game.ai.castle.card_arrays import CHAPEL
from game.ai.castle.deals import Deals, shown_cards
from game.ai.castle.policy import Policy
from game.ai.numeric import Flags, Floats, Ints
from game.rules.castle import pieces
from game.rules.castle.moves import (
    BeginMausoleum,
    Build,
    Discard,
    Move,
    PlaceChapel,
    Reject,
    Take,
    parse_move,
)
from game.rules.castle.pieces import Phase
from game.rules.castle.view import CastleView

_NEVER: Final = np.iinfo(np.intp).max


class Playouts:
    """The same seat moves in every game: a game waits for its Mausoleum's builder to come round.

    Given `openings`, moves that are legal in the view, each of them is tried in every deal.
    """

    def __init__(
        self,
        view: CastleView,
        deals: Deals,
        policies: Sequence[Policy],
        openings: Sequence[str] = (),
    ) -> None:
        self.batch = GameBatch(view, deals.repeated(len(openings) or 1))
        self.seat = 0 if view.phase is Phase.DEAL else view.current
        self._view, self._policies = view, policies
        self._openings = [parse_move(move) for move in openings]
        self._turn = 0
        self._first_turn = np.zeros_like(self.batch.games)
        self._end_turn = np.full_like(self.batch.games, len(view.last_turns()) or _NEVER)
        if view.phase is Phase.MAUSOLEUM_QUESTION:
            self._ask_for_mausoleum(self.batch.games, 1 + len(view.waiting))

    def is_ending(self) -> Flags:
        """Where the last architect has died."""
        return self._end_turn < _NEVER

    def play(self, turns: int) -> None:
        for _ in range(turns):
            if self._turn >= self._end_turn.max():
                return
            self._play_turn()

    def finish(self, games: Flags | None = None) -> Floats:
        """Play `games`, by default all, to the end. By [seat, game], the parts of the win."""
        while (self._turn < self._end_turn).any(where=True if games is None else games):
            self._play_turn()
        is_top = self.batch.scores == self.batch.scores.max(axis=0)
        shares: Floats = is_top / is_top.sum(axis=0)
        return shares

    def _play_turn(self) -> None:
        if self._starts_in(Phase.PLAY):
            for _ in range(self.batch.rules.cards_per_draw):
                self.batch.turn_deck()
        else:
            self._get_card()
        if self._starts_in(Phase.PLAY) and self._openings:
            play = self._opening_play()
        else:
            play = self._policies[self.seat].plays(self.batch, self.seat)
        self.batch.play_card(self.seat, play, self._playing())
        self._turn, self.seat = self._turn + 1, (self.seat + 1) % self.batch.players

    def _get_card(self) -> None:
        batch, seat = self.batch, self.seat
        if self._starts_in(Phase.GET) and self._openings:
            takes = self._opens_with(Take())
        else:
            takes = self._policies[seat].takes(batch, seat) & batch.may_take(seat)
            takes &= not (self._starts_in(Phase.DRAWING) or self._starts_in(Phase.KEEP))
        if batch.rules.draws_two:  # A card that the last architect follows is not kept.
            batch.reject_top_card(~takes & batch.is_last_architect_next(after=1))
        if len(ending := np.flatnonzero(~takes & batch.is_last_architect_next())):
            self._ask_for_mausoleum(ending, batch.players)
        playing = self._playing()
        batch.get_card(seat, takes & playing, ~takes & playing)
        if batch.rules.draws_two:
            self._keep_one(batch.draw_second(~takes & playing))

    def _keep_one(self, second: Ints) -> None:
        batch, seat = self.batch, self.seat
        if self._starts_in(Phase.KEEP) and self._openings:
            keeps_second = self._opens_with(Reject(self._view.offered[0] or ""))
        else:
            pair = np.stack([batch.hands[seat, NEW], second])
            keeps_second = self._policies[seat].keep_values(batch, seat, pair).argmax(axis=0) == 1
        batch.keep_one(seat, second, keeps_second)

    def _ask_for_mausoleum(self, games: Ints, seats_to_ask: int) -> None:
        batch = self.batch
        batch.bury_architects(games)
        self._end_turn[games] = self._turn
        for wait in range(seats_to_ask):
            seat = (self.seat + wait) % batch.players
            if self._starts_in(Phase.MAUSOLEUM_QUESTION) and self._openings and not wait:
                begins = self._opens_with(BeginMausoleum())
            else:
                holds_chapel = batch.held(seat) & (1 << CHAPEL) != 0
                begins = (holds_chapel & self._policies[seat].begins_mausoleum(batch, seat))[games]
            batch.begin_mausoleum(seat, games[begins])
            self._first_turn[games[begins]] = self._turn + wait
            self._end_turn[games[begins]] = self._turn + wait + batch.players + 1
            games = games[~begins]

    def _playing(self) -> Flags:
        return (self._first_turn <= self._turn) & (self._turn < self._end_turn)

    def _starts_in(self, phase: Phase) -> bool:
        return self._turn == 0 and self._view.phase is phase

    def _opens_with(self, move: Move) -> Flags:
        return self._by_opening([opening == move for opening in self._openings]).astype(bool)

    def _opening_play(self) -> Play:
        hand, places, builds, levels = shown_cards(self._view, self.seat), [], [], []
        for move in self._openings:
            card = move.card if isinstance(move, Build | Discard) else pieces.CHAPEL
            places.append(hand.index(card))
            builds.append(isinstance(move, Build))
            levels.append(move.level if isinstance(move, PlaceChapel) else 0)
        may_build = self._by_opening(builds).astype(bool)
        return Play(self._by_opening(places), may_build, self._by_opening(levels))

    def _by_opening(self, values: Sequence[int]) -> Ints:
        return np.repeat(values, len(self.batch.games) // len(values))
