"""What the playtest counts in One Clip Wonder."""

from benchmarks.playtest import playtest
from benchmarks.running import Setup


def figures(goal):
    return playtest(Setup.of("clip", 3, [f"hits-to-win={goal}"]), "easy", games=4, seed=0).figures


def test_a_higher_goal_takes_more_videos_and_most_turns_can_be_played():
    short, long = figures(500_000), figures(1_500_000)
    assert 1 <= short["videos"].mean < long["videos"].mean
    assert 0.7 < long["turns with a playable idea"] < 1
    assert short["ended by empty decks"] == 0
