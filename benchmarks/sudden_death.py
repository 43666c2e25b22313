"""Kill the app at random moments, and check what it finds when it comes back."""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from tqdm import trange

from game.match.match import Match
from game.match.names import default_seats
from game.profile.folders import Folders
from game.profile.library import Library
from game.profile.settings import SettingsFile
from game.profile.statistics import Statistics
from game.scenes.router import create_app


def play_for_ever(home: Path) -> None:
    """Race after race at full speed, so that most of the time goes on writing files.

    Each step is reported before it is made, and each finished game once it has been shown.
    """
    from game.scenes.play.play import PlayScene
    from game.ui.placement import SMALLEST
    from game.ui.window import Window, use_dummy_drivers

    use_dummy_drivers()
    window = Window("", SMALLEST)
    app, rng = create_app(window.stack, Folders.under(home)), Random()
    while True:
        if saved := app.profile.library.latest_unfinished():
            app.navigator.open_file(saved.path)
        else:
            app.navigator.play(
                Match.start("die-race", default_seats(["human", "human"])), is_new=True
            )
        scene = app.stack.scene
        assert isinstance(scene, PlayScene)
        while (match := scene.match).actor is not None:
            print(f"{match.record.id} {len(match.record.steps) + 1}\n", end="", flush=True)
            scene.commit([rng.choice(match.view(match.actor).moves())])
            app.settings.volume = rng.choice((0.25, 0.5))
            app.save_settings()


def check(home: Path, game_id: str, steps_begun: int) -> int:
    """How many steps back the game reopens. Raises if anything else is amiss."""
    folders = Folders.under(home)
    library = Library(folders.saves)
    record, notice = library.open(library.path_for(game_id))
    settings, statistics = (
        SettingsFile(home / "settings.json"),
        Statistics(home / "statistics.json"),
    )
    volume, counted = settings.load().volume, {result.id for result in statistics.results()}
    finished = {game.path.stem for game in library.listing() if game.summary and game.summary.over}
    assert not (notice or settings.notice or statistics.notice), "a file was damaged"
    assert volume in (0.25, 0.5), "the settings were lost"
    assert finished <= counted <= finished | {game_id}, "the statistics are wrong"
    return steps_begun - len(record.steps)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--victim", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.victim:
        play_for_ever(args.victim)
    rng, setbacks = Random(0), []
    with tempfile.TemporaryDirectory() as home:
        for _ in trange(args.kills):
            command = [sys.executable, "-m", __spec__.name, "--victim", home]
            with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as victim:
                lines = [victim.stdout.readline() for _ in range(3)]
                time.sleep(rng.uniform(0, 0.3))
                victim.kill()
                game_id, steps = [*lines, *victim.stdout][-1].split()
            setbacks.append(check(Path(home), game_id, int(steps)))
    print(f"{args.kills} kills; steps back:", {n: setbacks.count(n) for n in sorted(set(setbacks))})


if __name__ == "__main__":
    main()
