"""The course of a game: get a card, play a card, until the last architect dies."""

from collections import Counter
from random import Random
from typing import Final, Self

from game.rules.castle import events
from game.rules.castle.pieces import (
    ARCHITECT,
    ARCHITECTS,
    BIT,
    CARDS,
    CHAPEL,
    HAND_SIZE,
    LEVEL,
    PACK,
    SWAP_LIMIT,
    TOP_LEVEL,
    CardSet,
    Chapel,
    Phase,
    buildable,
    height,
    in_order,
    score,
)
from game.rules.castle.view import CastleView
from game.rules.core import CHANCE, Log, State, Viewer, is_privy, without_one

_CARD_MOVE: Final = {card: f"card {card}" for card in CARDS}
_BUILD_MOVE: Final = {card: f"build {card}" for card in LEVEL}
_DISCARD_MOVE: Final = {card: f"discard {card}" for card in CARDS}
_CHAPEL_MOVES: Final = [f"chapel {level}" for level in range(1, TOP_LEVEL + 1)]


class LastCastle(State):
    """Its fields are explained in `CastleView`. The order of the deck means nothing."""

    __slots__ = (
        "castles",
        "chapel",
        "current",
        "deck",
        "discards",
        "graveyard",
        "hands",
        "history",
        "known",
        "mausoleum",
        "phase",
        "swaps",
        "taken",
        "turn",
        "waiting",
    )

    def __init__(self, players: int) -> None:
        self.players = players
        self.actor = CHANCE
        self.phase = Phase.DEAL
        self.turn = 1
        self.current = 0
        self.deck = list(PACK)
        self.hands: list[list[str]] = [[] for _ in range(players)]
        self.known: list[tuple[str, ...]] = [()] * players
        self.castles: list[CardSet] = [0] * players
        self.chapel: Chapel | None = None
        self.discards: list[str] = []
        self.graveyard = 0
        self.taken: str | None = None
        self.swaps = [0] * players
        self.mausoleum: int | None = None
        self.waiting: tuple[int, ...] = ()
        self.history: list[tuple[int, str]] = []

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.players, twin.actor, twin.phase = self.players, self.actor, self.phase
        twin.turn, twin.current = self.turn, self.current
        twin.deck, twin.hands = self.deck.copy(), [hand.copy() for hand in self.hands]
        twin.known, twin.castles = self.known.copy(), self.castles.copy()
        twin.discards, twin.swaps = self.discards.copy(), self.swaps.copy()
        twin.chapel, twin.graveyard, twin.taken = self.chapel, self.graveyard, self.taken
        twin.mausoleum, twin.waiting = self.mausoleum, self.waiting
        twin.history = self.history.copy()
        return twin

    def scores(self) -> list[int]:
        return [self._score(seat) for seat in range(self.players)]

    def random_move(self, rng: Random) -> str:
        if self.actor == CHANCE:
            return _CARD_MOVE[rng.choice(self.deck)]
        return rng.choice(self._seat_moves(self.current))

    def apply(self, move: str, log: Log = None) -> None:
        verb, _, argument = move.partition(" ")
        if self.actor != CHANCE:
            self.history.append((self.current, move))
        match verb:
            case "card" if self.phase is Phase.DEAL:
                self._deal(argument, log)
            case "card":
                self._turn_up(argument, log)
            case "draw":
                self._draw(log)
            case "take":
                self._take(log)
            case "build":
                self._build(argument, log)
            case "discard":
                self._discard(argument, log)
            case "chapel":
                self._place_chapel(int(argument), log)
            case "mausoleum":
                self._begin_mausoleum(log)
            case "decline":
                self._decline(log)

    def _seat_moves(self, seat: int) -> list[str]:
        if self.phase is Phase.GET:
            may_take = self.discards and self.swaps[seat] < SWAP_LIMIT
            return ["draw", "take"] if may_take else ["draw"]
        if self.phase is Phase.PLAY:
            return self._card_plays(seat)
        return ["mausoleum", "decline"] if CHAPEL in self.hands[seat] else ["decline"]

    def _card_plays(self, seat: int) -> list[str]:
        names, castle = in_order(set(self.hands[seat])), self.castles[seat]
        fitting = buildable(castle, self.chapel.level if self.chapel else TOP_LEVEL)
        moves = [_BUILD_MOVE[card] for card in names if fitting & BIT[card]]
        if CHAPEL in names and self.chapel is None and self.mausoleum is None:
            moves += _CHAPEL_MOVES[: height(castle)]
        moves += [_DISCARD_MOVE[card] for card in names if card != self.taken]
        return moves or [_DISCARD_MOVE[names[0]]]

    def _chance_weights(self) -> dict[str, int]:
        counts = Counter(self.deck)
        return {move: counts[card] for card, move in _CARD_MOVE.items() if card in counts}

    def _view(self, seat: Viewer, legal: tuple[str, ...]) -> CastleView:
        return CastleView(
            seat=seat,
            actor=self.actor,
            legal=legal,
            phase=self.phase,
            turn=self.turn,
            current=self.current,
            hands=tuple(
                tuple(in_order(hand)) if is_privy(seat, owner) else None
                for owner, hand in enumerate(self.hands)
            ),
            hand_sizes=tuple(map(len, self.hands)),
            known=tuple(self.known),
            castles=tuple(self.castles),
            chapel=self.chapel,
            discards=tuple(self.discards),
            deck_size=len(self.deck),
            graveyard=self.graveyard,
            taken=self.taken,
            swaps=tuple(self.swaps),
            mausoleum=self.mausoleum,
            waiting=self.waiting,
            history=tuple(self.history),
        )

    def _winners(self) -> list[int]:
        scores = self.scores()
        return [seat for seat, points in enumerate(scores) if points == max(scores)]

    def _score(self, seat: int) -> int:
        return score(self.castles[seat], seat, self.chapel)

    def _deal(self, card: str, log: Log) -> None:
        self.deck.remove(card)
        self.hands[self.current].append(card)
        if log is not None:
            log.append(events.Dealt(self.current, card))
        if len(self.hands[-1]) == HAND_SIZE:
            self.deck += [ARCHITECT] * ARCHITECTS
            self._turn_to(0, Phase.GET)
        elif len(self.hands[self.current]) == HAND_SIZE:
            self.current += 1

    def _draw(self, log: Log) -> None:
        self.swaps[self.current] = 0
        if self.deck:
            self.phase, self.actor = Phase.DRAWING, CHANCE
            return
        self.phase = Phase.PLAY
        if log is not None:
            log.append(events.DrewNothing(self.current))

    def _turn_up(self, card: str, log: Log) -> None:
        self.deck.remove(card)
        if card == ARCHITECT:
            self._bury_architect(log)
            return
        self.hands[self.current].append(card)
        self.phase, self.actor = Phase.PLAY, self.current
        if log is not None:
            log.append(events.Drew(self.current, card))

    def _bury_architect(self, log: Log) -> None:
        self.graveyard += 1
        if log is not None:
            log.append(events.ArchitectDied(self.current, self.graveyard))
        if self.graveyard == ARCHITECTS:
            self.waiting = self._rivals_in_order()
            self._turn_to(self.current, Phase.MAUSOLEUM_QUESTION)

    def _take(self, log: Log) -> None:
        card = self.taken = self.discards.pop()
        self.hands[self.current].append(card)
        self.known[self.current] += (card,)
        self.phase = Phase.PLAY
        if log is not None:
            log.append(events.Took(self.current, card))

    def _build(self, card: str, log: Log) -> None:
        seat = self.current
        self._spend(card)
        self.castles[seat] |= BIT[card]
        self.swaps[seat] = 0
        if log is not None:
            log.append(events.Built(seat, card, LEVEL[card], self._score(seat)))
        self._end_turn(log)

    def _place_chapel(self, level: int, log: Log) -> None:
        seat = self.current
        self._spend(CHAPEL)
        self.chapel = Chapel(seat, level)
        self.swaps[seat] = 0
        if log is not None:
            log.append(events.ChapelPlaced(seat, level, self.chapel.points, self._score(seat)))
        self._end_turn(log)

    def _discard(self, card: str, log: Log) -> None:
        seat = self.current
        self._spend(card)
        self.discards.append(card)
        if self.taken is not None:
            self.swaps[seat] += 1
        if card == self.taken:  # Allowed only to a hand of nothing else, as everybody can tell.
            self.known[seat] = tuple(self.hands[seat])
        if log is not None:
            log.append(events.Discarded(seat, card))
        self._end_turn(log)

    def _begin_mausoleum(self, log: Log) -> None:
        seat = self.mausoleum = self.current
        self._spend(CHAPEL)
        self.waiting = (*self._rivals_in_order(), seat)
        self.turn += 1
        self.phase = Phase.GET
        if log is not None:
            log.append(events.MausoleumBegun(seat, (seat, *self.waiting)))

    def _decline(self, log: Log) -> None:
        if log is not None:
            log.append(events.Declined(self.current))
        self._call_next(Phase.MAUSOLEUM_QUESTION, log)

    def _spend(self, card: str) -> None:
        """Play `card` from the hand. For all that rivals know, it is the copy they saw taken."""
        self.hands[self.current].remove(card)
        known = self.known[self.current]
        if card in known:
            self.known[self.current] = without_one(known, card)

    def _end_turn(self, log: Log) -> None:
        self.taken = None
        if self.mausoleum is None:
            self._turn_to((self.current + 1) % self.players, Phase.GET)
        else:
            self._call_next(Phase.GET, log)
        if self.actor is not None:
            self.turn += 1

    def _call_next(self, phase: Phase, log: Log) -> None:
        """Go on to the first seat that is waiting; with none, the game is over."""
        if self.waiting:
            self._turn_to(self.waiting[0], phase)
            self.waiting = self.waiting[1:]
            return
        self.phase, self.actor = Phase.OVER, None
        if log is not None:
            log.append(events.Finished(tuple(self.scores()), tuple(self._winners())))

    def _turn_to(self, seat: int, phase: Phase) -> None:
        self.phase, self.current, self.actor = phase, seat, seat

    def _rivals_in_order(self) -> tuple[int, ...]:
        return tuple((self.current + step) % self.players for step in range(1, self.players))
