"""The course of a battle."""

from collections.abc import Mapping
from random import Random
from typing import Self

from game.rules.booty.combat import line_up, resolve, stats_by_seat
from game.rules.booty.effects import ShipStats
from game.rules.booty.events import (
    Disclosed,
    Finished,
    Mustered,
    Planned,
    Ready,
    Revealed,
    Round,
    RoundBegan,
    last_round_fought,
)
from game.rules.booty.moves import ROLL_MOVES, Roll, parse_move
from game.rules.booty.pieces import Phase
from game.rules.booty.plans import Aims, Deployment, Muster, deployments_behind
from game.rules.booty.rules import BootyRules
from game.rules.booty.view import BootyView
from game.rules.core import CHANCE, Log, State, Viewer, is_privy

_DEPLOY, _AIM, _FIRE, _OVER = Phase


class Booty(State):
    __slots__ = (
        "_all_stats",
        "_legal",
        "afloat",
        "aims",
        "deployments",
        "history",
        "phase",
        "rolls",
        "round",
        "ships",
    )

    rules: BootyRules

    def __init__(self, rules: BootyRules) -> None:
        self.rules, self.players = rules, rules.players
        self.ships = (rules.new_ship,) * rules.players
        self.history: tuple[Round, ...] = ()
        self.round = 0
        self._begin_round()

    @classmethod
    def sampled_from(cls, view: BootyView, rng: Random) -> Self:
        """A state that agrees with `view`, with random plans where it has none."""
        state = cls(view.rules)
        state.ships, state.afloat, state.history = view.ships, view.afloat, view.history
        state.round, state.phase, state.rolls = view.round, view.phase, view.rolls
        state.deployments = [plan or Deployment() for plan in view.deployments]
        state.aims = [plan or Aims() for plan in view.aims]
        for seat in view.afloat:
            state._guess_plans(view, seat, rng)
        if view.phase is _FIRE:
            state._all_stats = stats_by_seat(state.ships, state.deployments, state.rules)
        state._hand_to(view.actor)
        return state

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.players, twin.actor, twin._legal = self.players, self.actor, self._legal
        twin.round, twin.phase, twin.history = self.round, self.phase, self.history
        twin.rules, twin.ships, twin.afloat = self.rules, self.ships, self.afloat
        twin.deployments, twin.aims = self.deployments.copy(), self.aims.copy()
        twin._all_stats, twin.rolls = self._all_stats, self.rolls
        return twin

    def scores(self) -> list[int]:
        return [sum(ship.hull) for ship in self.ships]

    def ranking_scores(self) -> list[int]:
        """How many ships each has outlasted."""
        lives = [
            (ship.is_afloat, last_round_fought(self.history, seat), self.rules.tiebreak(ship))
            for seat, ship in enumerate(self.ships)
        ]
        return [sum(other < life for other in lives) for life in lives]

    def is_in(self, seat: int) -> bool:
        return seat in self.afloat

    def random_move(self, rng: Random) -> str:
        return rng.choice(self._legal)

    def apply(self, move: str, log: Log = None) -> None:
        seat = self.actor
        assert seat is not None
        if seat == CHANCE:
            roll = parse_move(move)
            assert isinstance(roll, Roll)
            self.rolls += (roll.face,)
            self._roll_on(log)
            return
        plan = self._extend_plan(seat, move)
        if log is not None:
            log.append(Planned(seat, plan))
        self._legal = self._next_moves(seat)
        if not self._legal:
            self._finish_plan(seat, log)

    def _seat_moves(self, seat: int) -> list[str]:
        return list(self._legal)

    def _chance_weights(self) -> Mapping[str, int]:
        return dict.fromkeys(self._legal, 1)

    def _view(self, seat: Viewer, legal: tuple[str, ...]) -> BootyView:
        is_revealed = self.phase in (_FIRE, _OVER)
        known = [is_revealed or is_privy(seat, owner) for owner in range(self.players)]
        return BootyView(
            seat=seat,
            actor=self.actor,
            legal=legal,
            round=self.round,
            phase=self.phase,
            ships=self.ships,
            deployments=tuple(
                plan if known[owner] else None for owner, plan in enumerate(self.deployments)
            ),
            musters=self._musters(),
            aims=tuple(plan if known[owner] else None for owner, plan in enumerate(self.aims)),
            rolls=self.rolls,
            history=self.history,
            rules=self.rules,
            state_type=type(self),
        )

    def _winners(self) -> list[int]:
        ranks = self.ranking_scores()
        return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]

    def _musters(self) -> tuple[Muster | None, ...]:
        shown = self.afloat if self.phase in (_AIM, _FIRE) else ()
        plans = enumerate(self.deployments)
        return tuple(plan.muster() if seat in shown else None for seat, plan in plans)

    def _guess_plans(self, view: BootyView, seat: int, rng: Random) -> None:
        muster = view.musters[seat]
        if view.deployments[seat] is not None:
            return
        if muster is not None:
            self.deployments[seat] = rng.choice(list(deployments_behind(muster, self.ships[seat])))
        while view.is_ready(seat) and (moves := self._next_moves(seat)):
            self._extend_plan(seat, rng.choice(moves))

    def _next_moves(self, seat: int) -> list[str]:
        if self.phase is _DEPLOY:
            return self.deployments[seat].next_moves(self.ships[seat])
        enemies = [enemy for enemy in self.afloat if enemy != seat]
        return self.aims[seat].next_moves(self.ships, seat, enemies)

    def _extend_plan(self, seat: int, move: str) -> Deployment | Aims:
        if self.phase is _DEPLOY:
            self.deployments[seat] = self.deployments[seat].after(move)
            return self.deployments[seat]
        self.aims[seat] = self.aims[seat].after(move)
        return self.aims[seat]

    def _hand_to(self, actor: int | None) -> None:
        """Pass the turn. Its moves are kept, since they also tell when a plan is whole."""
        self.actor = actor
        if actor is None:
            self._legal = []
        elif actor == CHANCE:
            self._legal = ROLL_MOVES[: self.history[-1].shots[len(self.rolls)].cannon.die]
        else:
            self._legal = self._next_moves(actor)

    def _begin_round(self) -> None:
        self.round += 1
        self.phase = _DEPLOY
        self.afloat = tuple(seat for seat, ship in enumerate(self.ships) if ship.is_afloat)
        self.deployments = [Deployment()] * self.players
        self.aims = [Aims()] * self.players
        self._all_stats: list[ShipStats] = []
        self.rolls: tuple[int, ...] = ()
        self._hand_to(self.afloat[0])

    def _finish_plan(self, seat: int, log: Log) -> None:
        if log is not None:
            log.append(Ready(seat, self.phase))
        if seat != self.afloat[-1]:
            self._hand_to(self.afloat[self.afloat.index(seat) + 1])
        elif self.phase is _DEPLOY:
            self._show(log)
        else:
            self._reveal(log)

    def _show(self, log: Log) -> None:
        self.phase = _AIM
        self._hand_to(self.afloat[0])
        if log is not None:
            log.append(Mustered(self._musters()))

    def _reveal(self, log: Log) -> None:
        self.phase = _FIRE
        self._all_stats = stats_by_seat(self.ships, self.deployments, self.rules)
        shots = line_up(self._all_stats, self.aims)
        revealed = Round(self.round, self.ships, tuple(self.deployments), tuple(self.aims), shots)
        self.history += (revealed,)
        if log is not None:
            log.append(Revealed(revealed))
            log.extend(Disclosed(s, self.deployments[s], self.aims[s]) for s in self.afloat)
        self._roll_on(log)

    def _roll_on(self, log: Log) -> None:
        if len(self.rolls) < len(self.history[-1].shots):
            self._hand_to(CHANCE)
            return
        fought = self.history[-1]._replace(rolls=self.rolls)
        self.history = (*self.history[:-1], fought)
        self.ships = resolve(fought, self._all_stats, self.rules, log)
        self._end_round(log)

    def _end_round(self, log: Log) -> None:
        self.afloat = tuple(seat for seat in self.afloat if self.ships[seat].is_afloat)
        if len(self.afloat) > 1:
            self._begin_round()
            if log is not None:
                log.append(RoundBegan(self.round))
            return
        self.phase = _OVER
        self._hand_to(None)
        if log is not None:
            log.append(Finished(tuple(self._winners()), all_sank=not self.afloat))
