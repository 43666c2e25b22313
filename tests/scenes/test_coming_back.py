"""Statistics, achievements, the daily challenge and the Voyage, through the screens."""

from game.match.record_format import dump_record
from game.modes.voyage import Voyage
from game.scenes.campaign.voyage import VoyageScene
from game.scenes.common.recording import Recorder
from tests.driving import match_of, scene_name, screen_text, sit
from tests.races import BOMB, HOLD, RACE_DAY, SPRINT_SIX


def finish_race(robot, moves=SPRINT_SIX + BOMB * 2):
    match = match_of("die-race", moves, ("human", "easy"))
    Recorder(robot.app.profile).save(match)
    sit(robot, match)
    robot.play_to_results()
    return match


def test_a_game_counts_once_however_often_it_is_reopened(robot, tmp_path):
    match = finish_race(robot)
    (tmp_path / "copy.rogue").write_bytes(dump_record(match.record).replace(b"Anne", b"Annie"))
    for path in (robot.app.profile.library.listing()[0].path, tmp_path / "copy.rogue"):
        robot.app.navigator.open_file(path)
        robot.wait()
        robot.press("Results")
    assert len(robot.app.profile.statistics.results()) == 1
    robot.press("Menu")
    robot.press("Stats")
    assert "Anne" in screen_text(robot)
    assert "of 1" in screen_text(robot)


def test_an_achievement_is_announced_the_first_time_only(robot):
    moves = HOLD * 8 + "draw; die fuel; sprint;" + "roll 2;" * 5 + "pick 2;" + BOMB * 2
    seen = []
    robot.on_frame = lambda: seen.append(screen_text(robot))
    finish_race(robot, moves)
    robot.wait(10)
    assert any("Full Tank Anne" in text for text in seen)
    robot.app.navigator.show_menu()
    seen.clear()
    finish_race(robot, moves + HOLD)
    robot.wait(10)
    assert not any("Full Tank" in text for text in seen)


def test_only_the_first_attempt_at_the_daily_challenge_counts(robot):
    def attempt(button):
        robot.app.navigator.show_menu()
        robot.wait()
        robot.press("Daily")
        robot.press(button)
        return robot.stack.scenes[0].match

    robot.app.profile.today = lambda: RACE_DAY
    first = attempt("Play")
    assert attempt("Resume").record.id == first.record.id
    robot.play_to_results()
    second = attempt("Practise")
    assert (second.record.seed, second.record.practice) == (first.record.seed, True)
    robot.play_to_results()
    assert [result.id for result in robot.app.profile.statistics.results()] == [first.record.id]


def test_a_voyage_is_planned_from_the_games_that_seat_the_group(robot):
    for name in ("The Voyage", "remove:2", "port:castle", "Set sail"):
        robot.press(name)
    assert [leg.game for leg in robot.app.voyages.load().legs] == ["die-race", "booty", "corsairs"]


def test_a_voyage_resumes_adds_points_up_and_crowns_a_champion(robot):
    seats = match_of("die-race", players=("human", "easy")).seats
    robot.app.voyages.save(Voyage.planned(seats, ["die-race", "die-race"]))
    winners = []
    for _ in range(2):
        for _ in range(2):
            robot.app.navigator.show_menu()
            robot.wait()
            robot.press("The Voyage")
            robot.press("play-leg")
            if scene_name(robot) == "SummaryScene":
                robot.press("Play")
        robot.play_to_results()
        match = robot.stack.scenes[0].match
        winners += [match.seats[seat].name for seat in match.winners()]
        robot.press("Sail on")
        assert isinstance(robot.stack.scene, VoyageScene)
    assert len(robot.app.profile.library.listing()) == 2
    totals = robot.app.voyages.load().totals()
    assert all(total >= 2 * winners.count(s.name) for s, total in zip(seats, totals, strict=True))
    for _ in ("the ship arrives", "the podium rises"):
        robot.wait(10)
    assert "champion" in screen_text(robot)
    robot.press("New voyage")
    assert scene_name(robot) == "PlanningScene"
