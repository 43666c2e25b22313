"""A duel once the X is marked, as a small game of errands that can be searched to its end.

Fights keep their luck. Goods that the searcher has not seen count at their mean, and add to a
doubt about the final score.
"""

import math
import statistics
from collections.abc import Iterator
from random import Random
from typing import Final, NamedTuple

from game.ai.corsairs import routes, standings
from game.ai.corsairs.beliefs import Beliefs
from game.ai.corsairs.weights import tuning_for
from game.rules.corsairs.atoll import DOCKS, WATER
from game.rules.corsairs.components import (
    ACTIONS,
    GOODS,
    MOST_POINTS,
    PIECE_VALUE,
    RUM_POINTS,
    hit_chance,
    sale_of,
    target_number,
)
from game.rules.corsairs.moves import DIG, END, RUM, Sell, attack_move
from game.rules.corsairs.sampling import Secrets, sample_secrets
from game.rules.corsairs.view import CorsairsView

_SAMPLES: Final = 24
"""The holds that fit the view, from which the rival's mean stacks are taken."""
_GOOD_DOUBT: Final = 0.75
"""The variance of what an unseen good scores."""
_SALE_DOUBT: Final = 3.0
"""The variance of what selling an unseen stack adds."""
_LEAST_PREMIUM: Final = 1.5
"""An unseen stack that would gain less by a sale is left out."""
_LOGISTIC_SCALE: Final = 0.55
"""Makes the logistic curve stand in for the normal one."""
_DELAY: Final = 0.002
"""What a win loses for each turn by which it is put off."""
_HOPELESS_DIG: Final = 0.05
"""The chance to win at or below which the X is not worth digging."""
_NEAR_SPOTS: Final = 2


class Stack(NamedTuple):
    premium: float
    tiles: float
    sale: str = ""
    """The move that sells it, if the searcher knows what it is."""


class Racer(NamedTuple):
    """A pirate, cut down to what decides the race."""

    position: int
    points: int
    score: float
    pieces: int
    goods: float
    stacks: tuple[Stack, ...]
    """The best first."""

    def moved(self, position: int, points: int) -> "Racer":
        return Racer(position, points, self.score, self.pieces, self.goods, self.stacks)


class Race(NamedTuple):
    """A node of the search."""

    turn: int
    actions: int
    has_attacked: bool
    mover: Racer
    rival: Racer
    spots: tuple[int, ...]
    """Those that still have a good."""
    chests: tuple[int, ...]
    guard_ends: tuple[int, ...]
    """By seat."""
    doubt: float
    """The variance of the lead."""

    # These two are the search's inner loop, where `_replace` is several times slower.
    def after(self, actions: int, mover: Racer, attacks: bool = False) -> "Race":
        """Once the mover has spent so many actions."""
        return Race(
            self.turn, self.actions - actions, self.has_attacked or attacks, mover, *self[4:]
        )

    def passed(self) -> "Race":
        """At the start of the rival's turn."""
        return Race(self.turn + 1, ACTIONS, False, self.rival, self.mover, *self[5:])


class Errand(NamedTuple):
    """A trip to a position, and the move that is made there."""

    position: int
    move: str
    outcomes: tuple[tuple[float, Race], ...]
    """Each with its chance. Digging the X has none."""


class RaceRules:
    """What can be done in a race, and how it stands. Chances to win are the mover's."""

    def __init__(self, view: CorsairsView, rng: Random) -> None:
        assert view.cross is not None and view.players == 2
        self._view, self._rules, self._cross = view, view.rules, view.cross
        self._opens, self._model = dict(view.opens), tuning_for(view.rules).play_model
        beliefs = Beliefs(view)
        self._good_score = _rounded(beliefs.half_value)
        self._fresh = [Stack(_rounded(premium), 1) for premium in beliefs.premiums]
        self._approaches: dict[tuple[int, int], list[int]] = {}

        samples = [sample_secrets(view, rng) for _ in range(_SAMPLES)]
        mover, rival = (self._racer(beliefs, it, samples) for it in (view.mover, 1 - view.mover))
        self.start = Race(
            view.turn,
            view.actions,
            view.has_attacked,
            mover,
            rival,
            spots=tuple(spot for spot in self._opens if spot != view.cross),
            chests=view.chests,
            guard_ends=tuple(pirate.guard_ends for pirate in view.pirates),
            doubt=_GOOD_DOUBT * rival.goods,
        )

    def errands(self, race: Race, is_last_turn: bool) -> Iterator[Errand]:
        """In the last turn of a search, all that matters about where it ends is the X."""
        mover = race.mover
        if self._can_dig(race, self._cross) and self.chance_at_cross(race) > _HOPELESS_DIG:
            yield Errand(routes.captain_arrivals(mover.position, self._cross)[0][1], DIG, ())
        if mover.points and not race.has_attacked:
            yield from self._robberies(race)
            yield from self._raids(race)
        yield from self._sales(race)
        yield from self._digs(race)
        if mover.points < MOST_POINTS:
            points = min(MOST_POINTS, mover.points + RUM_POINTS)
            yield _sure(RUM, race.after(1, mover.moved(mover.position, points)))
        for stop in dict.fromkeys(self._stops(race, is_last_turn)):
            yield _sure(END, race.after(race.actions, mover.moved(stop, mover.points)))

    def is_over(self, race: Race) -> bool:
        return race.turn == 2 * self._rules.last_round

    def chance_at_cross(self, race: Race) -> float:
        return self.final_chance(race, pieces_found=1)

    def final_chance(self, race: Race, pieces_found: int = 0) -> float:
        mover, rival = race.mover, race.rival
        tie_break = standings.tie_break(mover.pieces + pieces_found, rival.pieces)
        lead = mover.score + PIECE_VALUE * pieces_found - rival.score + tie_break
        edge = math.tanh(lead / (2 * _LOGISTIC_SCALE * math.sqrt(race.doubt + 0.01)))
        return (1 + edge * (1 - _DELAY * (race.turn - self._view.turn))) / 2

    def estimate(self, race: Race) -> float:
        """At the start of a turn. It is `standings.chances`, cut down to what is quick."""
        mover, rival = race.mover, race.rival
        lead = mover.score - rival.score
        near = routes.captain_distances(mover.position)[self._cross]
        far = routes.captain_distances(rival.position)[self._cross]
        turns, rivals_turns = 2 * (near // ACTIONS), 2 * (far // ACTIONS) + 1
        finishes = lead > PIECE_VALUE or (lead > -PIECE_VALUE and turns < rivals_turns)
        if finishes and not turns:
            return max(0.5, self.chance_at_cross(race))
        rounds = (turns if finishes else rivals_turns) / 2
        weights = self._model.prospects
        premium = sum(it.premium for it in mover.stacks) - sum(it.premium for it in rival.stacks)
        prospects = weights.premium * premium + weights.points * (mover.points - rival.points)
        lead += prospects * standings.time_to_use(rounds)
        lead += weights.cross if finishes else -weights.cross
        return (1 + 0.98 * math.tanh(lead / (2 * self._model.uncertainty.spread(rounds)))) / 2

    def _racer(self, beliefs: Beliefs, seat: int, samples: list[Secrets]) -> Racer:
        pirate = self._view.pirates[seat]
        if pirate.hold is None:
            stacks = _mean_stacks(samples, seat)
        else:
            known = (Stack(it.premium, it.tiles, it.move) for it in pirate.sales() if it.premium)
            stacks = tuple(sorted(known, reverse=True))
        position, score = routes.NUMBER[pirate.position], _rounded(beliefs.scores[seat])
        return Racer(position, pirate.points, score, len(pirate.pieces), pirate.goods, stacks)

    def _can_dig(self, race: Race, spot: int) -> bool:
        is_near = routes.captain_distances(race.mover.position)[spot] < race.actions
        return is_near and self._opens[spot] <= race.turn

    def _with_good(self, race: Race, position: int, points: int) -> Racer:
        _, _, score, pieces, goods, stacks = race.mover
        stacks = tuple(sorted((*stacks, self._fresh[race.turn % 2]), reverse=True))
        return Racer(position, points, score + self._good_score, pieces, goods + 1, stacks)

    def _digs(self, race: Race) -> Iterator[Errand]:
        for spot in race.spots:
            if self._can_dig(race, spot):
                left = tuple(other for other in race.spots if other != spot)
                dug = race._replace(spots=left, doubt=race.doubt + _GOOD_DOUBT)
                for trip, position in routes.captain_arrivals(race.mover.position, spot)[:2]:
                    digger = self._with_good(race, position, race.mover.points)
                    yield _sure(DIG, dug.after(trip + 1, digger))

    def _sales(self, race: Race) -> Iterator[Errand]:
        """The best stack, or else a piece, which is then safe from robbers."""
        start, points, score, pieces, goods, stacks = race.mover
        if not (stacks or pieces):
            return
        for trip, position in routes.market_arrivals(start):
            if trip >= race.actions:
                return
            if stacks:
                premium, tiles, move = stacks[0]
                left = max(0.0, goods - tiles)
                seller = Racer(position, points, score + premium, pieces, left, stacks[1:])
                after = race.after(trip + 1, seller)
                after = after if move else after._replace(doubt=race.doubt + _SALE_DOUBT)
                yield _sure(move, after)
            elif trip + pieces <= race.actions:
                held = self._view.pirates[race.turn % 2].pieces
                move = str(Sell(held[pieces - 1])) if pieces <= len(held) else ""
                seller = Racer(position, points, score, pieces - 1, goods, stacks)
                yield _sure(move, race.after(trip + 1, seller))

    def _robberies(self, race: Race) -> Iterator[Errand]:
        mover, rival, victim = race.mover, race.rival, (race.turn + 1) % 2
        if rival.pieces + rival.goods < 1 or race.guard_ends[victim] > race.turn:
            return
        spaces, arrivals = routes.POSITIONS[rival.position], []
        for space in dict.fromkeys(spaces):
            arrivals += routes.captain_arrivals(mover.position, space)[:2]
            if space in WATER:
                arrivals += routes.ship_arrivals(mover.position, space)[:1]
        for trip, position in dict.fromkeys(arrivals):
            if trip < race.actions:
                dice = mover.points if routes.POSITIONS[position].captain in spaces else 1
                chance = hit_chance(dice, target_number(rival.points))
                thief = mover.moved(position, mover.points - dice)
                failed = race.after(trip + 1, thief, attacks=True)
                outcomes = (*self._thefts(failed, chance), (1 - chance, failed))
                yield Errand(position, attack_move(victim, dice), outcomes)

    def _thefts(self, race: Race, chance: float) -> Iterator[tuple[float, Race]]:
        thief, victim = race.mover, race.rival
        tiles = victim.pieces + victim.goods
        guard_ends = list(race.guard_ends)
        guard_ends[(race.turn + 1) % 2] = race.turn + 2 * self._rules.guard_turns
        race = race._replace(guard_ends=tuple(guard_ends))
        if victim.pieces:
            after = race._replace(mover=_with_pieces(thief, 1), rival=_with_pieces(victim, -1))
            yield chance * victim.pieces / tiles, after
        if victim.goods:
            kept = max(0.0, 1 - 1 / victim.goods)
            stacks = tuple(
                Stack(_rounded(it.premium * kept), _rounded(it.tiles * kept))
                for it in victim.stacks
                if kept
            )
            score, goods = victim.score - self._good_score, max(0.0, victim.goods - 1)
            after = race._replace(
                mover=self._with_good(race, thief.position, thief.points),
                rival=victim._replace(score=score, goods=goods, stacks=stacks),
                doubt=race.doubt + 3 * _GOOD_DOUBT,
            )
            yield chance * victim.goods / tiles, after

    def _raids(self, race: Race) -> Iterator[Errand]:
        rules = self._rules
        start, points, score, *_ = race.mover
        for galleon, left in enumerate(race.chests):
            if not left:
                continue
            space = rules.galleon_space(galleon, race.turn // 2 + 1)
            for trip, position in routes.ship_arrivals(start, space):
                if trip < race.actions:
                    dice = points if routes.POSITIONS[position].captain == space else 1
                    chance = hit_chance(dice, rules.galleon_target)
                    raider = race.mover.moved(position, points - dice)
                    fought = race.after(trip + 1, raider, attacks=True)
                    won = fought._replace(
                        mover=raider._replace(score=score + rules.chest_gold),
                        chests=(*race.chests[:galleon], left - 1, *race.chests[galleon + 1 :]),
                    )
                    lost = fought._replace(mover=raider._replace(score=score - rules.repairs))
                    outcomes = (chance, won), (1 - chance, lost)
                    yield Errand(position, attack_move(None, dice), outcomes)

    def _stops(self, race: Race, is_last_turn: bool) -> Iterator[int]:
        """Where a turn may end: on the way to something, or as near the X as is safe."""
        start, actions = race.mover.position, race.actions
        approaches = self._approaches_to_cross(start, actions)
        yield approaches[0]
        if is_last_turn:
            return
        chase = routes.captain_distances(race.rival.position)
        # A rival with no points has to spend an action on rum before attacking.
        reach = ACTIONS if race.rival.points else ACTIONS - 1
        for position in approaches:
            ship, captain = routes.POSITIONS[position]
            if chase[ship] >= reach and chase[captain] >= reach:
                yield position
                break
        away = routes.captain_distances(start)
        goals = sorted(race.spots, key=away.__getitem__)[:_NEAR_SPOTS]
        goals.append(routes.POSITIONS[race.rival.position].captain)
        if race.mover.stacks:
            goals += DOCKS
        goals += [
            self._rules.galleon_space(galleon, race.turn // 2 + 2)
            for galleon, left in enumerate(race.chests)
            if left
        ]
        for goal in goals:
            yield routes.towards(start, goal, actions)
        yield start

    def _approaches_to_cross(self, start: int, actions: int) -> list[int]:
        if (start, actions) not in self._approaches:
            self._approaches[start, actions] = routes.approaches(start, self._cross, actions)
        return self._approaches[start, actions]


def _sure(move: str, after: Race) -> Errand:
    """An errand that luck has no part in."""
    return Errand(after.mover.position, move, ((1.0, after),))


def _with_pieces(racer: Racer, pieces: int) -> Racer:
    position, points, score, held, goods, stacks = racer
    return Racer(position, points, score + PIECE_VALUE * pieces, held + pieces, goods, stacks)


def _mean_stacks(samples: list[Secrets], seat: int) -> tuple[Stack, ...]:
    """The mean of a hidden hold's best stack, of its second best, and so on."""
    holds = []
    for sample in samples:
        sales = (sale_of(good, sample.holds[seat], sample.cards[seat]) for good in GOODS)
        holds.append(sorted((Stack(sale.premium, sale.tiles) for sale in sales), reverse=True))
    means = (
        Stack(
            _rounded(statistics.fmean(stack.premium for stack in rank)),
            _rounded(statistics.fmean(stack.tiles for stack in rank)),
        )
        for rank in zip(*holds, strict=True)
    )
    return tuple(stack for stack in means if stack.premium >= _LEAST_PREMIUM)


def _rounded(gold: float) -> float:
    """Eighths add up exactly, so the same errands in another order reach an equal race."""
    return round(gold * 8) / 8
