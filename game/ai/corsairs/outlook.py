"""The chances and dangers ahead of one pirate, turn by turn. Turn 0 is their next one."""

import math
from bisect import bisect_left
from collections.abc import Mapping
from functools import cached_property
from typing import Final, NamedTuple

from game.ai.corsairs import routes, standings
from game.ai.corsairs.beliefs import DIGS_A_TURN, Beliefs
from game.ai.corsairs.weights import NO_LEANINGS, Leanings, Weights
from game.rules.corsairs.components import (
    ACTIONS,
    MOST_POINTS,
    PIECE_VALUE,
    RUM_POINTS,
    hit_chance,
    target_number,
)

TURNS: Final = 10
"""More turns than any plan looks at."""

_SELLING_TURNS: Final = 3
"""A good is worth hoarding as far as the game is likely to last this long."""
_FIGHTING_TURNS: Final = 2
"""The same for an attack point."""
_LEAST_GO_ON_ODDS: Final = 0.5
"""The least chance of another round. The last tiles may lie far off, and must be worth the trip."""
_HALF_CONTEST_DISTANCE: Final = 3
"""A rival this many actions from a spot is half as likely to take it as one who is on it."""
_GOLD_A_TURN: Final = 9.0
"""What a rival usually adds to their score in a turn."""
_TURN_SPREAD: Final = 3.0
"""The gold by which a lead may drift in a turn."""
_GOOD_SPREAD: Final = 0.5
"""The gold by which an unseen good may differ from the mean."""
_MOST_CERTAINTY: Final = 0.9
"""Nothing that waits on later turns is thought surer than this, so a leader ends the game."""
_LEAST_CHANCE: Final = 0.02
_SCENT: Final = 10
"""The actions within which prey draws a stalker."""

Claims = Mapping[int, int]
"""For each spot that a rival is forecast to dig, the turn of the game in which they will."""


class Victim(NamedTuple):
    """A rival who can be robbed in turn 0."""

    seat: int
    spaces: tuple[int, ...]
    target: int
    swing: float
    """What a tile is worth to the thief, and its loss to the victim."""


class Outlook:
    """All that a search needs to value errands, worked out once for each decision."""

    def __init__(
        self,
        beliefs: Beliefs,
        seat: int,
        weights: Weights,
        claims: Claims,
        leanings: Leanings = NO_LEANINGS,
    ) -> None:
        view = beliefs.view
        self.beliefs, self.view, self.seat, self.weights = beliefs, view, seat, weights
        self.pirate, self.leanings = view.pirates[seat], leanings
        self._rivals = [rival for rival in range(view.players) if rival != seat]
        self._turns = [standings.next_turn(view, seat) + view.players * n for n in range(TURNS)]
        self._exposures: dict[tuple[int, bool], float] = {}

        self.play_odds = [self._play_odds(turn) for turn in self._turns]
        """The chance that each turn is played at all."""
        self.hoarding = weights.hoarding * self.play_odds[_SELLING_TURNS]
        self.point = weights.point * self.play_odds[_FIGHTING_TURNS]

        piece_odds = 0.0 if view.cross is not None else len(view.buried_pieces) / view.undug
        self.dig_score = piece_odds * PIECE_VALUE + (1 - piece_odds) * beliefs.half_value
        self.dig_premium = (1 - piece_odds) * beliefs.premiums[seat]
        self.ending_odds = piece_odds if len(view.buried_pieces) == 1 else 0.0
        """The chance that a dig finds the last piece before there is an X."""

        self.openings = {spot: bisect_left(self._turns, opens) for spot, opens in view.opens}
        """For each spot, the first turn in which it can be dug."""
        self.reopenings = [self._reopening(turn) for turn in range(TURNS)]
        """For a spot dug in each turn, the turn in which it can be dug again."""
        self.spots = {spot: self._untaken(spot, opens, claims) for spot, opens in view.opens}
        """For each spot and turn, the chance that no rival has been there first."""
        self.dig_bonuses = dict(leanings.whims)
        """For each spot, what a dig is worth besides its tile."""
        for spot in claims:
            denial = weights.denial / len(self._rivals)
            self.dig_bonuses[spot] = self.dig_bonuses.get(spot, 0.0) + denial

        self.galleon_spaces = [
            [view.rules.galleon_space(galleon, round_) for galleon in range(len(view.chests))]
            for round_ in map(view.round_of, self._turns)
        ]
        self.victims = {
            rival: self._victim(rival)
            for rival in self._rivals
            if view.pirates[rival].tiles and view.pirates[rival].guard_ends <= self._turns[0]
        }

    def ending(self, turn: int, scored: float) -> float:
        """What the last piece adds to the chance to win, having scored so much more by then."""
        wins = math.prod(self._chance_to_beat(rival, turn, scored) for rival in self._rivals)
        return wins - min(_MOST_CERTAINTY, max(_LEAST_CHANCE, self._chance_playing_on))

    def exposure(self, position: int, is_armed: bool) -> float:
        """The feared loss to robbers from ending turn 0 in this position with a tile."""
        key = position, is_armed
        if key not in self._exposures:
            robbers_gain = max(
                self._robbers_gain(rival, position, is_armed) for rival in self._rivals
            )
            # The robber's gain is half the swing, and it matters less among several rivals.
            harm = (1 + 1 / len(self._rivals)) / 2
            self._exposures[key] = self.weights.caution * robbers_gain * harm
        return self._exposures[key]

    def lure(self, position: int) -> float:
        """What a stalker would give to end turn 0 in this position."""
        if self.prey is None:
            return 0.0
        distance = routes.captain_distances(position)[self.view.pirates[self.prey].captain]
        return self._pull(self.prey) * max(0.0, 1 - distance / _SCENT)

    @cached_property
    def prey(self) -> int | None:
        """Of the rivals with something to steal, the one who is owed revenge, else the leader."""
        laden = [it for it in self._rivals if self.view.pirates[it].tiles and self._pull(it)]
        return max(laden, key=lambda it: (self._pull(it), self.beliefs.scores[it]), default=None)

    def _pull(self, rival: int) -> float:
        return self.leanings.stalking + self.leanings.hunting * self._is_unavenged(rival)

    def _is_unavenged(self, rival: int) -> bool:
        """Whether a rival has robbed this pirate, and not been robbed by them since."""
        robber = self.view.pirates[rival]
        is_repaid = robber.last_robber == self.seat and robber.guard_ends > self.pirate.guard_ends
        return rival == self.pirate.last_robber and not is_repaid

    @cached_property
    def _chances(self) -> list[float]:
        return standings.chances(self.beliefs)

    def _chance_to_beat(self, rival: int, turn: int, scored: float) -> float:
        """With the last piece. Only this rival's own hidden goods leave doubt of their score."""
        scores, other = self.beliefs.scores, self.view.pirates[rival]
        lead = scores[self.seat] - scores[rival] + scored + PIECE_VALUE - _GOLD_A_TURN * turn
        lead += standings.tie_break(len(self.pirate.pieces) + 1, len(other.pieces))
        spread = _GOOD_SPREAD * math.sqrt(other.goods + 0.1) + _TURN_SPREAD * math.sqrt(turn)
        return _logistic(lead / spread)

    @cached_property
    def _chance_playing_on(self) -> float:
        view = self.view
        if view.cross is None:
            return self._chances[self.seat]
        # To pass the X by is to leave it to the rivals.
        first = min(self._rivals, key=lambda rival: standings.turn_at_cross(view, rival))
        return standings.chances(self.beliefs, finisher=first)[self.seat]

    def _reply_turn(self, rival: int) -> int:
        return self._turns[0] + (rival - self.seat) % self.view.players

    def _play_odds(self, turn: int) -> float:
        view = self.view
        if view.round_of(turn) > view.rules.last_round:
            return 0.0
        if view.cross is None:
            turns = turn - self._turns[0]
            stalled = math.pow(_LEAST_GO_ON_ODDS, turns / view.players)
            return max(stalled, self.beliefs.unfinished_after(DIGS_A_TURN * turns))
        play_odds = 1.0
        for rival in self._rivals:
            tries = max(0, math.ceil((turn - standings.turn_at_cross(view, rival)) / view.players))
            would_win = _logistic((self.beliefs.lead(rival) + PIECE_VALUE) / _TURN_SPREAD)
            play_odds *= (1 - _MOST_CERTAINTY * would_win) ** tries
        return play_odds

    def _reopening(self, turn: int) -> int:
        is_refilled = self.view.bag > DIGS_A_TURN * self.view.players * turn
        return turn + self.view.rules.closed_turns + 1 if is_refilled else TURNS

    def _untaken(self, spot: int, opens: int, claims: Claims) -> list[float]:
        view, weights = self.view, self.weights
        odds = [1.0] * TURNS
        threats = [(claims[spot], weights.claim)] if spot in claims else []
        for rival in self._rivals:
            distance, reply = standings.distances(view, rival)[spot], self._reply_turn(rival)
            wait = max(distance // ACTIONS, math.ceil((opens - reply) / view.players))
            chance = weights.contest / (1 + distance / _HALF_CONTEST_DISTANCE)
            threats.append((reply + wait * view.players, chance))
        for turn, chance in threats:
            for later in range(bisect_left(self._turns, turn), TURNS):
                odds[later] *= 1 - chance
        return odds

    def _victim(self, seat: int) -> Victim:
        """A rival's loss counts by their share of the rivals' chances to win."""
        threats = {rival: self._chances[rival] + _LEAST_CHANCE for rival in self._rivals}
        worth, victim = self.beliefs.tile_worth(seat, self.hoarding), self.view.pirates[seat]
        swing = worth * (1 + threats[seat] / sum(threats.values()))
        swing *= 1 + self.leanings.revenge * (seat == self.pirate.last_robber)
        return Victim(
            seat, tuple(dict.fromkeys(victim.position)), self.view.target_against(seat), swing
        )

    def _robbers_gain(self, rival: int, position: int, is_armed: bool) -> float:
        """What a rival would gain, after the cost in actions, by coming to rob this position."""
        if self.pirate.guard_ends > self._reply_turn(rival):
            return 0.0
        distances, best = standings.distances(self.view, rival), 0.0
        distance = min(distances[space] for space in routes.POSITIONS[position])
        for rums in range(min(2, ACTIONS - distance)):
            points = self.view.pirates[rival].points + RUM_POINTS * rums
            dice = min(MOST_POINTS, points)
            chance = hit_chance(dice, target_number(is_armed))
            swing = 2 * chance * self.beliefs.tile_worth(self.seat, self.hoarding)
            best = max(best, swing - self.weights.detour * (distance + rums + 1))
        return best


def _logistic(x: float) -> float:
    return (1 + math.tanh(x / 2)) / 2
