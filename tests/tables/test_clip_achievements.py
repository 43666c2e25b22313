"""One Clip Wonder's achievements."""

import pytest

from game.rules import ALL, GAMES
from game.rules.clip import events
from game.rules.clip.cards import HAZARDS
from game.rules.clip.video import Tally, Video
from game.tables.clip.achievements import ACHIEVEMENTS
from game.tables.story import Finish
from tests.clip_support import DECKS
from tests.tables.clip_desk import CAMERA_GRAB, HAND


def _scored(ideas=(), doubled=False, secrets=0):
    tallies = tuple(Tally(0, idea, 0, 1, doubled, False, 1) for idea in ideas)
    return events.Scored(
        1, Video(DECKS, 0), (events.Earnings(tallies, (None,) * secrets, 0, 0, 0),)
    )


_HAZARDS = [idea.id for idea in DECKS.ideas.values() if HAZARDS & set(idea.tags)]
_BONUS = events.Bonus(0, 100_000)
_FEATS = {
    "scene-stealer": ([CAMERA_GRAB, _BONUS], [CAMERA_GRAB, events.FilmingResumed(0, 4), _BONUS]),
    "double-feature": ([_scored(HAND[:2], True)], [_scored(HAND[:1], True)] * 2),
    "oversharer": ([_scored(secrets=2)], [_scored(secrets=1)] * 2),
    "danger-money": ([_scored(_HAZARDS[:3])], [_scored([*_HAZARDS[:2], "hammer"])]),
    "not-a-scratch": ([events.WipedOut(0, (1,), 1, True)], [events.WipedOut(0, (1,), 1, False)]),
}


@pytest.mark.parametrize("feat", ACHIEVEMENTS, ids=lambda feat: feat.id)
def test_an_achievement_is_earned_by_its_task_and_not_by_a_near_miss(feat):
    view = GAMES["clip"].start(3, {}).view(ALL)
    earned = [feat.is_earned(Finish(view, story, [], [0]), 0) for story in _FEATS[feat.id]]
    assert earned == [True, False]
