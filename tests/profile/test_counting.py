"""What a game counts as when its seats have changed, or it has been conceded or copied."""

import pytest

from game.match.record_format import dump_record
from game.profile.career import Career
from game.profile.folders import Folders
from game.profile.profile import Profile
from game.profile.results import RIVALS, Outcome
from tests.driving import match_of
from tests.players_support import people
from tests.races import BOMB, HOLD, SPRINT_SIX, moves_of

WIN = SPRINT_SIX + BOMB * 3
"""For the seat to move."""
LOSS = HOLD + WIN


@pytest.fixture
def profile(tmp_path):
    return Profile(Folders.under(tmp_path / "home"), print)


def race(*players):
    """A game in which everybody has moved, and it is Anne's turn."""
    match = match_of("die-race", SPRINT_SIX * len(players), players)
    match.record.id = "0123456789abcdef"
    return match


def finish(profile, match, moves):
    match.follow(moves_of(moves))
    return profile.record_result(match, {seat: ["ton-up"] for seat in range(len(match.seats))})


def career(profile, name="Anne"):
    return Career(profile.statistics.results(), name)


def tallies(profile):
    own = career(profile)
    return {rival: own.tally(rival)[:2] for rival in RIVALS if own.tally(rival).played}


@pytest.mark.parametrize(
    ("players", "later", "moves", "counted"),
    [
        ("human easy", "expert", WIN, {"easy": (1, 1)}),
        ("human expert", "easy", WIN, {"easy": (1, 1)}),
        ("human easy", "expert", LOSS, {"easy": (1, 0)}),
        ("human expert", "easy", LOSS, {"expert": (1, 0)}),
        ("human expert expert", "normal", WIN, {"normal": (1, 1)}),
        ("human easy expert", "normal", WIN, {"expert": (1, 1)}),
        ("human human", "expert", WIN, {"human": (1, 1)}),
        ("human human", "easy", WIN, {"easy": (1, 1)}),
    ],
)
def test_a_win_counts_against_the_weakest_level_and_a_loss_against_the_first(
    profile, players, later, moves, counted
):
    match = race(*players.split())
    match.set_player(1, later)
    finish(profile, match, moves)
    assert tallies(profile) == counted


def test_a_player_who_made_no_move_changes_nothing(profile):
    match = race("human", "expert")
    for seat, player in ((1, "easy"), (0, "hard"), (1, "expert"), (0, "human")):
        match.set_player(seat, player)
    finish(profile, match, WIN)
    assert tallies(profile) == {"expert": (1, 1)}
    assert career(profile).achievements


@pytest.mark.parametrize(("moves", "counted"), [(WIN, {}), (LOSS, {"hard": (1, 0)})])
@pytest.mark.parametrize(
    "changes",
    [[(0, "expert")], [(1, "human"), (1, "hard")], [(0, "expert"), (1, "human")]],
    ids=["handed-over", "taken-over-for-a-moment", "swapped"],
)
def test_with_a_seat_handed_over_or_taken_over_only_a_loss_counts(profile, changes, moves, counted):
    match = race("human", "hard")
    for seat, player in changes:
        match.set_player(seat, player)
    finish(profile, match, moves)
    own = career(profile)
    assert tallies(profile) == counted
    assert (len(own.games), own.best_streak, own.best_score, own.achievements) == (
        1,
        0,
        None,
        set(),
    )
    assert people(profile.statistics.results()) == ["Anne"]


def test_taking_a_seat_back_does_not_undo_the_computers_help(profile):
    match = race("human", "hard")
    match.set_player(0, "expert")
    match.follow(moves_of(SPRINT_SIX))
    match.set_player(0, "human")
    finish(profile, match, BOMB * 3)
    assert career(profile).games[0].outcome is Outcome.WON_BY_COMPUTER


def test_a_concession_counts_at_once_and_the_others_when_they_finish(profile):
    match = race("human", "human", "hard")
    match.concede(0)
    profile.record_result(match, {})
    assert tallies(profile) == {"hard": (1, 0)} and not career(profile, "Max").games
    finish(profile, match, LOSS)
    assert tallies(profile) == {"hard": (1, 0)}
    assert career(profile, "Max").tally("hard") == (1, 1, 0)


@pytest.fixture
def export(tmp_path):
    (tmp_path / "export.rogue").write_bytes(dump_record(race("human", "hard", "hard").record))
    return tmp_path / "export.rogue"


@pytest.mark.parametrize("has_id", [True, False])
def test_one_export_finished_in_five_ways_counts_once(profile, export, has_id):
    if not has_id:
        export.write_bytes(export.read_bytes().replace(b"0123456789abcdef", b""))
    repeats = []
    for rounds in range(5):
        match = profile.open_match(export)
        repeats.append(finish(profile, match, SPRINT_SIX * 3 * rounds + WIN).is_repeat)
        profile.save_match(match)
    assert repeats == [False, True, True, True, True]
    assert len(profile.library.listing()) == 5 and tallies(profile) == {"hard": (1, 1)}


@pytest.mark.parametrize(
    ("change", "outcome"),
    [
        (lambda match: match.concede(0), Outcome.CONCEDED),
        (lambda match: match.set_player(1, "human"), Outcome.WON_AFTER_TAKE_OVER),
    ],
)
def test_an_earlier_export_undoes_no_concession_or_take_over(profile, export, change, outcome):
    match = profile.open_match(export)
    change(match)
    profile.record_result(match, {})
    profile.save_match(match)
    finish(profile, profile.open_match(export), WIN)
    assert [game.outcome for game in career(profile).games] == [outcome]
