"""Writing a game into the player's files, with what only its table can say of it."""

from typing import NamedTuple

from game.match.match import Match
from game.profile.profile import Profile
from game.profile.statistics import Career
from game.tables.presentation import Achievement
from game.tables.registry import TABLES
from game.tables.story import finish_of


class Earned(NamedTuple):
    name: str
    achievement: Achievement


class Recorder:
    """The turn loop's `SavePolicy` for any game but a lesson."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.newly_earned: list[Earned] = []
        """The achievements that the recorded result gave its players for the first time."""

    def save(self, match: Match) -> None:
        story, view = TABLES[match.game_id].story_for(match.record), match.view(None)
        match.complete_summary(story.progress(view), story.public_scores(view))
        self._profile.save_match(match)

    def record_result(self, match: Match) -> None:
        if match.record.practice:
            return
        achieved, results = achievements_in(match), self._profile.statistics.results()
        ids = {seat: [each.id for each in own] for seat, own in achieved.items()}
        self._profile.record_result(match, ids)
        for seat, own in achieved.items():
            name = match.seats[seat].name
            known = Career(results, name).feats
            new = [each for each in own if (match.game_id, each.id) not in known]
            self.newly_earned += [Earned(name, each) for each in new]


def achievements_in(match: Match) -> dict[int, list[Achievement]]:
    """What each person did in a finished game."""
    finish, every = finish_of(match), TABLES[match.game_id].achievements
    return {seat: [each for each in every if each.is_earned(finish, seat)] for seat in match.people}
