"""The course of a game on the atoll."""

from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import Final, Self

from game.rules.core import CHANCE, D6, Log, State, Viewer, is_privy, without_one
from game.rules.corsairs import events
from game.rules.corsairs.atoll import DOCKS, FOOTING, NEIGHBOURS, SPOTS, WATER
from game.rules.corsairs.components import (
    ACTIONS,
    CARDS,
    GOODS,
    MOST_POINTS,
    PIECES,
    Attack,
    Hold,
    Phase,
    cards_paying,
    pieces_in,
    points_after_rum,
    sale_of,
    score_of,
    sorted_hold,
    target_number,
)
from game.rules.corsairs.ledger import GROUND, MARKET, Entry, Ledger
from game.rules.corsairs.moves import (
    DIG,
    END,
    RUM,
    SAIL,
    WALK,
    DealCard,
    DeclareAttack,
    Dig,
    Drink,
    EndTurn,
    FindTile,
    MarkSpot,
    Roll,
    Sail,
    Sell,
    Steal,
    Walk,
    attack_move,
    parse_move,
)
from game.rules.corsairs.rules import CorsairsRules
from game.rules.corsairs.sampling import sample_secrets
from game.rules.corsairs.view import CorsairsView, Pirate

_ACT: Final = Phase.ACT
"""For `apply`, where looking up an enum's member is a noticeable cost."""
_SAILS_FROM: Final = [[SAIL[to] for to in near if to in WATER] for near in NEIGHBOURS]
_WALKS_FROM: Final = [[WALK[to] for to in near if to in FOOTING] for near in NEIGHBOURS]
_SELL: Final = {item: str(Sell(item)) for item in (*GOODS, *PIECES)}
_FIND: Final = {item: str(FindTile(item)) for item in (*GOODS, *PIECES)}


class Corsairs(State):
    """The fields are described on `CorsairsView` and `Pirate`."""

    __slots__ = (  # noqa: RUF023
        "phase", "turn", "actions", "has_attacked", "attack", "rolls",
        "ships", "captains", "gold", "points", "guard_ends", "holds", "cards", "possible_cards",
        "last_robbers", "opens", "cross", "bag", "buried", "chests", "ledger",
    )  # fmt: skip

    rules: CorsairsRules

    def __init__(self, rules: CorsairsRules) -> None:
        self.rules = rules
        self.players = players = rules.players
        self.actor, self.phase = CHANCE, Phase.DEAL
        self.turn, self.actions, self.has_attacked = 0, ACTIONS, False
        self.attack: Attack | None = None
        self.rolls: tuple[int, ...] = ()
        self.ships = list(rules.start_spaces)
        self.captains = self.ships.copy()
        self.gold = list(rules.start_gold)
        self.points = [1] * players
        self.guard_ends = [0] * players
        self.last_robbers: list[int | None] = [None] * players
        self.holds: list[Hold] = [()] * players
        self.cards: tuple[int, ...] = ()
        self.possible_cards = [tuple(range(len(CARDS)))] * players
        self.opens = dict.fromkeys(SPOTS, 0)
        self.cross: int | None = None
        self.buried = sorted_hold(*GOODS * rules.copies, *PIECES)
        """Every undug tile. Which lie on the board and which in the bag is never decided."""
        self.bag = len(self.buried) - len(SPOTS)
        self.chests = [rules.chests] * len(rules.route.starts)
        self.ledger: Ledger = ()

    @classmethod
    def sampled_from(cls, view: CorsairsView, rng: Random) -> Self:
        state = cls(view.rules)
        state.actor, state.phase, state.turn = view.actor, view.phase, view.turn
        state.actions, state.has_attacked = view.actions, view.has_attacked
        state.attack, state.rolls = view.attack, view.rolls
        state.opens, state.cross, state.bag = dict(view.opens), view.cross, view.bag
        state.chests = list(view.chests)
        state.cards, state.ledger, state.holds, state.buried = sample_secrets(view, rng)
        for seat, pirate in enumerate(view.pirates):
            state.ships[seat], state.captains[seat] = pirate.position
            state.gold[seat], state.points[seat] = pirate.gold, pirate.points
            state.guard_ends[seat], state.last_robbers[seat] = pirate.guard_ends, pirate.last_robber
            state.possible_cards[seat] = pirate.possible_cards
        return state

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.players, twin.actor, twin.phase = self.players, self.actor, self.phase
        twin.turn, twin.actions, twin.has_attacked = self.turn, self.actions, self.has_attacked
        twin.attack, twin.rolls, twin.cards = self.attack, self.rolls, self.cards
        twin.ships, twin.captains = self.ships.copy(), self.captains.copy()
        twin.gold, twin.points = self.gold.copy(), self.points.copy()
        twin.guard_ends, twin.holds = self.guard_ends.copy(), self.holds.copy()
        twin.possible_cards = self.possible_cards.copy()
        twin.last_robbers = self.last_robbers.copy()
        twin.opens, twin.chests = self.opens.copy(), self.chests.copy()
        twin.cross, twin.bag = self.cross, self.bag
        twin.buried, twin.ledger, twin.rules = self.buried, self.ledger, self.rules
        return twin

    @property
    def round(self) -> int:
        return self.turn // self.players + 1

    def scores(self) -> list[int]:
        return [score.total for score in map(score_of, self.gold, self.holds)]

    def apply(self, move: str, log: Log = None) -> None:
        seat = self.turn % self.players
        if self.phase is _ACT:
            self.actions -= 1
        match parsed := parse_move(move):
            case Sail():
                self._sail(seat, parsed.space, log)
            case Walk():
                self._walk(seat, parsed.space, log)
            case EndTurn():
                self._end_turn(seat, log)
            case Dig():
                self.phase = Phase.DIG
            case FindTile(item):
                self._find_tile(seat, item, log)
            case Drink():
                self._drink(seat, log)
            case Sell(item):
                self._sell(seat, item, log)
            case DeclareAttack(victim, dice):
                self._declare_attack(seat, victim, dice)
            case Roll(face):
                self._roll(seat, face, log)
            case Steal(item):
                self._steal(seat, item, log)
            case MarkSpot(spot):
                self._mark(spot, log)
            case DealCard(card):
                self._deal(card, log)
        if self.phase is _ACT and not self.actions:
            self._pass_turn(log)
        if self.phase is _ACT:
            self.actor = self.turn % self.players
        else:
            self.actor = None if self.phase is Phase.OVER else CHANCE

    def _seat_moves(self, seat: int) -> list[str]:
        ship, captain = self.ships[seat], self.captains[seat]
        moves = _SAILS_FROM[ship] + _WALKS_FROM[captain]
        if ship in NEIGHBOURS[captain] and ship not in DOCKS:
            moves.append(WALK[ship])
        if captain in self.opens and self.opens[captain] <= self.turn:
            moves.append(DIG)
        if self.points[seat] < MOST_POINTS:
            moves.append(RUM)
        if ship in DOCKS or captain in DOCKS:
            moves += [_SELL[item] for item in dict.fromkeys(self.holds[seat])]
        if self.points[seat] and not self.has_attacked:
            moves += self._attack_moves(seat)
        moves.append(END)
        return moves

    def _attack_moves(self, seat: int) -> list[str]:
        ship, captain = self.ships[seat], self.captains[seat]
        moves = []
        for rival, hold in enumerate(self.holds):
            if rival == seat or not hold or self.guard_ends[rival] > self.turn:
                continue
            spaces = self.ships[rival], self.captains[rival]
            if captain in spaces or ship in spaces:
                most = self.points[seat] if captain in spaces else 1
                moves += [attack_move(rival, dice) for dice in range(1, most + 1)]
        if self._galleon_at(ship) is not None:
            most = self.points[seat] if captain == ship else 1
            moves += [attack_move(None, dice) for dice in range(1, most + 1)]
        return moves

    def _galleon_at(self, space: int) -> int | None:
        return self.rules.galleon_at(space, self.chests, self.round)

    def _chance_weights(self) -> Mapping[str, int]:
        match self.phase:
            case Phase.DEAL:
                undealt = (card for card in range(len(CARDS)) if card not in self.cards)
                return {str(DealCard(card)): 1 for card in undealt}
            case Phase.DIG:
                return Counter(_FIND[item] for item in self._findable())
            case Phase.MARK:
                return {str(MarkSpot(spot)): 1 for spot in self.opens}
            case Phase.STEAL:
                return Counter(str(Steal(item)) for item in self.holds[self._victim()])
            case _:
                return D6

    def _winners(self) -> list[int]:
        piece_counts = [len(pieces_in(hold)) for hold in self.holds]
        ranks = list(zip(self.scores(), piece_counts, strict=True))
        return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]

    def _view(self, seat: Viewer, legal: tuple[str, ...]) -> CorsairsView:
        is_over = self.phase is Phase.OVER
        return CorsairsView(
            seat=seat,
            actor=self.actor,
            legal=legal,
            rules=self.rules,
            state_type=type(self),
            phase=self.phase,
            turn=self.turn,
            actions=self.actions,
            has_attacked=self.has_attacked,
            attack=self.attack,
            rolls=self.rolls,
            pirates=tuple(
                self._pirate(owner, is_over or is_privy(seat, owner))
                for owner in range(self.players)
            ),
            dealt=len(self.cards),
            opens=tuple(self.opens.items()),
            cross=self.cross,
            bag=self.bag,
            buried_pieces=pieces_in(self.buried),
            chests=tuple(self.chests),
            ledger=self.ledger if is_over else tuple(entry.seen_by(seat) for entry in self.ledger),
        )

    def _pirate(self, seat: int, is_shown: bool) -> Pirate:
        return Pirate(
            ship=self.ships[seat],
            captain=self.captains[seat],
            gold=self.gold[seat],
            points=self.points[seat],
            guard_ends=self.guard_ends[seat],
            last_robber=self.last_robbers[seat],
            tiles=len(self.holds[seat]),
            pieces=pieces_in(self.holds[seat]),
            possible_cards=self.possible_cards[seat],
            hold=self.holds[seat] if is_shown else None,
            card=self.cards[seat] if is_shown and seat < len(self.cards) else None,
        )

    def _deal(self, card: int, log: Log) -> None:
        if log is not None:
            log.append(events.Dealt(len(self.cards), card))
        self.cards += (card,)
        if len(self.cards) == self.players:
            self._begin_turn(log)

    def _sail(self, seat: int, space: int, log: Log) -> None:
        is_aboard = self.captains[seat] == self.ships[seat]
        if log is not None:
            log.append(events.Sailed(seat, self.ships[seat], space, is_aboard, self.actions))
        self.ships[seat] = space
        if is_aboard:
            self.captains[seat] = space

    def _walk(self, seat: int, space: int, log: Log) -> None:
        if log is not None:
            start, ship = self.captains[seat], self.ships[seat]
            log.append(events.Walked(seat, start, space, ship, self.actions))
        self.captains[seat] = space

    def _findable(self) -> Hold:
        """The tiles that the dig under way can turn up. The last piece sorts last."""
        if self.cross is None:
            return self.buried
        is_at_cross = self.captains[self.turn % self.players] == self.cross
        return self.buried[-1:] if is_at_cross else self.buried[:-1]

    def _find_tile(self, seat: int, item: str, log: Log) -> None:
        spot = self.captains[seat]
        self.buried = without_one(self.buried, item)
        self._receive(GROUND, seat, item)
        pieces_left = len(pieces_in(self.buried))
        if self.bag and pieces_left:
            self.bag -= 1
            self.opens[spot] = self.turn + self.rules.closed_turns * self.players + 1
        else:
            del self.opens[spot]
        if log is not None:
            log.append(events.Dug(seat, spot, item, self.opens.get(spot), self.bag))
        if not pieces_left:
            self._finish(log)
        elif pieces_left == 1 and not self.bag and self.cross is None:
            self.phase = Phase.MARK
        else:
            self.phase = Phase.ACT

    def _receive(self, giver: int, seat: int, item: str) -> None:
        self.holds[seat] = sorted_hold(*self.holds[seat], item)
        if item in GOODS:
            self.ledger += (Entry(giver, seat, item),)

    def _mark(self, spot: int, log: Log) -> None:
        self.cross, self.opens[spot] = spot, self.turn + 1
        self.phase = Phase.ACT
        if log is not None:
            log.append(events.Marked(spot, self.buried[-1]))

    def _drink(self, seat: int, log: Log) -> None:
        gained = points_after_rum(self.points[seat]) - self.points[seat]
        self.points[seat] += gained
        if log is not None:
            log.append(events.Drank(seat, gained, self.points[seat]))

    def _sell(self, seat: int, item: str, log: Log) -> None:
        sale = sale_of(item, self.holds[seat], self.cards[seat])
        self.gold[seat] += sale.gold
        self.holds[seat] = tuple(kept for kept in self.holds[seat] if kept != item)
        if item in GOODS:
            self.ledger += (Entry(seat, MARKET, item, sale.tiles),)
            self.possible_cards[seat] = cards_paying(sale, self.possible_cards[seat])
        if log is not None:
            dock = self.captains[seat] if self.captains[seat] in DOCKS else self.ships[seat]
            log.append(events.Sold(seat, dock, sale, self.gold[seat]))

    def _victim(self) -> int:
        assert self.attack is not None and self.attack.victim is not None
        return self.attack.victim

    def _declare_attack(self, seat: int, victim: int | None, dice: int) -> None:
        target = self.rules.galleon_target if victim is None else target_number(self.points[victim])
        self.attack = Attack(victim, dice, target)
        self.points[seat] -= dice
        self.phase, self.has_attacked = Phase.ROLL, True

    def _roll(self, seat: int, face: int, log: Log) -> None:
        attack = self.attack
        assert attack is not None
        self.rolls += (face,)
        if len(self.rolls) < attack.dice:
            return
        if log is not None:
            fought = events.Fought if attack.victim is None else events.FoughtRival
            space = self._fight_space(seat, attack)
            log.append(fought(seat, space, attack, self.rolls, self.points[seat]))
        has_won = max(self.rolls) >= attack.target
        if attack.victim is None:
            (self._plunder if has_won else self._repair)(seat, log)
        elif has_won:
            self.phase = Phase.STEAL
            return
        self.phase, self.attack, self.rolls = Phase.ACT, None, ()

    def _fight_space(self, seat: int, attack: Attack) -> int:
        """The captain's if the victim is there, and otherwise the ship's."""
        victim, captain = attack.victim, self.captains[seat]
        if victim is not None and captain in (self.ships[victim], self.captains[victim]):
            return captain
        return self.ships[seat]

    def _plunder(self, seat: int, log: Log) -> None:
        space = self.ships[seat]
        galleon = self._galleon_at(space)
        assert galleon is not None
        self.chests[galleon] -= 1
        gold = self.rules.chest_gold
        self.gold[seat] += gold
        if log is not None:
            purse, left = self.gold[seat], self.chests[galleon]
            log.append(events.Plundered(seat, galleon, space, gold, purse, left))

    def _repair(self, seat: int, log: Log) -> None:
        cost = min(self.rules.repairs, self.gold[seat])
        self.gold[seat] -= cost
        if log is not None:
            log.append(events.Repaired(seat, cost, self.gold[seat]))

    def _steal(self, seat: int, item: str, log: Log) -> None:
        victim = self._victim()
        self.holds[victim] = without_one(self.holds[victim], item)
        self._receive(victim, seat, item)
        self.last_robbers[victim] = seat
        next_turn = self.turn + (victim - seat) % self.players
        self.guard_ends[victim] = next_turn + (self.rules.guard_turns - 1) * self.players + 1
        if log is not None:
            log.append(events.Stole(seat, victim, item, self.guard_ends[victim]))
        self.phase, self.attack, self.rolls = Phase.ACT, None, ()

    def _end_turn(self, seat: int, log: Log) -> None:
        if log is not None:
            # `apply` has already taken an action for this move.
            log.append(events.Rested(seat, self.actions + 1))
        self.actions = 0

    def _pass_turn(self, log: Log) -> None:
        if self.turn + 1 == self.rules.last_round * self.players:
            self._finish(log)
            return
        if log is not None and (self.turn + 1) % self.players == 0:
            for galleon in self.rules.galleons_afloat(self.chests, self.round):
                log.append(events.GalleonSailed(galleon.number, galleon.space, galleon.course))
        self.turn += 1
        self._begin_turn(log)

    def _begin_turn(self, log: Log) -> None:
        self.phase, self.actions, self.has_attacked = Phase.ACT, ACTIONS, False
        if log is not None:
            log.append(events.TurnBegan(self.turn % self.players, self.round))

    def _finish(self, log: Log) -> None:
        self.phase = Phase.OVER
        if log is not None:
            scores = tuple(map(score_of, self.gold, self.holds))
            winners, holds = tuple(self._winners()), tuple(self.holds)
            by_round_limit = bool(pieces_in(self.buried))
            log.append(events.Finished(winners, scores, holds, self.cards, by_round_limit))
