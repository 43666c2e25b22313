"""The arrays that the Castle opponents search in follow the real rules."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from game.ai.castle.cards import NAMES, NO_CARD, NUMBER, as_set
from game.ai.castle.deals import deal
from game.ai.castle.playouts import Playouts
from game.ai.castle.policy import Policy
from game.ai.castle.weights import Weights
from game.ai.castle.worlds import NEW
from game.rules import ALL, CHANCE
from game.rules.castle.pieces import ARCHITECTS, Phase
from game.rules.core import win_shares
from tests.castle_support import JUNK, ROOMS, TOWER, dealt, turn
from tests.support import played, random_moves

POLICY = Policy(Weights())


class Mirror:
    """Plays each turn of a single playout on the real state too, which refuses illegal moves."""

    def __init__(self, state, seed):
        self.state, self.verbs = state, set()
        view = state.view(ALL)
        self.playouts = Playouts(view, deal(view, 1, seed), [POLICY] * state.players)
        self.worlds = self.playouts.worlds
        self.play_in_worlds, self.worlds.play_card = self.worlds.play_card, self.play_card

    def play_card(self, seat, play, playing):
        if playing[0]:
            self.get_card(seat)
            name = NAMES[self.worlds.hands[seat, play.places[0], 0]]
            if play.chapel_levels[0]:
                self.play(f"chapel {play.chapel_levels[0]}")
            else:
                self.play(
                    f"{'build' if f'build {name}' in self.state.moves() else 'discard'} {name}"
                )
        self.play_in_worlds(seat, play, playing)
        assert self.worlds.scores[:, 0].tolist() == self.state.scores()
        assert self.worlds.swaps[seat, 0] == self.state.swaps[seat] or self.state.actor is None

    def get_card(self, seat):
        state, worlds = self.state, self.worlds
        if not worlds.architects_alive()[0] and state.mausoleum is None:
            self.bury_architects(0)
            while state.actor != seat:
                self.play("decline")
            self.play("mausoleum")
        assert state.current == seat
        if state.phase is Phase.GET and worlds.taken[0] != NO_CARD:
            self.play("take")
        elif state.phase is not Phase.PLAY:
            self.bury_architects(worlds.architects_alive()[0])
            if state.actor == CHANCE:
                self.play(f"card {NAMES[worlds.hands[seat, NEW, 0]]}")
        hand = [NAMES[card] for card in worlds.hands[seat, :, 0] if card != NO_CARD]
        assert sorted(hand) == sorted(state.hands[seat])

    def bury_architects(self, alive):
        if self.state.phase is Phase.GET:
            self.play("draw")
        while self.state.graveyard < ARCHITECTS - alive:
            self.play("card architect")

    def play(self, move):
        self.verbs.add(move.split()[0])
        self.state.play(move)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_playout_from_any_position_is_a_legal_game_with_the_same_result(players):
    verbs = set()
    for seed in range(16):
        moves = random_moves("castle", players, seed)
        dealt_cards = 5 * players
        length = Random(seed).randrange(dealt_cards, len(moves)) if seed % 2 else dealt_cards
        mirror = Mirror(played("castle", moves[:length], players), seed)
        shares = mirror.playouts.finish()
        mirror.bury_architects(0)
        while mirror.state.actor is not None:
            mirror.play("decline")
        assert shares[:, 0].tolist() == win_shares(mirror.state)
        verbs |= mirror.verbs
    assert verbs >= {"take", "build", "discard", "chapel", "mausoleum"}


def test_each_opening_is_played_as_the_rules_play_it():
    state = dealt(TOWER, ROOMS, then=turn("kitchen", "build stairwell") + turn("larder"))
    for move in "draw", "card dungeons":
        state.play(move)
    view = state.view(0)
    playouts = Playouts(view, deal(view, 1, 0), [POLICY] * 2, view.moves())
    playouts.play(1)
    for game, move in enumerate(view.moves()):
        after = state.copy()
        after.play(move)
        worlds = playouts.worlds
        assert worlds.scores[:, game].tolist() == after.scores()
        assert worlds.castles[0, game] == as_set(after.view(0).built(0))
        assert worlds.top_discard()[game] == NUMBER[after.discards[-1]]
        assert sorted(NAMES[card] for card in worlds.hands[0, :NEW, game]) == sorted(after.hands[0])


def test_a_deal_holds_exactly_the_unseen_cards():
    view = played("castle", random_moves("castle", 3, 1)[:90], 3).view(1)
    deals = deal(view, 5, 0)
    for cards in np.vstack([*deals.hands, deals.deck]).T:
        assert Counter(NAMES[card] for card in cards) == Counter(view.unseen())


def test_deals_end_the_game_as_often_as_the_real_deck():
    view = dealt(TOWER, ROOMS).view(0)
    deals = deal(view, 4_000, 0)
    draws_before_the_end = len(deals.deck) - deals.architects[0]
    assert np.mean(draws_before_the_end < 50) == pytest.approx(view.end_risk(25), abs=0.025)


def test_a_rival_who_discarded_is_thought_to_hold_nothing_that_it_could_build():
    view = dealt(ROOMS, JUNK, then=turn("armory") + turn("garden")).view(0)
    hands = deal(view, 1_000, 0).hands[1]
    assert np.sum(hands == NUMBER["stairwell"]) < np.sum(hands == NUMBER["walls"]) / 10
