"""One Clip Wonder: the deal, turns, scoring and the end."""

import pytest

from game.rules import ALL, CHANCE, IllegalMove
from game.rules.clip import GAME, events
from game.rules.clip.cards import Use
from game.rules.clip.moves import Move, Verb, parse_move, spell_move
from game.rules.clip.options import HITS_TO_WIN
from game.rules.clip.phases import GameEnd, HandEnd, Phase
from tests.clip_support import (
    DECKS,
    GUESS_WHATS,
    IDEAS,
    SECRETS,
    dealt,
    filmed,
    flip,
    new_game,
    of_kind,
    owners,
    plain,
    turn,
    turns,
)
from tests.support import play, played

OTHER_REAL_IDEAS = DECKS.ideas.keys() - {
    "hammer",
    "groin",
    "duct-tape",
    "boom-box",
    "mystery-mushrooms",
    "mutation",
}
SIX_SECRETS = [f"secret dud0{number}" for number in range(6)]


def test_the_designers_example():
    state = played("clip", [], players=3)
    secrets = [card.id for card in DECKS.secrets.values() if card.power == "fan"][:6]
    ideas = sorted(OTHER_REAL_IDEAS)
    starter = next(idea for idea in ideas[12:] if Use.STUNT in DECKS.ideas[idea].right)
    play(state, [f"secret {card}" for card in secrets] + [f"pass {card}" for card in secrets[::2]])
    play(state, [f"idea {idea}" for idea in [*ideas[:12], starter]])
    plays = of_kind(events.Played, turns(state, "hammer groin duct-tape"))
    assert [(each.star, each.bar) for each in plays] == [(0, 3), (1, 9), (1, 9)]
    assert [each.links for each in plays[1:]] == [(Use.ANATOMY,), (Use.ACCIDENT,)]
    flipped, doubled, _ = state.play("event found-some-nuclear-waste")
    assert flipped.checks == ((False,), (False,), (True,))
    assert doubled == events.Doubled("mutation", places=())
    assert state.video.worth("mutation") == 2 * DECKS.ideas["mutation"].hits
    assert (state.phase, state.turn) == (Phase.DRAW, 0)


def test_secrets_are_dealt_two_in_a_row_from_the_left_of_the_last_seat():
    state = new_game()
    assert play(state, SIX_SECRETS)[0] == events.HandBegan(number=1, dealer=2)
    assert state.secrets == [("dud00", "dud01"), ("dud02", "dud03"), ("dud04", "dud05")]
    assert (state.actor, state.moves()) == (0, ["pass dud00", "pass dud01"])


def test_passes_go_left_and_arrive_only_when_everybody_has_chosen():
    state = new_game()
    play(state, [*SIX_SECRETS, "pass dud00"])
    assert state.moves() == ["pass dud02", "pass dud03"]
    play(state, "pass dud02; pass dud05")
    assert state.secrets == [("dud01", "dud05"), ("dud03", "dud00"), ("dud04", "dud02")]


@pytest.mark.parametrize("players", range(3, 7))
def test_a_hand_begins_with_four_ideas_each_a_starter_and_the_camera_on_the_dealer(players):
    view = dealt(players=players).view(ALL)
    assert view.hands[1] == ("plain04", "plain05", "plain06", "plain07")
    assert {len(hand) for hand in view.hands} == {4}
    assert [shot.owner for shot in view.video.shots] == [None]
    assert (view.video.star, view.video.bar, view.turn) == (players - 1, 0, 0)


def test_every_card_left_in_the_deck_is_equally_likely():
    odds = dealt().odds()
    assert "idea plain00" not in odds
    assert list(odds.values()) == [pytest.approx(1 / (len(IDEAS) - 13))] * (len(IDEAS) - 13)


def test_the_last_card_of_a_deck_is_certain():
    state = dealt()
    state.piles.ideas = ["stray"]
    assert (state.moves(), state.odds()) == (["idea stray"], {"idea stray": 1})


def test_only_a_linking_idea_can_be_played_but_any_can_be_discarded():
    state = dealt()
    play(state, "idea stray")
    assert "play stray" not in state.moves()
    assert {"play plain00", "discard plain00", "discard stray"} <= set(state.moves())


def test_every_use_that_matches_is_a_link():
    first, second = of_kind(events.Played, turns(dealt(), "forks joins"))
    assert (first.links, second.links) == ((Use.STUNT,), (Use.STUNT, Use.ACCIDENT))


@pytest.mark.parametrize(
    ("ideas", "star", "bar"),
    [("burn yelp", 1, 9), ("burn crash", 0, 5), ("yelp burn", 0, 9), ("- -", 2, 0)],
)
def test_only_a_wince_above_the_bar_takes_the_camera(ideas, star, bar):
    state = dealt()
    turns(state, ideas)
    assert (state.video.star, state.video.bar) == (star, bar)


def test_a_flip_follows_the_dealers_turn_and_drops_the_bar_but_not_the_star():
    state = dealt()
    turns(state, "- yelp -")
    assert (state.actor, state.phase) == (CHANCE, Phase.FLIP)
    assert flip(state)[-1] == events.FilmingResumed(star=1, flips_left=4)
    assert (state.video.star, state.video.bar) == (1, 0)
    turn(state, "plain")
    assert (state.video.star, owners(state)) == (0, [None, 1, 0])


def test_the_fifth_flip_flattens_the_battery_after_its_outcome():
    state = dealt()
    for _ in range(5):
        assert state.banks == [0, 0, 0]
        turns(state, "- - -")
        happened = flip(state, "always: bonus 10k")
    assert events.HandEnded(HandEnd.FLAT_BATTERY) in happened
    assert state.banks == [0, 0, 50_000]


def test_the_discards_become_the_deck_when_it_is_empty():
    state = dealt(state=new_game(ideas=IDEAS[:16]))
    turns(state, "- plain -")
    assert flip(state)[-1] == events.Reshuffled(2)
    assert state.moves() == ["idea plain13", "idea plain15"]


def test_the_hand_ends_at_once_when_there_is_nothing_to_draw():
    state = dealt(state=new_game(ideas=IDEAS[:17]))
    turns(state, "plain plain plain")
    flip(state)
    assert events.HandEnded(HandEnd.NO_IDEAS) in turn(state, "plain")
    assert state.banks == [20_000, 10_000, 10_000]


def test_everybody_banks_their_ideas_and_gains_and_nobody_banks_the_starter():
    state, happened = filmed("burn yelp -", "always: bonus 100k, cut", "", "ham1")
    assert state.scores() == [50_000, 240_000, 0]
    earnings = of_kind(events.Scored, happened)[0].earnings[1]
    assert [tally.hits for tally in earnings.ideas] == [40_000]
    assert [spent.hits for spent in earnings.secrets] == [100_000]
    assert (earnings.bonuses, earnings.total) == (100_000, 240_000)


def test_the_chain_and_cards_turned_up_leave_the_game_and_the_rest_go_back():
    state, _ = filmed("burn yelp -", "always: cut", "", "ham1")
    piles = state.piles
    assert {card.id for card in IDEAS} - set(piles.ideas) == {"plain12", "burn", "yelp"}
    assert {card.id for card in SECRETS} - set(piles.secrets) == {"ham1"}
    assert (len(piles.guess_whats), piles.discards) == (len(GUESS_WHATS) - 1, ())


def test_the_deal_moves_left_and_the_next_hand_starts_afresh():
    state, _ = filmed("burn - -", "always: ban fire, cut")
    dealt(state=state)
    assert (state.dealer, state.video.star, state.video.banned) == (0, 0, ())
    assert of_kind(events.Played, turn(state, "crash"))[0].seat == 1


@pytest.mark.parametrize(("bonus", "ending"), [(999, None), (1000, GameEnd.TARGET)])
def test_a_million_hits_end_the_game(bonus, ending):
    state, _ = filmed("- - -", f"always: bonus {bonus}k, cut")
    assert (state.ending, state.winners()) == (ending, [2] if ending else [])


@pytest.mark.parametrize("target", HITS_TO_WIN.values)
@pytest.mark.parametrize(("short", "ending"), [(1, None), (0, GameEnd.TARGET)])
def test_the_hits_to_win_follow_the_option(target, short, ending):
    rules = GAME.rules(3, {"hits-to-win": target})
    state = dealt(state=new_game(target=rules.hits_to_win)).copy()
    turns(state, "- - -")
    flip(state, f"always: bonus {target // 1000 - short}k, cut")
    assert state.ending is ending


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("play duct-tape", Move(Verb.PLAY, "duct-tape")),
        ("reveal possessed 0", Move(Verb.REVEAL, "possessed", 0)),
        ("silence", Move(Verb.SILENCE)),
    ],
)
def test_a_move_is_parsed_and_spelled_alike(text, move):
    assert (parse_move(text), spell_move(*move)) == (move, text)


@pytest.mark.parametrize("move", ["secret dud00 1", "secret dud00 ", "secret", "idea dud00", None])
def test_chance_cannot_make_a_malformed_draw(move):
    with pytest.raises(IllegalMove):
        new_game().play(move)


def test_a_million_counts_only_once_it_is_banked():
    state, _ = filmed("- - -", "always: bonus 1000k")
    assert (state.phase, state.scores()) == (Phase.DRAW, [0, 0, 0])


@pytest.mark.parametrize(
    ("ideas", "secrets", "guess_whats", "goes_on"),
    [(17, 7, 6, True), (16, 7, 6, False), (17, 6, 6, False), (17, 7, 5, False)],
)
def test_the_game_ends_when_the_decks_cannot_supply_a_hand(ideas, secrets, guess_whats, goes_on):
    ham = next(card for card in SECRETS if card.id == "ham1")
    state = new_game(3, IDEAS[:ideas], [ham, *SECRETS[: secrets - 1]], GUESS_WHATS[:guess_whats])
    dealt("", "", "ham1", state=state)
    for seat in range(3):
        play(state, [f"idea {plain(state)}", f"discard {state.hands[seat][0]}"])
    flip(state, "always: cut")
    assert state.ending is (None if goes_on else GameEnd.EMPTY_DECKS)


def test_ties_go_to_the_last_star_and_then_leftwards():
    state, happened = filmed("- burn -", "always: ban fire, share 1000k, cut")
    assert of_kind(events.GameEnded, happened)[0].ranking == (1, 2, 0)
    assert state.winners() == [1]


def test_a_death_ends_the_game_and_a_living_winner_takes_no_vow():
    state, _ = filmed("burn yelp -", "always: fatal star")
    assert (state.ending, state.dead, state.scores()) == (GameEnd.DEATH, (1,), [50_000, 40_000, 0])
    assert state.winners() == [0]


@pytest.mark.parametrize(("vow", "winner"), [("silence", 1), ("speak", 0)])
def test_a_dead_winner_keeps_silent_or_hands_the_win_to_the_runner_up(vow, winner):
    state, _ = filmed("burn yelp -", "always: bonus 300k, fatal star")
    assert (state.actor, state.moves(), state.is_private()) == (1, ["silence", "speak"], False)
    assert state.play(vow)[-1] == events.Finished((winner,))
    assert state.winners() == [winner]


@pytest.mark.parametrize(
    ("vows", "winners"),
    [
        ("silence silence silence", [0, 1, 2]),
        ("speak silence silence", [0, 2]),
        ("speak speak silence", [0]),
        ("speak speak speak", [1]),
    ],
)
def test_when_everyone_dies_the_silent_share_the_win(vows, winners):
    state, _ = filmed("- burn yelp", "always: fatal everyone")
    for seat, vow in zip((1, 2, 0), vows.split(), strict=True):
        assert state.actor == seat
        state.play(vow)
    assert state.winners() == winners
