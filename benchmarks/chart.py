"""Draw the strength chart from the arena's result files."""

import argparse
import json
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Final

import msgspec
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from benchmarks.arena import ISMCTS, SCRIPTED, Result
from game.ai.core import LEVELS, RANDOM
from game.rules import GAMES

ROOT: Final = Path(__file__).parent.parent
RESULTS: Final = ROOT / "benchmarks" / "results"
CHART: Final = ROOT / "docs" / "opponents" / "strength.png"

_ORDER: Final = (ISMCTS, SCRIPTED, *reversed(LEVELS), RANDOM)
_INK: Final = "#1f4e79"
_ROW_INCHES: Final = 0.24
_TITLE_ROWS: Final = 2


def read_results(folder: Path) -> list[Result]:
    """The arena's results in the chart's order. Other benchmarks' files are passed over."""
    contents = (json.loads(path.read_text("utf-8")) for path in sorted(folder.glob("*/*.json")))
    results = [msgspec.convert(data, Result) for data in contents if _is_from_arena(data)]
    return sorted((each for each in results if each.first.name in _ORDER), key=_place)


def draw(results: Sequence[Result]) -> Figure:
    games = [list(rows) for _, rows in groupby(results, lambda result: result.setup.game)]
    heights = [len(rows) for rows in games]
    inches = _ROW_INCHES * (sum(heights) + _TITLE_ROWS * (len(games) + 1))
    figure = Figure(figsize=(9, inches), layout="constrained")
    panels = figure.subplots(len(games), sharex=True, squeeze=False, height_ratios=heights)[:, 0]
    for panel, rows in zip(panels, games, strict=True):
        _draw_game(panel, rows)
    panels[-1].set_xlabel("First player's share of the wins, with 95% interval; | is a fair share")
    return figure


def _is_from_arena(data: object) -> bool:
    return isinstance(data, dict) and {"setup", "wins", "first", "second"} <= data.keys()


def _place(result: Result) -> tuple:
    setup, first, second = result.setup, result.first.name, result.second.name
    pairing = first == SCRIPTED, _ORDER.index(first), _ORDER.index(second)
    return list(GAMES).index(setup.game), setup.players, setup.options, pairing


def _draw_game(panel: Axes, results: Sequence[Result]) -> None:
    rows = range(len(results))
    shares, lows, highs = zip(
        *((r.wins.share, r.wins.low, r.wins.high) for r in results), strict=True
    )
    panel.hlines(rows, lows, highs, _INK, linewidth=2)
    panel.plot(shares, rows, "o", color=_INK, markersize=5, clip_on=False)
    panel.plot([1 / result.setup.players for result in results], rows, "|", color="grey", ms=12)
    panel.set_yticks(rows, [_label(result) for result in results])
    panel.secondary_yaxis("right").set_yticks(
        rows, [f"{result.wins.share:.1%} of {result.games:,}" for result in results]
    )
    panel.set(xlim=(0, 1), ylim=(len(results) - 0.5, -0.5))
    panel.set_title(results[0].setup.game, loc="left", fontweight="bold")
    panel.xaxis.set_major_formatter(PercentFormatter(1))
    panel.grid(alpha=0.25)


def _label(result: Result) -> str:
    parts = [f"{result.first.name} v {result.second.name}", f"{result.setup.players} seats"]
    effort = [f"effort {result.effort:g}"] if result.effort != 1 else []
    return ", ".join([*parts, result.setup.rules_label, *effort])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=Path, default=RESULTS, help="has a folder for each game")
    parser.add_argument("--out", type=Path, default=CHART)
    args = parser.parse_args()
    if not (results := read_results(args.results)):
        parser.error(f"there are no arena results in {args.results}")
    args.out.parent.mkdir(parents=True, exist_ok=True)
    draw(results).savefig(args.out, dpi=110)
    print(f"Drew {len(results)} results in {args.out}")


if __name__ == "__main__":
    main()
