"""The balance report of One Clip Wonder."""

from benchmarks.clip_balance import Record, balance, record
from game.rules.clip.pieces import GameEnd


def test_a_record_counts_a_whole_game():
    game = record(players=4, seed=0)
    assert 0 < game.playable_turns < game.turns
    assert game.turns >= 4 * game.hands
    assert sum(game.shares) == 1


def test_balanced_games_miss_nothing():
    endings = [GameEnd.DEATH, *[GameEnd.MILLION] * 5]
    shares = [[1, 0, 0], [0, 1, 0], [0, 0, 1]] * 2
    result = balance([Record(4, 10, 8, *game) for game in zip(endings, shares, strict=True)])
    assert (result.hands, result.playable, result.fatal) == (4, 0.8, 1 / 6)
    assert result.misses() == []


def test_each_figure_that_is_off_is_named():
    result = balance([Record(7, 10, 10, GameEnd.DEATH, [1, 0, 0])])
    assert result.misses() == ["hands", "playable", "fatal", "seats"]
