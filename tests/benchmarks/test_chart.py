"""The strength chart shows the arena's result files, and only those."""

from dataclasses import asdict

import pytest

from benchmarks.arena import duel
from benchmarks.running import Setup, write_json

pytest.importorskip("matplotlib", reason="it is in the optional benchmarks group")

from benchmarks.chart import draw, read_results


def test_the_chart_has_a_point_for_each_arena_result(tmp_path):
    result = duel(Setup.of("die-race", 3), "scripted", "random", 6, progress=False)
    write_json(tmp_path / "die-race" / "scripted-random.json", asdict(result))
    write_json(tmp_path / "die-race" / "thresholds.json", [{"threshold": 1}])
    assert read_results(tmp_path) == [result]
    (panel,) = draw([result]).axes
    assert [line.get_xdata()[0] for line in panel.lines] == [result.wins.share, 1 / 3]
