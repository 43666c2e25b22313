"""The arithmetic of the calibration report."""

from benchmarks.calibration import Forecast, report


def test_the_report_sets_forecasts_against_results_and_against_the_lead():
    favourites = [Forecast(0.75, lead=0, share=share) for share in (1, 1, 1, 0)]
    outsiders = [Forecast(0.25, lead=0, share=share) for share in (0, 0, 0, 1)]
    _, low, high, scores = report(favourites + outsiders).splitlines()
    assert low.split()[-3:] == ["25.0%", "25.0%", "4"]
    assert high.split()[-3:] == ["75.0%", "75.0%", "4"]
    assert scores.endswith("0.1875; from the score lead alone: 0.2500")
