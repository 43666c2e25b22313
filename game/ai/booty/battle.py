"""One round as one seat weighs it: who can do what to whom."""

from collections.abc import Sequence
from random import Random
from typing import Final, NamedTuple

import numpy as np

from game.ai.booty.fates import blend, log_odds, sure_fate, win_chance
from game.ai.booty.gunnery import Target, all_aims, damage_through, rolled
from game.ai.booty.habits import Habits, habits_of
from game.ai.booty.levels import Level
from game.ai.booty.roster import CALM, HARRIED, NOWHERE, roster_of
from game.ai.booty.sparing import chances_to_spare
from game.ai.booty.worth import Worth, tuned_worth
from game.ai.numeric import Flags, Floats, Ints, softmax
from game.rules.booty.pieces import CANNONS, SECTIONS
from game.rules.booty.view import BootyView

_WEAR: Final = 1.2
"""About the worth that a ship loses in a round."""
_AIM_SLOPPINESS: Final = 0.03
_CROSSFIRE_SLOPPINESS: Final = 0.2
_FORESEEN_SECTIONS: Final = 2
"""A foreseen broadside is split over no more sections than this, which halves the work."""
_SECTIONS: Final = np.arange(len(SECTIONS))


class Side(NamedTuple):
    """A ship, and the deployments of it that are being weighed."""

    seat: int
    rows: Ints


class Fire(NamedTuple):
    """Well-aimed broadsides at one ship, by calm, attacker's deployment and defender's."""

    fates: Floats
    harries: Floats
    """The chance that the defender's gunner is aimed at."""

    def against(self, reply: "Fire") -> Floats:
        """The defender's fates, given how often its own fire harries the attacker's gunner."""
        return blend(self.fates[:, CALM], self.fates[:, HARRIED], reply.harries[CALM].T)


class Battle:
    def __init__(
        self, view: BootyView, level: Level, rng: Random, worth: Worth | None = None
    ) -> None:
        assert view.actor is not None
        self.view, self.seat, self.level = view, view.actor, level
        self.rng = np.random.default_rng(rng.getrandbits(64))
        self.enemies = view.enemies(self.seat)
        self._worth = worth or tuned_worth(view.rules)
        self.rosters = {seat: roster_of(view.ships[seat], view.rules) for seat in view.afloat}
        self._targets = {
            seat: Target(view.ships[seat], view.storm, view.rules.hull, self._worth)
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
        self._station_standings: dict[tuple[int, ...], Floats] = {}

    def strongest_enemies(self, seat: int) -> list[int]:
        return sorted(
            self.view.enemies(seat), key=lambda enemy: -self._worth.of(self.view.ships[enemy])
        )

    def usual_guns(self, seats: Sequence[int]) -> list[int]:
        return [gun for seat in seats for gun in self._usual_guns[seat]]

    def standing(self, seat: int, fates: Floats) -> Floats:
        """A ship's log-odds of winning, if its enemies have an ordinary round."""
        ships = [self.view.ships[enemy] for enemy in self.view.enemies(seat)]
        return log_odds(win_chance(fates, [sure_fate(self._worth.of(s) - _WEAR) for s in ships]))

    def station_standings(self, seat: int, guns: Sequence[int]) -> Floats:
        """A ship's `standing` for each of its stations, if all these guns fire at that one."""
        key = (seat, *guns)
        if key not in self._station_standings:
            stations = self.rosters[seat].stations
            shots = rolled(np.array(guns, int), 2 * self.level.throws if guns else 1)
            damage = damage_through(stations.defence, shots)
            fates = self._targets[seat].fates_by_station(stations, damage)
            self._station_standings[key] = self.standing(seat, fates)
        return self._station_standings[key]

    def broadsides(self, attacker: int, guns: Ints, aims: Ints, at: Side, throws: int) -> Floats:
        """The defender's fates by aim, set of guns and deployment, crossfire included."""
        stations = self.rosters[at.seat].stations_of(at.rows)
        crossfire = self._crossfire(attacker, at, throws)
        return self._targets[at.seat].fates(stations, aims, rolled(guns, throws), crossfire)

    def fire(self, by: Side, at: Side, throws: int) -> Fire:
        """The attacker is taken to see through the muster, so no plan rests on fooling it."""
        roster = self.rosters[by.seat]
        used, battery = np.unique(roster.battery_of[:, by.rows], return_inverse=True)
        standing = tuple(self.view.ships[at.seat].standing)
        chosen = all_aims(standing, roster.batteries.shape[1], _FORESEEN_SECTIONS)
        blind = self._blind_aims(by.seat, at.seat)
        aims = np.vstack([chosen, *blind])
        fates = self.broadsides(by.seat, roster.batteries[used], aims, at, throws)
        mix = softmax(-self.standing(at.seat, fates[:, : len(chosen)]) / _AIM_SLOPPINESS)
        by_habit = [np.full_like(mix[:1], chance) for chance in blind.values()]
        mix = np.concatenate([mix * (1 - sum(blind.values())), *by_habit])
        harries = (aims[:, :, None] == self.rosters[at.seat].gunner[at.rows]).any(1)
        return Fire(
            np.einsum("mabd,abd->mbd", fates, mix)[:, battery],
            np.einsum("ad,abd->bd", harries, mix)[battery],
        )

    def _blind_aims(self, attacker: int, defender: int) -> dict[tuple[int, ...], float]:
        """The chances that it spares the defender or repeats its aim, whatever the muster."""
        habits, spares = self.habits[attacker], self._spares[attacker][defender]
        held = (NOWHERE,) * len(self.view.ships[attacker].cannons)
        chances = {held: spares, habits.targets: (1 - spares) * habits.target_trust}
        return {aim: chance for aim, chance in chances.items() if chance}

    def _last_guns(self, seat: int) -> list[int]:
        """The best guns that a ship can have without changing last round's posts."""
        roster = self.rosters[seat]
        rows = roster.completing(self.view.last_deployment(seat))
        return list(roster.batteries[roster.battery_of[CALM, rows].max()])

    def _crossfire(self, attacker: int, at: Side, throws: int) -> Ints:
        """What the other ships do, by throw, section and deployment: each picks one section."""
        roster, enemies = self.rosters[at.seat], self.view.enemies(at.seat)
        crossfire = np.zeros((throws, len(SECTIONS), len(at.rows)), np.int8)
        for place, other in enumerate([enemy for enemy in enemies if enemy != attacker], 1):
            picked = self._crossfire_targets(other, at, throws)
            fires = ~self._some_throws(throws, self._spares[other][at.seat])
            guns = np.array(self._usual_guns[other])
            shots = rolled(guns, throws, first_die=place * len(CANNONS))
            damage = damage_through(roster.stations_of(at.rows).defence, shots)
            crossfire += damage * (fires[:, None, None] & (picked[:, None] == _SECTIONS[:, None]))
        return crossfire

    def _crossfire_targets(self, attacker: int, at: Side, throws: int) -> Ints:
        """By throw and deployment: the captain as often as is its habit, or else a weak spot."""
        roster, guns = self.rosters[at.seat], self._usual_guns[attacker]
        harm = self.station_standings(at.seat, []) - self.station_standings(at.seat, guns)
        appeal = harm[roster.station_of[:, at.rows]] / _CROSSFIRE_SLOPPINESS
        appeal[np.array(self.view.ships[at.seat].hull) == 0] = -np.inf
        weak_spots = (appeal + self.rng.gumbel(size=(throws, len(SECTIONS), 1))).argmax(1)
        hunts = self._some_throws(throws, self.habits[attacker].captain_trust)
        return np.where(hunts[:, None], roster.captain[at.rows], weak_spots)

    def _some_throws(self, throws: int, share: float) -> Flags:
        return self.rng.permutation(throws) < round(throws * share)
