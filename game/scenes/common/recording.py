"""Writing a game into the player's files, with what only its table can say of it."""

from collections.abc import Iterator

from game.match.match import Match
from game.match.record import HUMAN
from game.profile.career import Career
from game.profile.folders import prepare_locking
from game.profile.profile import Profile
from game.profile.results import Outcome, Result
from game.tables.plaque import PLAYER_LABELS
from game.tables.presentation import Achievement
from game.tables.registry import TABLES
from game.tables.story import finish_of
from game.text import tr


class Recorder:
    """The turn loop's `SavePolicy` for any game but a lesson."""

    def __init__(self, profile: Profile) -> None:
        prepare_locking()
        self._profile = profile
        self.newly_earned: dict[str, list[int]] = {}
        """By an achievement's id, the seats that the recorded result first gave it to."""
        self.remark = ""
        """How the result was counted, if that is not plain."""

    def save(self, match: Match) -> None:
        story, view = TABLES[match.game_id].story_for(match.record), match.view(None)
        match.complete_summary(story.progress(view), story.public_scores(view))
        self._profile.save_match(match)

    def record_result(self, match: Match) -> None:
        achieved = achievements_in(match)
        ids = {seat: [each.id for each in own] for seat, own in achieved.items()}
        earlier, result, is_repeat = self._profile.record_result(match, ids)
        if is_repeat:
            self.remark = tr("This game was counted when it was first finished, so not again.")
        if result is None or not result.over:
            return
        self.remark = " ".join(dict.fromkeys(_remarks_on(match, result)))
        players = self._profile.players()
        earlier = players.under_current_names(earlier)
        for seat, own in achieved.items():
            placing = result.seats[seat]
            known = Career(earlier, players.current_name(placing.name)).achievements
            for each in own:
                if result.earns(placing) and (match.game_id, each.id) not in known:
                    self.newly_earned.setdefault(each.id, []).append(seat)


def achievements_in(match: Match) -> dict[int, list[Achievement]]:
    """What was done in each person's seat, in a game that the rules decided."""
    if not match.is_over or match.is_decided_by_concession or match.record.practice:
        return {}
    finish, every = finish_of(match), TABLES[match.game_id].achievements
    return {
        seat: [each for each in every if each.is_earned(finish, seat)]
        for seat in match.record.people_at_start
    }


def _remarks_on(match: Match, result: Result) -> Iterator[str]:
    if result.taken_over:
        yield tr("A person took over a rival, so only a loss counts in this game.")
        return
    for seat in match.record.people_at_start:
        own = result.seats[seat]
        if result.outcome(own) is Outcome.WON_BY_COMPUTER:
            yield tr("The computer played for {who}, so the win does not count.", who=own.name)
        elif own.won and match.record.seat_changes and (rival := result.rival(own)) != HUMAN:
            yield tr("The win counts against {level}.", level=PLAYER_LABELS[rival])
