"""A model of one round from one seat: the outcomes of any ship's fire at any other."""

from collections.abc import Sequence
from random import Random
from typing import Final, NamedTuple

import numpy as np

from game.ai.booty.deployment_table import CALM, NOWHERE, TARGETED, deployment_table
from game.ai.booty.gunnery import Target, all_aims, damage_through, rolled
from game.ai.booty.habits import Habits, habits_of
from game.ai.booty.levels import Level
from game.ai.booty.outcomes import blend, log_odds, sure_outcome, win_chance
from game.ai.booty.sparing import chances_to_spare
from game.ai.booty.worth import Worth, tuned_worth
from game.ai.numeric import Flags, Floats, Ints, softmax
from game.ai.rogues import PLAIN, Style
from game.rules.booty.pieces import CANNONS, SECTIONS
from game.rules.booty.view import BootyView

_WEAR: Final = 1.2
"""About the worth that a ship loses in a round."""
_AIM_TEMPERATURE: Final = 0.03
_CROSSFIRE_TEMPERATURE: Final = 0.2
_FORESEEN_SECTIONS: Final = 2
"""A foreseen broadside is split over no more sections than this, which halves the work."""
_SECTIONS: Final = np.arange(len(SECTIONS))


class Side(NamedTuple):
    """A ship, and the deployments of it that are being compared."""

    seat: int
    rows: Ints


class Fire(NamedTuple):
    """Well-aimed broadsides at one ship.

    The axes are `TARGETED` or `CALM`, the attacker's deployment and the defender's.
    """

    outcomes: Floats
    targets_gunner: Floats
    """The chance that the defender's gunner is aimed at."""

    def against(self, reply: "Fire") -> Floats:
        """The defender's outcomes, given how often it aims at the attacker's gunner."""
        return blend(
            self.outcomes[:, CALM], self.outcomes[:, TARGETED], reply.targets_gunner[CALM].T
        )


class RoundModel:
    """What both solvers need to know of the ships, their habits and their fire."""

    def __init__(
        self,
        view: BootyView,
        level: Level,
        rng: Random,
        worth: Worth | None = None,
        *,
        style: Style = PLAIN,
        forecast: Floats | None = None,
    ) -> None:
        """A lone enemy may have a `forecast`: by row of its table, the chance of deploying so."""
        assert view.actor is not None
        self.view, self.seat, self.level, self.style = view, view.actor, level, style
        self.forecast = forecast
        self.rng = np.random.default_rng(rng.getrandbits(64))
        self.enemies = view.enemies(self.seat)
        self._worth = worth or tuned_worth(view.rules)
        self.tables = {seat: deployment_table(view.ships[seat], view.rules) for seat in view.afloat}
        self._targets = {
            seat: Target(view.ships[seat], view.storm, view.rules, self._worth)
            for seat in view.afloat
        }
        read = self.enemies if level.reads_habits else []
        self.habits = {
            seat: habits_of(view, seat, self.seat) if seat in read else Habits()
            for seat in view.afloat
        }
        self._spares = {
            seat: chances_to_spare(view, seat, view.history if seat in read else ())
            for seat in view.afloat
        }
        self._usual_guns = {seat: self._last_guns(seat) for seat in view.afloat}
        self._station_log_odds: dict[tuple[int, ...], Floats] = {}

    def strongest_enemies(self, seat: int) -> list[int]:
        return sorted(
            self.view.enemies(seat), key=lambda enemy: -self._worth.of(self.view.ships[enemy])
        )

    def usual_guns(self, seats: Sequence[int]) -> list[int]:
        return [gun for seat in seats for gun in self._usual_guns[seat]]

    def win_log_odds(self, seat: int, outcomes: Floats) -> Floats:
        """A ship's log-odds of winning, if its enemies have an ordinary round."""
        ships = [self.view.ships[enemy] for enemy in self.view.enemies(seat)]
        return log_odds(
            win_chance(outcomes, [sure_outcome(self._worth.of(s) - _WEAR) for s in ships])
        )

    def station_log_odds(self, seat: int, guns: Sequence[int]) -> Floats:
        """A ship's `win_log_odds` for each of its stations, if all these guns fire at that one."""
        key = (seat, *guns)
        if key not in self._station_log_odds:
            stations = self.tables[seat].stations
            shots = rolled(np.array(guns, int), 2 * self.level.throws if guns else 1)
            damage = damage_through(stations.defence, shots)
            outcomes = self._targets[seat].outcomes_by_station(stations, damage)
            self._station_log_odds[key] = self.win_log_odds(seat, outcomes)
        return self._station_log_odds[key]

    def broadsides(self, attacker: int, guns: Ints, aims: Ints, at: Side, throws: int) -> Floats:
        """The defender's outcomes by aim, set of guns and deployment, crossfire included."""
        stations = self.tables[at.seat].stations_of(at.rows)
        crossfire = self._crossfire(attacker, at, throws)
        return self._targets[at.seat].outcomes(stations, aims, rolled(guns, throws), crossfire)

    def fire(self, by: Side, at: Side, throws: int) -> Fire:
        """The attacker is taken to see through the muster, so no plan rests on fooling it."""
        table = self.tables[by.seat]
        used, battery = np.unique(table.battery_of[:, by.rows], return_inverse=True)
        standing = tuple(self.view.ships[at.seat].standing)
        chosen = all_aims(standing, table.batteries.shape[1], _FORESEEN_SECTIONS)
        blind = self._blind_aims(by.seat, at.seat)
        aims = np.vstack([chosen, *blind])
        outcomes = self.broadsides(by.seat, table.batteries[used], aims, at, throws)
        mix = softmax(-self.win_log_odds(at.seat, outcomes[:, : len(chosen)]) / _AIM_TEMPERATURE)
        by_habit = [np.full_like(mix[:1], chance) for chance in blind.values()]
        mix = np.concatenate([mix * (1 - sum(blind.values())), *by_habit])
        targets_gunner = (aims[:, :, None] == self.tables[at.seat].gunner[at.rows]).any(1)
        return Fire(
            np.einsum("mabd,abd->mbd", outcomes, mix)[:, battery],
            np.einsum("ad,abd->bd", targets_gunner, mix)[battery],
        )

    def _blind_aims(self, attacker: int, defender: int) -> dict[tuple[int, ...], float]:
        """The chances that it spares the defender or repeats its aim, whatever the muster."""
        habits, spares = self.habits[attacker], self._spares[attacker][defender]
        held = (NOWHERE,) * len(self.view.ships[attacker].cannons)
        chances = {held: spares, habits.targets: (1 - spares) * habits.target_trust}
        return {aim: chance for aim, chance in chances.items() if chance}

    def _last_guns(self, seat: int) -> list[int]:
        """The best guns that a ship can have without changing last round's posts."""
        table = self.tables[seat]
        rows = table.completing(self.view.last_deployment(seat))
        return list(table.batteries[table.battery_of[CALM, rows].max()])

    def _crossfire(self, attacker: int, at: Side, throws: int) -> Ints:
        """What the other ships do, by throw, section and deployment: each picks one section."""
        table, enemies = self.tables[at.seat], self.view.enemies(at.seat)
        crossfire = np.zeros((throws, len(SECTIONS), len(at.rows)), np.int8)
        for place, other in enumerate([enemy for enemy in enemies if enemy != attacker], 1):
            picked = self._crossfire_targets(other, at, throws)
            fires = ~self._some_throws(throws, self._spares[other][at.seat])
            guns = np.array(self._usual_guns[other])
            shots = rolled(guns, throws, first_die=place * len(CANNONS))
            damage = damage_through(table.stations_of(at.rows).defence, shots)
            crossfire += damage * (fires[:, None, None] & (picked[:, None] == _SECTIONS[:, None]))
        return crossfire

    def _crossfire_targets(self, attacker: int, at: Side, throws: int) -> Ints:
        """By throw and deployment: the captain as often as is its habit, or else a weak spot."""
        table, guns = self.tables[at.seat], self._usual_guns[attacker]
        harm = self.station_log_odds(at.seat, []) - self.station_log_odds(at.seat, guns)
        appeal = harm[table.station_of[:, at.rows]] / _CROSSFIRE_TEMPERATURE
        appeal[np.array(self.view.ships[at.seat].hull) == 0] = -np.inf
        weak_spots = (appeal + self.rng.gumbel(size=(throws, len(SECTIONS), 1))).argmax(1)
        hunts = self._some_throws(throws, self.habits[attacker].captain_trust)
        return np.where(hunts[:, None], table.captain[at.rows], weak_spots)

    def _some_throws(self, throws: int, share: float) -> Flags:
        return self.rng.permutation(throws) < round(throws * share)
