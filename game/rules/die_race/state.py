"""The course of a race."""

from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import ClassVar, Self

from game.rules.core import CHANCE, D6, Log, State, View, Viewer
from game.rules.die_race.events import Blasted, Drew, Exploded, Finished, Held, Rolled, Sprinted
from game.rules.die_race.pieces import (
    LAST_BOMB,
    PLAIN_BAG,
    SPECIAL_BAG,
    Bag,
    Sprint,
    Tank,
    sprints,
)


class Phase(Enum):
    DRAW = auto()
    IN_BAG = auto()
    BLAST = auto()
    DECIDE = auto()
    ROLL = auto()
    PICK = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class RaceView(View):
    game: ClassVar[str] = "die-race"

    special_dice: bool
    phase: Phase
    turn: int
    driver: int
    """Whose turn it is, also while chance acts. At the end, who drew the last bomb."""
    bag: Bag
    tanks: tuple[Tank, ...]
    distances: tuple[int, ...]
    rolls: tuple[int, ...]

    @property
    def bombs_drawn(self) -> int:
        return PLAIN_BAG.bomb - self.bag.bomb

    def sprints(self) -> list[Sprint]:
        """What the driver may pick from; empty until the dice have been rolled."""
        return sprints(self.tanks[self.driver], self.rolls) if self.phase is Phase.PICK else []

    def sample(self, rng: Random) -> "DieRace":
        state = DieRace(len(self.tanks), self.special_dice)
        state.actor, state.phase = self.actor, self.phase
        state.turn, state.driver = self.turn, self.driver
        state.bag, state.rolls = self.bag, self.rolls
        state.tanks, state.distances = list(self.tanks), list(self.distances)
        return state


class DieRace(State):
    __slots__ = ("bag", "distances", "driver", "phase", "rolls", "special_dice", "tanks", "turn")

    def __init__(self, players: int, special_dice: bool) -> None:
        self.players = players
        self.actor = 0
        self.special_dice = special_dice
        self.phase = Phase.DRAW
        self.turn = 1
        self.driver = 0
        self.bag = SPECIAL_BAG if special_dice else PLAIN_BAG
        self.tanks = [Tank()] * players
        self.distances = [0] * players
        self.rolls: tuple[int, ...] = ()

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.players, twin.special_dice = self.players, self.special_dice
        twin.actor, twin.phase = self.actor, self.phase
        twin.turn, twin.driver = self.turn, self.driver
        twin.bag, twin.rolls = self.bag, self.rolls
        twin.tanks, twin.distances = self.tanks.copy(), self.distances.copy()
        return twin

    def scores(self) -> list[int]:
        return self.distances.copy()

    def is_private(self) -> bool:
        return False

    def apply(self, move: str, log: Log = None) -> None:
        verb, _, argument = move.partition(" ")
        match verb:
            case "draw":
                self.phase, self.actor = Phase.IN_BAG, CHANCE
            case "die":
                self._draw(argument, log)
            case "blast":
                self._blast(int(argument), log)
            case "hold":
                self._hold(log)
            case "sprint":
                self._roll_on(log)
            case "roll":
                self.rolls += (int(argument),)
                self._roll_on(log)
            case "pick":
                self._sprint(int(argument), log)

    def _seat_moves(self, seat: int) -> list[str]:
        match self.phase:
            case Phase.DRAW:
                return ["draw"]
            case Phase.BLAST:
                return [f"blast {rival}" for rival in self._rivals_with_dice()]
            case Phase.DECIDE:
                return ["hold", "sprint"]
            case _:
                return [f"pick {sprint.value}" for sprint in sprints(self.tanks[seat], self.rolls)]

    def _chance_weights(self) -> dict[str, int]:
        if self.phase is Phase.ROLL:
            return dict(D6)
        counts = zip(Bag._fields, self.bag, strict=True)
        return {f"die {kind}": count for kind, count in counts if count}

    def _view(self, seat: Viewer, legal: tuple[str, ...]) -> RaceView:
        return RaceView(
            seat=seat,
            actor=self.actor,
            legal=legal,
            special_dice=self.special_dice,
            phase=self.phase,
            turn=self.turn,
            driver=self.driver,
            bag=self.bag,
            tanks=tuple(self.tanks),
            distances=tuple(self.distances),
            rolls=self.rolls,
        )

    def _winners(self) -> list[int]:
        if self._is_first_place_tied():
            return [self.driver]
        return [self.distances.index(max(self.distances))]

    def _is_first_place_tied(self) -> bool:
        return self.distances.count(max(self.distances)) > 1

    def _rivals_with_dice(self) -> list[int]:
        return [seat for seat, tank in enumerate(self.tanks) if tank.size and seat != self.driver]

    def _draw(self, kind: str, log: Log) -> None:
        self.bag = self.bag.without(kind)
        if log is not None:
            log.append(Drew(self.driver, kind))
        if kind == "bomb":
            self._explode(log)
        elif kind != "dynamite":
            self.tanks[self.driver] = self.tanks[self.driver].plus(kind)
            self._offer_sprint()
        elif self._rivals_with_dice():
            self.phase, self.actor = Phase.BLAST, self.driver
        else:
            self._offer_sprint()

    def _explode(self, log: Log) -> None:
        number = PLAIN_BAG.bomb - self.bag.bomb
        if log is not None:
            losses = tuple(tank.size - tank.bombed().size for tank in self.tanks)
            log.append(Exploded(self.driver, number, losses))
        self.tanks = [tank.bombed() for tank in self.tanks]
        if number < LAST_BOMB:
            self._end_turn()
            return
        self.phase, self.actor = Phase.OVER, None
        if log is not None:
            log.append(Finished(self._winners()[0], self._is_first_place_tied()))

    def _blast(self, victim: int, log: Log) -> None:
        before = self.tanks[victim]
        self.tanks[victim] = before.blasted()
        if log is not None:
            log.append(Blasted(self.driver, victim, before.size - self.tanks[victim].size))
        self._offer_sprint()

    def _offer_sprint(self) -> None:
        if self.tanks[self.driver].size:
            self.phase, self.actor = Phase.DECIDE, self.driver
        else:
            self._end_turn()

    def _hold(self, log: Log) -> None:
        if log is not None:
            log.append(Held(self.driver, self.tanks[self.driver].size))
        self._end_turn()

    def _roll_on(self, log: Log) -> None:
        tank = self.tanks[self.driver]
        if len(self.rolls) < tank.rolled:
            self.phase, self.actor = Phase.ROLL, CHANCE
            return
        self.phase, self.actor = Phase.PICK, self.driver
        if log is not None:
            log.append(Rolled(self.driver, tank, self.rolls))

    def _sprint(self, value: int, log: Log) -> None:
        tank = self.tanks[self.driver]
        sprint = Sprint(value, self.rolls.count(value) + tank.nitrous, tank.size)
        if log is not None:
            log.append(Sprinted(self.driver, sprint, self.distances[self.driver]))
        self.distances[self.driver] += sprint.spaces
        self.tanks[self.driver] = Tank()
        self.rolls = ()
        self._end_turn()

    def _end_turn(self) -> None:
        self.turn += 1
        self.driver = (self.driver + 1) % self.players
        self.phase, self.actor = Phase.DRAW, self.driver
