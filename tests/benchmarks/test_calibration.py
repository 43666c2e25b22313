"""The arithmetic of the calibration report."""

from benchmarks.calibration import Forecast, report

GAMES = [[Forecast(0.75, 0, share), Forecast(0.25, 0, 1 - share)] for share in (1, 1, 1, 0)]


def test_the_report_sets_forecasts_against_results_and_against_the_lead():
    _, low, high, scores = report(GAMES).splitlines()
    assert low.split()[-4:] == ["25.0%", "25.0%", "42.4%", "4"]
    assert high.split()[-4:] == ["75.0%", "75.0%", "42.4%", "4"]
    assert "0.1875; from the score lead alone: 0.2500; gain: 0.0625" in scores


def test_more_positions_of_the_same_games_do_not_narrow_an_interval():
    _, low, *_ = report([game * 9 for game in GAMES]).splitlines()
    assert low.split()[-2:] == ["42.4%", "36"]
