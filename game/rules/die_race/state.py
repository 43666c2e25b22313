"""A race in progress: which moves are legal, and what each one does."""

from random import Random
from typing import Self

from game.rules.core import CHANCE, D6, Log, State, Viewer
from game.rules.die_race.events import (
    Blasted,
    Drew,
    Exploded,
    Finished,
    HeatBegan,
    HeatEnded,
    Held,
    Rolled,
    Sprinted,
)
from game.rules.die_race.moves import (
    Blast,
    Draw,
    DrawnDie,
    Hold,
    Pick,
    Roll,
    StartSprint,
    parse_move,
)
from game.rules.die_race.pieces import Die, Tank, rivals_with_dice, sprint_for, sprints
from game.rules.die_race.rules import RaceRules
from game.rules.die_race.view import Phase, RaceView

# Spelled once, since search asks for them at every turn.
_DRAW, _HOLD, _SPRINT = str(Draw()), str(Hold()), str(StartSprint())
_DRAWN_DICE = [str(DrawnDie(kind)) for kind in Die]


class DieRace(State):
    """Its fields are those of `RaceView`, which describes them."""

    __slots__ = ("bag", "distances", "driver", "heat", "phase", "rolls", "tanks", "turn")

    rules: RaceRules

    def __init__(self, rules: RaceRules) -> None:
        self.rules, self.players = rules, rules.players
        self.phase, self.actor = Phase.DRAW, 0
        self.heat, self.turn, self.driver = 1, 1, 0
        self.bag = rules.full_bag
        self.tanks = [Tank()] * rules.players
        self.distances = [0] * rules.players
        self.rolls: tuple[int, ...] = ()

    @classmethod
    def sampled_from(cls, view: RaceView, rng: Random) -> Self:
        """A race has no secrets, so there is nothing to deal."""
        state = cls(view.rules)
        state.phase, state.actor = view.phase, view.actor
        state.heat, state.turn, state.driver = view.heat, view.turn, view.driver
        state.bag, state.rolls = view.bag, view.rolls
        state.tanks, state.distances = list(view.tanks), list(view.distances)
        return state

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.rules, twin.players = self.rules, self.players
        twin.phase, twin.actor = self.phase, self.actor
        twin.heat, twin.turn, twin.driver = self.heat, self.turn, self.driver
        twin.bag, twin.rolls = self.bag, self.rolls
        twin.tanks, twin.distances = self.tanks.copy(), self.distances.copy()
        return twin

    @property
    def heats_to_come(self) -> int:
        """After this one."""
        return self.rules.heats - self.heat

    def scores(self) -> list[int]:
        return self.distances.copy()

    def is_private(self) -> bool:
        return False

    def apply(self, move: str, log: Log = None) -> None:
        match parsed := parse_move(move):
            case Draw():
                self.phase, self.actor = Phase.IN_BAG, CHANCE
            case DrawnDie():
                self._draw(parsed.kind, log)
            case Roll():
                self.rolls += (parsed.value,)
                self._roll_next_die(log)
            case Hold():
                self._hold(log)
            case StartSprint():
                self._roll_next_die(log)
            case Pick():
                self._sprint(parsed.value, log)
            case Blast():
                self._blast(parsed.victim, log)

    def _seat_moves(self, seat: int) -> list[str]:
        match self.phase:
            case Phase.DRAW:
                return [_DRAW]
            case Phase.DECIDE:
                return [_HOLD, _SPRINT]
            case Phase.BLAST:
                return [str(Blast(rival)) for rival in rivals_with_dice(self.tanks, seat)]
            case _:
                return [str(Pick(sprint.value)) for sprint in sprints(self.tanks[seat], self.rolls)]

    def _chance_weights(self) -> dict[str, int]:
        if self.phase is Phase.ROLL:
            return dict(D6)
        return {move: count for move, count in zip(_DRAWN_DICE, self.bag, strict=True) if count}

    def _view(self, seat: Viewer, legal: tuple[str, ...]) -> RaceView:
        return RaceView(
            seat=seat,
            actor=self.actor,
            legal=legal,
            rules=self.rules,
            state_type=type(self),
            phase=self.phase,
            heat=self.heat,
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

    def _draw(self, kind: Die, log: Log) -> None:
        self.bag = self.bag.without(kind)
        if log is not None:
            log.append(Drew(self.driver, kind))
        if kind is Die.BOMB:
            self._explode(log)
        elif kind is not Die.DYNAMITE:
            self.tanks[self.driver] = self.tanks[self.driver].plus(kind)
            self._offer_sprint()
        elif rivals_with_dice(self.tanks, self.driver):
            self.phase, self.actor = Phase.BLAST, self.driver
        else:
            self._offer_sprint()

    def _explode(self, log: Log) -> None:
        number = self.rules.bombs_drawn(self.bag)
        if log is not None:
            losses = tuple(tank.size - tank.bombed().size for tank in self.tanks)
            log.append(Exploded(self.driver, number, losses))
        self.tanks = [tank.bombed() for tank in self.tanks]
        if number < self.rules.last_bomb:
            self._end_turn()
        elif self.heats_to_come:
            self._begin_next_heat(log)
        else:
            self._finish(log)

    def _begin_next_heat(self, log: Log) -> None:
        # Play passes on as usual. If the last vehicle started, it could pay to pick a short sprint.
        self._end_turn()
        self.heat, self.turn = self.heat + 1, 1
        self.bag, self.tanks = self.rules.full_bag, [Tank()] * self.players
        if log is not None:
            log.append(HeatEnded(self.heat - 1, tuple(self.distances)))
            log.append(HeatBegan(self.heat, self.driver))

    def _finish(self, log: Log) -> None:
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

    def _roll_next_die(self, log: Log) -> None:
        """Ask chance for another roll, or the driver for a value once all have landed."""
        tank = self.tanks[self.driver]
        if len(self.rolls) < tank.rolled:
            self.phase, self.actor = Phase.ROLL, CHANCE
            return
        self.phase, self.actor = Phase.PICK, self.driver
        if log is not None:
            log.append(Rolled(self.driver, tank, self.rolls))

    def _sprint(self, value: int, log: Log) -> None:
        sprint = sprint_for(value, self.tanks[self.driver], self.rolls)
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
