"""The arrays that the Castle opponents search in follow the real rules."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from game.ai.castle.batch import NEW
from game.ai.castle.card_arrays import NAMES, NO_CARD, NUMBER, as_set
from game.ai.castle.deals import deal
from game.ai.castle.playouts import Playouts
from game.ai.castle.policy import Policy
from game.ai.castle.weights import Weights
from game.rules import ALL
from game.rules.castle.pieces import Phase
from game.rules.core import win_shares
from tests.castle_support import DRAW_TWO, HOUSE, JUNK, ROOMS, TOWER, dealt, turn
from tests.support import played, random_moves


def policies(state):
    return [Policy(Weights(), state.rules)] * state.players


class Mirror:
    """Plays each turn of a single playout on the real state too, which refuses illegal moves."""

    def __init__(self, state, seed):
        self.state, self.verbs = state, set()
        view = state.view(ALL)
        self.playouts = Playouts(view, deal(view, 1, seed), policies(state))
        self.batch = self.playouts.batch
        self.play_in_batch, self.batch.play_card = self.batch.play_card, self.play_card
        self.rejected, self.cut_short = [], None
        self.keep_in_batch, self.batch.keep_one = self.batch.keep_one, self.keep_one
        self.reject_in_batch, self.batch.reject_top_card = self.batch.reject_top_card, self.reject

    def keep_one(self, seat, second, keeps_second):
        self.keep_in_batch(seat, second, keeps_second)
        if second[0] != NO_CARD:
            self.rejected = [NAMES[self.batch.top_discard()[0]]]

    def reject(self, rejects):
        self.reject_in_batch(rejects)
        if rejects[0]:
            self.cut_short = NAMES[self.batch.top_discard()[0]]

    def play_card(self, seat, play, playing):
        if playing[0]:
            self.get_card(seat)
            name = NAMES[self.batch.hands[seat, play.places[0], 0]]
            if play.chapel_levels[0]:
                self.play(f"chapel {play.chapel_levels[0]}")
            else:
                self.play(
                    f"{'build' if f'build {name}' in self.state.moves() else 'discard'} {name}"
                )
        self.play_in_batch(seat, play, playing)
        if playing[0] and self.state.discards:
            assert NAMES[self.batch.top_discard()[0]] == self.state.discards[-1]
        assert self.batch.scores[:, 0].tolist() == self.state.scores()
        assert self.batch.swaps[seat, 0] == self.state.swaps[seat] or self.state.actor is None

    def get_card(self, seat):
        state, batch = self.state, self.batch
        if not batch.architects_alive()[0] and state.mausoleum is None:
            self.bury_the_last_architect()
            while state.actor != seat:
                self.play("decline")
            self.play("mausoleum")
        assert state.current == seat
        if state.phase is Phase.GET and batch.taken[0] != NO_CARD:
            self.play("take")
        elif state.phase is not Phase.PLAY:
            self.bury_architects(batch.architects_alive()[0])
            if state.phase is not Phase.PLAY:
                self.draw(NAMES[batch.hands[seat, NEW, 0]])
        hand = [NAMES[card] for card in batch.hands[seat, :, 0] if card != NO_CARD]
        assert sorted(hand) == sorted(state.hands[seat])

    def draw(self, kept):
        drawn = Counter([kept, *self.rejected]) - Counter(self.state.offered)
        for name in drawn.elements():
            self.play(f"card {name}")
        if self.rejected:
            self.play(f"reject {self.rejected.pop()}")

    def bury_the_last_architect(self):
        """Under draw-two he may follow a first card, which the batch has then rejected."""
        if self.cut_short and not self.state.offered and self.state.graveyard < 4:
            self.bury_architects(1)
            self.play(f"card {self.cut_short}")
        self.bury_architects(0)

    def bury_architects(self, alive):
        if self.state.phase is Phase.GET:
            self.play("draw")
        while self.state.graveyard < self.state.rules.architects - alive:
            self.play("card architect")

    def play(self, move):
        self.verbs.add(move.split()[0])
        self.state.play(move)


@pytest.mark.parametrize(
    ("players", "options"), [(2, {}), (3, {}), (4, {}), (2, HOUSE), (2, DRAW_TWO), (4, DRAW_TWO)]
)
def test_a_playout_from_any_position_is_a_legal_game_with_the_same_result(players, options):
    verbs = set()
    for seed in range(16):
        moves = random_moves("castle", players, seed, options)
        dealt_cards = 5 * players
        length = Random(seed).randrange(dealt_cards, len(moves)) if seed % 2 else dealt_cards
        mirror = Mirror(played("castle", moves[:length], players, options), seed)
        shares = mirror.playouts.finish()
        mirror.bury_the_last_architect()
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
    playouts = Playouts(view, deal(view, 1, 0), policies(state), view.moves())
    playouts.play(1)
    for game, move in enumerate(view.moves()):
        after = state.copy()
        after.play(move)
        batch = playouts.batch
        assert batch.scores[:, game].tolist() == after.scores()
        assert batch.castles[0, game] == as_set(after.view(0).built(0))
        assert batch.top_discard()[game] == NUMBER[after.discards[-1]]
        assert sorted(NAMES[card] for card in batch.hands[0, :NEW, game]) == sorted(after.hands[0])


def test_each_choice_of_two_cards_is_played_as_the_rules_play_it():
    state = dealt(JUNK, ROOMS, then="draw; card walls; card stairwell", options=DRAW_TWO)
    view, openings = state.view(0), ["reject walls", "reject stairwell"]
    playouts = Playouts(view, deal(view, 1, 0), policies(state), openings)
    playouts.play(1)
    owned = playouts.batch.held(0) | playouts.batch.castles[0]
    assert (owned & as_set(["walls", "stairwell"])).tolist() == [
        as_set(["stairwell"]),
        as_set(["walls"]),
    ]


def test_a_deal_holds_exactly_the_unseen_cards():
    view = played("castle", random_moves("castle", 3, 1)[:90], 3).view(1)
    deals = deal(view, 5, 0)
    for cards in np.vstack([*deals.hands, deals.deck]).T:
        assert Counter(NAMES[card] for card in cards) == Counter(view.unseen())


@pytest.mark.parametrize(("options", "cards"), [({}, 50), (DRAW_TWO, 48)])
def test_deals_end_the_game_as_often_as_the_real_deck(options, cards):
    view = dealt(TOWER, ROOMS, options=options).view(0)
    risk = view.end_risk(cards // 2 // view.rules.cards_per_draw)
    deals = deal(view, 4_000, 0)
    draws_before_the_end = len(deals.deck) - deals.architects[0]
    assert np.mean(draws_before_the_end < cards) == pytest.approx(risk, abs=0.025)


def test_a_rival_who_discarded_is_thought_to_hold_nothing_that_it_could_build():
    view = dealt(ROOMS, JUNK, then=turn("armory") + turn("garden")).view(0)
    hands = deal(view, 1_000, 0).hands[1]
    assert np.sum(hands == NUMBER["stairwell"]) < np.sum(hands == NUMBER["walls"]) / 10
