"""Beam search over errands, each a trip and a deed, for several turns ahead."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Final, NamedTuple

from game.ai.corsairs import deeds, routes, standings
from game.ai.corsairs.deeds import Deed, Haul
from game.ai.corsairs.outlook import TURNS, Outlook
from game.ai.corsairs.routes import Arrival
from game.rules.corsairs.atoll import WATER
from game.rules.corsairs.components import ACTIONS, MOST_POINTS
from game.rules.corsairs.moves import END, DeclareAttack, Dig, Drink, Sell, parse_move

_NEVER: Final = TURNS * ACTIONS
_CHASE_TURNS: Final = 3
_LONGEST_WAIT: Final = 2
"""The most actions that a pirate will idle away on a spot that is about to open."""
_GOLD_AN_ACTION: Final = 1.5
_LATER_SALE: Final = ""
"""Stands for the sale of a good that is not dug yet. The plan is made anew before then."""
_VALUE: Final = attrgetter("value")


class Reach(NamedTuple):
    """How much work a search does."""

    horizon: int
    """The actions that a plan looks ahead."""
    width: int
    """The plans of each length that are carried further."""
    breadth: int
    """The nearest spots that each of them tries next."""


class Plan(NamedTuple):
    value: float
    clock: int
    """Actions used since the start of turn 0."""
    position: int
    haul: Haul
    moves: tuple[str, ...]
    """The moves of turn 0. They hold only as far as the first dig or attack."""


Errand = tuple[Arrival, int, Deed]
"""A trip, the clock at which its deed is done, and the deed."""


class Planner:
    def __init__(self, outlook: Outlook, reach: Reach) -> None:
        self._outlook, self._reach = outlook, reach
        clock = ACTIONS - standings.actions_left(outlook.view, outlook.seat)
        self._horizon = clock + reach.horizon
        self._discounts = [(1 - outlook.weights.haste) ** (slot - clock) for slot in range(_NEVER)]
        sales = sorted(outlook.pirate.sales(), key=attrgetter("premium"), reverse=True)
        self._sales = [sale.move for sale in sales if sale.premium]
        position = routes.NUMBER[outlook.pirate.position]
        self._start = Plan(0.0, clock, position, deeds.first_haul(outlook), ())

    def plans(self, opening: list[str] | None = None) -> list[Plan]:
        """Plans that go at least to the end of turn 0, the best first."""
        start = self._start
        for move in opening or ():
            start = self._after(start, move)
        beams: list[list[Plan]] = [[] for _ in range(self._horizon + 1)]
        beams[min(start.clock, self._horizon)].append(start)
        complete = beams[-1]
        for beam in beams[:-1]:
            for plan in self._best(beam):
                if plan.clock >= ACTIONS:
                    complete.append(plan)
                for errand in self._errands(plan):
                    longer = self._then(plan, *errand)
                    beams[min(longer.clock, self._horizon)].append(longer)
        return sorted(complete, key=_VALUE, reverse=True)

    def _best(self, beam: list[Plan]) -> Iterator[Plan]:
        """The best of a beam, leaving out those that do the same things in a worse order."""
        outcomes = set()
        for plan in sorted(beam, key=_VALUE, reverse=True):
            haul = plan.haul
            outcome = plan.position, haul.points, len(haul.lots), frozenset(dict(haul.digs))
            if outcome not in outcomes:
                outcomes.add(outcome)
                yield plan
                if len(outcomes) == self._reach.width:
                    return

    def _errands(self, plan: Plan) -> list[Errand]:
        found = [*self._digs(plan), *self._sales_of(plan), *self._raids(plan)]
        if plan.clock < ACTIONS:
            found += self._robberies(plan)
        found = [errand for errand in found if errand[2].gain > 0]
        here = 0, plan.position
        if plan.haul.points < MOST_POINTS:
            found.append((here, plan.clock, deeds.drink(self._outlook, plan.haul)))
        if plan.clock < ACTIONS:
            found.append((here, ACTIONS - 1, Deed(END, 0.0, plan.haul)))
        return found

    def _digs(self, plan: Plan) -> Iterator[Errand]:
        outlook, wanted = self._outlook, self._reach.breadth
        dug, cross = dict(plan.haul.digs), outlook.view.cross
        for spot in routes.spots_by_distance(plan.position):
            if spot not in outlook.spots or (wanted <= 0 and spot != cross):
                continue
            arrivals = routes.captain_arrivals(plan.position, spot)
            slot = plan.clock + arrivals[0][0]
            opens = outlook.reopenings[dug[spot]] if spot in dug else outlook.openings[spot]
            if opens * ACTIONS <= slot + _LONGEST_WAIT:
                wanted -= 1
                slot = max(slot, opens * ACTIONS)
                deed = deeds.dig(outlook, plan.haul, spot, slot // ACTIONS)
                for arrival in arrivals:
                    yield arrival, slot, deed

    def _sales_of(self, plan: Plan) -> Iterator[Errand]:
        if not (kinds := len(plan.haul.lots)):
            return
        # Lots go best first, so the number left names the next one, until a dig changes them.
        move = self._sales[-kinds] if kinds <= len(self._sales) else _LATER_SALE
        for arrival in routes.market_arrivals(plan.position):
            slot = plan.clock + arrival[0]
            yield arrival, slot, deeds.sell(self._outlook, plan.haul, move, 0, slot // ACTIONS)

    def _raids(self, plan: Plan) -> Iterator[Errand]:
        if plan.haul.points:
            for galleon, chests in enumerate(self._outlook.view.chests):
                if chests:
                    yield from self._chases(plan, galleon)

    def _chases(self, plan: Plan, galleon: int) -> Iterator[Errand]:
        """Raids on a galleon in this turn, and in the first later one in which it can be caught."""
        outlook, haul, now = self._outlook, plan.haul, plan.clock // ACTIONS
        for turn in range(now + haul.has_attacked(now), now + _CHASE_TURNS):
            is_caught = False
            for arrival in routes.ship_arrivals(
                plan.position, outlook.galleon_spaces[turn][galleon]
            ):
                slot = max(plan.clock + arrival[0], turn * ACTIONS)
                if slot // ACTIONS == turn:
                    is_caught = True
                    ship, captain = routes.POSITIONS[arrival[1]]
                    dice = haul.points if ship == captain else 1
                    yield arrival, slot, deeds.raid(outlook, haul, galleon, dice, turn)
            if is_caught and turn > now:
                return

    def _robberies(self, plan: Plan) -> Iterator[Errand]:
        """Only in turn 0: after that there is no telling where a rival will be."""
        haul = plan.haul
        if not haul.points or haul.has_attacked(0):
            return
        for prey in self._outlook.prey.values():
            for space in prey.spaces:
                arrivals = routes.captain_arrivals(plan.position, space)
                if space in WATER:
                    arrivals = arrivals + routes.ship_arrivals(plan.position, space)
                for arrival in arrivals:
                    if (slot := plan.clock + arrival[0]) < ACTIONS:
                        is_led = routes.POSITIONS[arrival[1]].captain in prey.spaces
                        dice = haul.points if is_led else 1
                        yield arrival, slot, deeds.rob(self._outlook, haul, prey, dice)

    def _then(self, plan: Plan, arrival: Arrival, slot: int, deed: Deed) -> Plan:
        clock, moves = slot + 1, plan.moves
        gain = deed.gain * self._discounts[slot]
        if deed.ends_game:
            gain += self._closing(plan, slot, deed)
            clock = _NEVER
        elif clock > self._horizon:
            gain *= (self._horizon - plan.clock) / (clock - plan.clock)
        if plan.clock < ACTIONS:
            is_done = slot < ACTIONS
            haul = deed.haul if is_done else plan.haul
            stop = self._stop(plan, arrival, haul)
            moves += routes.path(plan.position, stop)
            if plan.clock + arrival[0] < ACTIONS:
                moves += (deed.move if is_done else END,)
            if clock >= ACTIONS and not (is_done and deed.ends_game):
                gain -= self._risk(stop, haul)
        return Plan(plan.value + gain, clock, arrival[1], deed.haul, moves)

    def _closing(self, plan: Plan, slot: int, deed: Deed) -> float:
        """What puts a plan that ends the game on a par with those that earn up to the horizon.

        Its own gold is taken off: the chance to win has counted it, and a sure winner who counted
        it again would never stop digging.
        """
        usual = _GOLD_AN_ACTION * sum(self._discounts[self._start.clock : self._horizon])
        return self._outlook.lasting[slot // ACTIONS] * (usual * (deed.gain > 0) - plan.value)

    def _stop(self, plan: Plan, arrival: Arrival, haul: Haul) -> int:
        """The end of a trip or, if turn 0 runs out first, the safest place on the way."""
        distance, position = arrival
        if plan.clock + distance <= ACTIONS:
            return position
        stops = routes.waypoints(plan.position, position, ACTIONS - plan.clock)
        return min(stops, key=lambda stop: self._risk(stop, haul))

    def _risk(self, position: int, haul: Haul) -> float:
        has_tiles = haul.lots or self._outlook.pirate.pieces
        return self._outlook.exposure(position, haul.points > 0) if has_tiles else 0.0

    def _after(self, plan: Plan, move: str) -> Plan:
        """The plan with any legal move of turn 0 added, however poor."""
        plan = plan._replace(position=routes.STEPS[plan.position].get(move, plan.position))
        slot = ACTIONS - 1 if move == END else plan.clock
        return self._then(plan, (0, plan.position), slot, self._deed(plan, move))

    def _deed(self, plan: Plan, move: str) -> Deed:
        outlook, haul = self._outlook, plan.haul
        ship, captain = routes.POSITIONS[plan.position]
        match parse_move(move):
            case Dig():
                return deeds.dig(outlook, haul, captain, 0)
            case Drink():
                return deeds.drink(outlook, haul)
            case Sell() if move in self._sales:
                unsold = [sale for sale in self._sales if sale not in plan.moves]
                return deeds.sell(outlook, haul, move, unsold.index(move), 0)
            case DeclareAttack(None, dice):
                return deeds.raid(outlook, haul, outlook.galleon_spaces[0].index(ship), dice, 0)
            case DeclareAttack(int(victim), dice):
                return deeds.rob(outlook, haul, outlook.prey[victim], dice)
        return Deed(move, 0.0, haul)
