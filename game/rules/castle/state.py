"""The course of a game: get a card, play a card, until the last architect dies."""

from collections import Counter
from random import Random
from typing import Final, Self

from game.rules.castle import events
from game.rules.castle.moves import (
    BeginMausoleum,
    Build,
    Decline,
    Discard,
    Draw,
    PlaceChapel,
    Reject,
    Take,
    TurnUp,
    parse_move,
)
from game.rules.castle.pieces import (
    ARCHITECT,
    BIT,
    CARDS,
    CHAPEL,
    LEVEL,
    TOP_LEVEL,
    CardSet,
    Chapel,
    Phase,
    buildable,
    height,
    in_order,
    score,
)
from game.rules.castle.rules import CastleRules
from game.rules.castle.view import CastleView
from game.rules.core import CHANCE, Log, State, Viewer, is_privy, without_one

# Spelled once, since search lists moves millions of times.
_DRAW: Final = str(Draw())
_TAKE: Final = str(Take())
_MAUSOLEUM: Final = str(BeginMausoleum())
_DECLINE: Final = str(Decline())
_CARD_MOVE: Final = {card: str(TurnUp(card)) for card in CARDS}
_REJECT_MOVE: Final = {card: str(Reject(card)) for card in CARDS}
_BUILD_MOVE: Final = {card: str(Build(card)) for card in LEVEL}
_DISCARD_MOVE: Final = {card: str(Discard(card)) for card in CARDS}
_CHAPEL_MOVE: Final = {level: str(PlaceChapel(level)) for level in range(1, TOP_LEVEL + 1)}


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
        "offered",
        "phase",
        "swaps",
        "taken",
        "turn",
        "waiting",
    )

    rules: CastleRules

    def __init__(self, rules: CastleRules) -> None:
        self.rules = rules
        self.players = players = rules.players
        self.actor = CHANCE
        self.phase = Phase.DEAL
        self.turn = 1
        self.current = 0
        self.deck = list(rules.pack)
        self.hands: list[list[str]] = [[] for _ in range(players)]
        self.offered: tuple[str, ...] = ()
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

    @classmethod
    def sampled_from(cls, view: CastleView, rng: Random) -> Self:
        state, unseen = cls(view.rules), view.unseen()
        rng.shuffle(unseen)
        for seat, hand in enumerate(view.hands):
            cards = list(view.known[seat] if hand is None else hand)
            hidden = view.hand_sizes[seat] - len(cards)
            state.hands[seat] = cards + [unseen.pop() for _ in range(hidden)]
        state.offered = tuple(card or unseen.pop() for card in view.offered)
        state.deck = unseen + [ARCHITECT] * (view.deck_size - len(unseen))
        state.actor, state.phase = view.actor, view.phase
        state.turn, state.current = view.turn, view.current
        state.known, state.castles = list(view.known), list(view.castles)
        state.discards, state.swaps = list(view.discards), list(view.swaps)
        state.chapel, state.graveyard, state.taken = view.chapel, view.graveyard, view.taken
        state.mausoleum, state.waiting = view.mausoleum, view.waiting
        state.history = list(view.history)
        return state

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.players, twin.actor, twin.phase = self.players, self.actor, self.phase
        twin.rules, twin.turn, twin.current = self.rules, self.turn, self.current
        twin.deck, twin.hands = self.deck.copy(), [hand.copy() for hand in self.hands]
        twin.known, twin.castles = self.known.copy(), self.castles.copy()
        twin.discards, twin.swaps = self.discards.copy(), self.swaps.copy()
        twin.chapel, twin.graveyard, twin.taken = self.chapel, self.graveyard, self.taken
        twin.mausoleum, twin.waiting, twin.offered = self.mausoleum, self.waiting, self.offered
        twin.history = self.history.copy()
        return twin

    def scores(self) -> list[int]:
        return [self._score(seat) for seat in range(self.players)]

    def random_move(self, rng: Random) -> str:
        if self.actor == CHANCE:
            return _CARD_MOVE[rng.choice(self.deck)]
        return rng.choice(self._seat_moves(self.current))

    def apply(self, move: str, log: Log = None) -> None:
        if self.actor != CHANCE:
            self.history.append((self.current, move))
        match parsed := parse_move(move):
            case TurnUp():
                self._turn_up(parsed.card, log)
            case Discard():
                self._discard(parsed.card, log)
            case Draw():
                self._draw(log)
            case Take():
                self._take(log)
            case Build():
                self._build(parsed.card, log)
            case Reject():
                self._keep_the_other(parsed.card, log)
            case PlaceChapel():
                self._place_chapel(parsed.level, log)
            case BeginMausoleum():
                self._begin_mausoleum(log)
            case Decline():
                self._decline(log)

    def _seat_moves(self, seat: int) -> list[str]:
        if self.phase is Phase.GET:
            may_take = self.discards and self.swaps[seat] < self.rules.swap_limit
            return [_DRAW, _TAKE] if may_take else [_DRAW]
        if self.phase is Phase.PLAY:
            return self._card_plays(seat)
        if self.phase is Phase.KEEP:
            return [_REJECT_MOVE[card] for card in in_order(set(self.offered))]
        return [_MAUSOLEUM, _DECLINE] if CHAPEL in self.hands[seat] else [_DECLINE]

    def _card_plays(self, seat: int) -> list[str]:
        names, castle = in_order(set(self.hands[seat])), self.castles[seat]
        fitting = buildable(castle, self.chapel.level if self.chapel else TOP_LEVEL)
        moves = [_BUILD_MOVE[card] for card in names if fitting & BIT[card]]
        if CHAPEL in names and self.chapel is None and self.mausoleum is None:
            moves += [_CHAPEL_MOVE[level] for level in self.rules.chapel_levels(height(castle))]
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
            rules=self.rules,
            state_type=type(self),
            phase=self.phase,
            turn=self.turn,
            current=self.current,
            hands=tuple(
                tuple(in_order(hand)) if is_privy(seat, owner) else None
                for owner, hand in enumerate(self.hands)
            ),
            hand_sizes=tuple(map(len, self.hands)),
            offered=self.offered if is_privy(seat, self.current) else (None,) * len(self.offered),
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
        self.hands[self.current].append(card)
        if log is not None:
            log.append(events.Dealt(self.current, card))
        if len(self.hands[-1]) == self.rules.hand_size:
            self.deck += [ARCHITECT] * self.rules.architects
            self._turn_to(0, Phase.GET)
        elif len(self.hands[self.current]) == self.rules.hand_size:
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
        if self.phase is Phase.DEAL:
            self._deal(card, log)
        elif card == ARCHITECT:
            self._bury_architect(log)
        elif self.rules.draws_two and (self.offered or self.deck):  # The last card comes alone.
            self._offer(card, log)
        else:
            self.hands[self.current].append(card)
            self.phase, self.actor = Phase.PLAY, self.current
            if log is not None:
                log.append(events.Drew(self.current, card))

    def _offer(self, card: str, log: Log) -> None:
        self.offered += (card,)
        if log is not None:
            log.append(events.Offered(self.current, card))
        if len(self.offered) == self.rules.cards_per_draw:
            # Two of one name are still a choice: skipping it would tell everybody the kept card.
            self._turn_to(self.current, Phase.KEEP)

    def _keep_the_other(self, rejected: str, log: Log) -> None:
        [kept] = without_one(self.offered, rejected)
        self.hands[self.current].append(kept)
        self.phase = Phase.PLAY
        if log is not None:
            log.append(events.Kept(self.current, kept))
        self._reject(rejected, log)

    def _reject(self, card: str, log: Log) -> None:
        self.offered = ()
        self.discards.append(card)
        if log is not None:
            log.append(events.Rejected(self.current, card))

    def _bury_architect(self, log: Log) -> None:
        self.graveyard += 1
        if log is not None:
            log.append(events.ArchitectDied(self.current, self.graveyard))
        if self.graveyard == self.rules.architects:
            if self.offered:  # The turn stops, and nobody ends one with an extra card.
                self._reject(self.offered[0], log)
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
