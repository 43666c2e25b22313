from collections import Counter
from random import Random

import pytest

from game.match.match import Match
from game.match.record_format import dump_record, parse_record
from game.match.seeds import chance_move
from game.rules import CHANCE, IllegalMove
from tests.match_support import new_match, play_out, play_until, random_step, sample_match
from tests.support import every_game, played
from tests.twins import GAMES_WITH_SECRETS


def reloaded(match):
    return Match(parse_record(dump_record(match.record)))


def test_a_file_that_ends_on_chance_waits_to_be_resolved():
    match = sample_match(moves=["draw"])
    assert match.actor == CHANCE
    with pytest.raises(IllegalMove):
        match.step(["die fuel"])
    match.resolve_chance()
    assert match.record.moves[1].startswith("die ")


@pytest.mark.parametrize("moves", [[], ["fly"], ["hold", "draw"], ["sprint", "roll 6"]])
def test_a_step_is_played_whole_or_not_at_all_and_never_past_its_turn(moves):
    match = sample_match(moves=["draw", "die fuel"])
    before = dump_record(match.record), match.view(0)
    with pytest.raises(IllegalMove):
        match.step(moves)
    assert (dump_record(match.record), match.view(0)) == before


@every_game
def test_reloading_and_rewinding_never_reroll(game):
    match, rng = new_match(game, "human human human"), Random(0)
    for _ in range(12):
        if match.is_over:
            break
        twin, start, seed = reloaded(match), len(match.history), match.decision_seed()
        random_step(match, rng)
        moves = match.record.moves.copy()
        match.rewind(start)
        assert match.decision_seed() == twin.decision_seed() == seed
        for game_copy in (match, twin):
            game_copy.step([moves[start]])
            assert game_copy.record.moves == moves


@pytest.mark.parametrize(
    "draws",
    [[(7, number) for number in range(6000)], [(seed, 0) for seed in range(6000)]],
    ids=["along-a-game", "across-games"],
)
def test_the_dice_are_fair_singly_and_in_pairs(draws):
    state = played("die-race", "draw; die fuel; sprint")
    rolls = [chance_move(state, seed, number) for seed, number in draws]
    pairs = list(zip(rolls[::2], rolls[1::2], strict=True))
    # The limits are chi-square at p = 0.001, for 5 and 35 degrees of freedom.
    for outcomes, kinds, limit in [(rolls, 6, 20.5), (pairs, 36, 66.6)]:
        counts, expected = Counter(outcomes), len(outcomes) / kinds
        assert len(counts) == kinds
        assert sum((count - expected) ** 2 / expected for count in counts.values()) < limit


@every_game
def test_chance_keeps_to_the_odds_of_each_game(game):
    match = play_out(new_match(game, "human human human"))
    draws = [index for index, entry in enumerate(match.history) if entry.actor == CHANCE]
    states = (match.state_at(index) for index in draws)
    state = next(state for state in states if len(state.odds()) > 1)
    counts = Counter(chance_move(state, 7, number) for number in range(3000))
    expected = {move: 3000 * odds for move, odds in state.odds().items()}
    chi_square = sum((counts[move] - mean) ** 2 / mean for move, mean in expected.items())
    # Wilson and Hilferty's approximation of the limit at p = 0.001.
    freedom = len(expected) - 1
    assert chi_square < freedom * (1 - 2 / (9 * freedom) + 3.09 * (2 / (9 * freedom)) ** 0.5) ** 3


@every_game
def test_a_step_that_can_be_undone_has_taught_its_player_nothing(game):
    match, rng, undoable = new_match(game, "human human human"), Random(0), 0
    while not match.is_over and len(match.history) < 400:
        seat, view = match.actor, match.view(match.actor)
        move = rng.choice(view.moves())
        match.step([move])
        if match.undo_target(seat) is not None:
            undoable += 1
            for world in (view.sample(rng) for _ in range(2)):
                world.play(move)
                assert world.view(seat) == match.view(seat), move
    assert undoable


def test_undo_takes_back_only_a_seats_own_latest_step():
    match = sample_match()
    assert match.undo_target(0) == 4
    assert match.undo_target(1) is None
    match.set_player(1, "easy")
    assert match.undo_target(0) is None
    assert reloaded(match).undo_target(0) is None


def test_undo_stops_at_a_roll():
    assert sample_match(moves=["draw", "die fuel", "sprint", "roll 4"]).undo_target(0) is None


def test_undo_stops_at_a_reveal():
    match = new_match("booty", "easy human")
    play_until(match, lambda: any(event.reveals for _, event in match.events(None)))
    assert match.history[-1].actor == 1
    assert match.undo_target(1) is None


def test_a_step_of_several_moves_is_undone_whole_even_after_saving():
    scout = new_match("booty", "human easy")
    play_until(scout, lambda: len(scout.history) == 3)
    match = new_match("booty", "human easy")
    match.step(scout.record.moves[:1])
    match.step(scout.record.moves[1:])
    assert reloaded(match).undo_target(0) == 1


def test_a_finished_game_cannot_be_undone():
    match = play_out(new_match("castle", "human human"))
    assert match.undo_target(match.history[-1].actor) is None


def test_practice_goes_back_past_dice_and_computers_to_a_persons_decision():
    match = sample_match(practice=True, moves=["draw", "die fuel", "hold", "draw", "die fuel"])
    assert match.undo_target(0) == 2
    match.rewind(2)
    assert match.undo_target(0) == 0


def test_a_rematch_and_playing_on_are_new_games_with_new_dice():
    match = sample_match(id="first", options={"special-dice": True})
    rematch, practice = match.rematch(), match.play_on_from(3)
    for new in (rematch, practice):
        assert (new.seats, new.record.options) == (match.seats, {"special-dice": True})
        assert new.record.seed != 7 and new.record.id not in ("", "first")
        new.set_player(0, "easy")
    assert (rematch.record.moves, rematch.record.practice) == ([], False)
    assert practice.record.practice and practice.record.steps == [0, 2]
    assert practice.record.moves[:3] == match.record.moves[:3] and practice.actor == 0
    assert match.people == [0]


@every_game
def test_earlier_views_are_those_that_were_seen_then(game):
    match = new_match(game, "human easy easy")
    count, view = len(match.history), match.view(0)
    assert play_out(match).view_at(count, 0) == view


@every_game
def test_the_summary_gives_no_secret_score_away(game):
    match = new_match(game, "human easy easy")
    assert match.has_secrets == (game in GAMES_WITH_SECRETS)
    assert (match.record.summary.scores == (None,) * 3) == match.has_secrets
    summary = play_out(match).record.summary
    assert summary.over
    assert (list(summary.scores), list(summary.winners)) == (match.scores(), match.winners())
