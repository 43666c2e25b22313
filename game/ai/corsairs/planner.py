"""Beam search over errands, each a trip and then one other action, for several turns ahead."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Final, NamedTuple

from game.ai.corsairs import payoffs, routes, standings
from game.ai.corsairs.outlook import TURNS, Outlook
from game.ai.corsairs.payoffs import Payoff, PlanState
from game.ai.corsairs.routes import Arrival
from game.rules.corsairs.atoll import WATER
from game.rules.corsairs.components import ACTIONS, MOST_POINTS
from game.rules.corsairs.moves import END, DeclareAttack, Dig, Drink, Sell, parse_move

_NEVER: Final = TURNS * ACTIONS
"""A clock beyond any horizon."""
_CHASE_TURNS: Final = 3
"""The turns within which a galleon has to be caught."""
_LONGEST_WAIT: Final = 2
"""The most actions that a pirate will idle away on a spot that is about to open."""
_GOLD_AN_ACTION: Final = 1.5
"""What an ordinary plan earns."""
_LATER_SALE: Final = ""
"""Stands for the sale of a good that is not dug yet. The plan is made anew before then."""
_VALUE: Final = attrgetter("value")


class SearchSize(NamedTuple):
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
    state: PlanState
    moves: tuple[str, ...]
    """The moves of turn 0. They hold only as far as the first dig or attack."""


Errand = tuple[Arrival, int, Payoff]
"""A trip, the clock at which the action at its end is taken (its slot), and its payoff."""


class Planner:
    """Keeps a beam of plans for each clock, and extends each plan by every useful errand."""

    def __init__(self, outlook: Outlook, size: SearchSize) -> None:
        self._outlook, self._size = outlook, size
        clock = ACTIONS - standings.actions_left(outlook.view, outlook.seat)
        self._horizon = clock + size.horizon
        self._discounts = [
            (1 - outlook.weights.discount) ** (slot - clock) for slot in range(_NEVER)
        ]
        sales = sorted(outlook.pirate.sales(), key=attrgetter("premium"), reverse=True)
        self._sales = [sale.move for sale in sales if sale.premium]
        position = routes.NUMBER[outlook.pirate.position]
        self._start = Plan(0.0, clock, position, payoffs.initial_state(outlook), ())

    def plans(self, opening: list[str] | None = None) -> list[Plan]:
        """Plans that go at least to the end of turn 0, the best first."""
        start = self._start
        for move in opening or ():
            start = self._with_move(start, move)
        beams: list[list[Plan]] = [[] for _ in range(self._horizon + 1)]
        beams[min(start.clock, self._horizon)].append(start)
        complete = beams[-1]
        for beam in beams[:-1]:
            for plan in self._best(beam):
                if plan.clock >= ACTIONS:
                    complete.append(plan)
                for errand in self._errands(plan):
                    longer = self._extended(plan, *errand)
                    beams[min(longer.clock, self._horizon)].append(longer)
        return sorted(complete, key=_VALUE, reverse=True)

    def _best(self, beam: list[Plan]) -> Iterator[Plan]:
        """The best of a beam, leaving out those that do the same things in a worse order."""
        outcomes = set()
        for plan in sorted(beam, key=_VALUE, reverse=True):
            state = plan.state
            outcome = plan.position, state.points, len(state.stacks), frozenset(dict(state.digs))
            if outcome not in outcomes:
                outcomes.add(outcome)
                yield plan
                if len(outcomes) == self._size.width:
                    return

    def _errands(self, plan: Plan) -> list[Errand]:
        found = [*self._digs(plan), *self._sales_of(plan), *self._raids(plan)]
        if plan.clock < ACTIONS:
            found += self._robberies(plan)
        found = [errand for errand in found if errand[2].gain > 0]
        here = 0, plan.position
        if plan.state.points < MOST_POINTS:
            found.append((here, plan.clock, payoffs.drink(self._outlook, plan.state)))
        if plan.clock < ACTIONS:
            found.append((here, ACTIONS - 1, Payoff(END, 0.0, plan.state)))
            found += self._pursuits(plan)
        return found

    def _pursuits(self, plan: Plan) -> Iterator[Errand]:
        """A stalker may spend the rest of turn 0 on getting nearer to the prey."""
        if (prey := self._outlook.prey) is not None:
            space = self._outlook.view.pirates[prey].captain
            actions = min(routes.captain_distances(plan.position)[space], ACTIONS - plan.clock)
            stop = routes.towards(plan.position, space, actions)
            yield (actions, stop), ACTIONS - 1, Payoff(END, 0.0, plan.state)

    def _digs(self, plan: Plan) -> Iterator[Errand]:
        outlook, wanted = self._outlook, self._size.breadth
        dug, cross = dict(plan.state.digs), outlook.view.cross
        for spot in routes.spots_by_distance(plan.position):
            if spot not in outlook.spots or (wanted <= 0 and spot != cross):
                continue
            arrivals = routes.captain_arrivals(plan.position, spot)
            slot = plan.clock + arrivals[0][0]
            opens = outlook.reopenings[dug[spot]] if spot in dug else outlook.openings[spot]
            if opens * ACTIONS <= slot + _LONGEST_WAIT:
                wanted -= 1
                slot = max(slot, opens * ACTIONS)
                payoff = payoffs.dig(outlook, plan.state, spot, slot // ACTIONS)
                for arrival in arrivals:
                    yield arrival, slot, payoff

    def _sales_of(self, plan: Plan) -> Iterator[Errand]:
        if not (kinds := len(plan.state.stacks)):
            return
        # Stacks go best first, so the number left names the next one, until a dig changes them.
        move = self._sales[-kinds] if kinds <= len(self._sales) else _LATER_SALE
        for arrival in routes.market_arrivals(plan.position):
            slot = plan.clock + arrival[0]
            yield arrival, slot, payoffs.sell(self._outlook, plan.state, move, 0, slot // ACTIONS)

    def _raids(self, plan: Plan) -> Iterator[Errand]:
        if plan.state.points:
            for galleon, chests in enumerate(self._outlook.view.chests):
                if chests:
                    yield from self._chases(plan, galleon)

    def _chases(self, plan: Plan, galleon: int) -> Iterator[Errand]:
        """Raids on a galleon in this turn, and in the first later one in which it can be caught."""
        outlook, state, now = self._outlook, plan.state, plan.clock // ACTIONS
        for turn in range(now + state.has_attacked(now), now + _CHASE_TURNS):
            is_caught = False
            for arrival in routes.ship_arrivals(
                plan.position, outlook.galleon_spaces[turn][galleon]
            ):
                slot = max(plan.clock + arrival[0], turn * ACTIONS)
                if slot // ACTIONS == turn:
                    is_caught = True
                    ship, captain = routes.POSITIONS[arrival[1]]
                    dice = state.points if ship == captain else 1
                    yield arrival, slot, payoffs.raid(outlook, state, galleon, dice, turn)
            if is_caught and turn > now:
                return

    def _robberies(self, plan: Plan) -> Iterator[Errand]:
        """Only in turn 0: after that there is no telling where a rival will be."""
        state = plan.state
        if not state.points or state.has_attacked(0):
            return
        for victim in self._outlook.victims.values():
            for space in victim.spaces:
                arrivals = routes.captain_arrivals(plan.position, space)
                if space in WATER:
                    arrivals = arrivals + routes.ship_arrivals(plan.position, space)
                for arrival in arrivals:
                    if (slot := plan.clock + arrival[0]) < ACTIONS:
                        is_led = routes.POSITIONS[arrival[1]].captain in victim.spaces
                        dice = state.points if is_led else 1
                        yield arrival, slot, payoffs.rob(self._outlook, state, victim, dice)

    def _extended(self, plan: Plan, arrival: Arrival, slot: int, payoff: Payoff) -> Plan:
        """An errand that runs past the horizon counts only for the part of it that is within."""
        clock, moves = slot + 1, plan.moves
        gain = payoff.gain * self._discounts[slot]
        if payoff.ends_game:
            gain += self._ending_bonus(plan, slot, payoff)
            clock = _NEVER
        elif clock > self._horizon:
            gain *= (self._horizon - plan.clock) / (clock - plan.clock)
        if plan.clock < ACTIONS:
            is_done = slot < ACTIONS
            state = payoff.state if is_done else plan.state
            stop = self._stop(plan, arrival, state)
            moves += routes.path(plan.position, stop)
            if plan.clock + arrival[0] < ACTIONS:
                moves += (payoff.move if is_done else END,)
            if clock >= ACTIONS and not (is_done and payoff.ends_game):
                gain -= self._risk(stop, state)
        return Plan(plan.value + gain, clock, arrival[1], payoff.state, moves)

    def _ending_bonus(self, plan: Plan, slot: int, payoff: Payoff) -> float:
        """What puts a plan that ends the game on a par with those that earn up to the horizon.

        Its own gold is taken off: the chance to win has counted it, and a sure winner who counted
        it again would never stop digging.
        """
        usual = _GOLD_AN_ACTION * sum(self._discounts[self._start.clock : self._horizon])
        return self._outlook.play_odds[slot // ACTIONS] * (usual * (payoff.gain > 0) - plan.value)

    def _stop(self, plan: Plan, arrival: Arrival, state: PlanState) -> int:
        """The end of a trip or, if turn 0 runs out first, the safest place on the way."""
        distance, position = arrival
        if plan.clock + distance <= ACTIONS:
            return position
        stops = routes.waypoints(plan.position, position, ACTIONS - plan.clock)
        return min(stops, key=lambda stop: self._risk(stop, state))

    def _risk(self, position: int, state: PlanState) -> float:
        has_tiles = state.stacks or self._outlook.pirate.pieces
        exposure = self._outlook.exposure(position, state.points > 0) if has_tiles else 0.0
        return exposure - self._outlook.lure(position)

    def _with_move(self, plan: Plan, move: str) -> Plan:
        """The plan with any legal move of turn 0 added, however poor."""
        plan = plan._replace(position=routes.STEPS[plan.position].get(move, plan.position))
        slot = ACTIONS - 1 if move == END else plan.clock
        return self._extended(plan, (0, plan.position), slot, self._payoff(plan, move))

    def _payoff(self, plan: Plan, move: str) -> Payoff:
        outlook, state = self._outlook, plan.state
        ship, captain = routes.POSITIONS[plan.position]
        match parse_move(move):
            case Dig():
                return payoffs.dig(outlook, state, captain, 0)
            case Drink():
                return payoffs.drink(outlook, state)
            case Sell() if move in self._sales:
                unsold = [sale for sale in self._sales if sale not in plan.moves]
                return payoffs.sell(outlook, state, move, unsold.index(move), 0)
            case DeclareAttack(None, dice):
                return payoffs.raid(outlook, state, outlook.galleon_spaces[0].index(ship), dice, 0)
            case DeclareAttack(int(victim), dice):
                return payoffs.rob(outlook, state, outlook.victims[victim], dice)
        return Payoff(move, 0.0, state)
