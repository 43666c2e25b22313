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
from game.match.record import FACES, HUMAN, RoadStop, Seat
from game.modes.road.challenges import all_challenges, challenge_of
from game.modes.road.judging import stars_earned
from game.modes.road.store import RoadStore
from game.modes.voyage import Voyage
from game.modes.voyage_store import VoyageStore
from game.profile.folders import Folders
from game.profile.profile import Profile
from game.scenes.router import create_app

_ANNE = Seat("Anne", HUMAN, 0)
_VOLUMES = (0.25, 0.5)


def play_for_ever(home: Path) -> None:
    """Race after race at full speed, on the Road or off it, writing every file all the while.

    Each step is reported before it is made.
    """
    from game.scenes.play.play import PlayScene
    from game.ui.placement import SMALLEST
    from game.ui.window import Window, use_dummy_drivers

    use_dummy_drivers()
    window = Window("", SMALLEST)
    app, rng = create_app(window.stack, Folders.under(home)), Random()
    seats = default_seats([HUMAN, HUMAN])
    app.profile.change_players(lambda players: players.add(_ANNE.name))
    while True:
        if saved := app.profile.library.latest_unfinished():
            app.navigator.open_file(saved.path)
        elif rng.random() < 0.5:
            app.navigator.play(all_challenges()[0].start(_ANNE), is_new=True)
        else:
            app.navigator.play(Match.start("die-race", seats), is_new=True)
        scene = app.stack.scene
        assert isinstance(scene, PlayScene)
        while (match := scene.match).actor is not None:
            print(f"{match.record.id} {len(match.record.steps) + 1}\n", end="", flush=True)
            scene.commit([rng.choice(match.view(match.actor).moves())])
            app.settings.volume = rng.choice(_VOLUMES)
            app.save_settings()
            app.profile.change_players(lambda it: it.set_look(_ANNE.name, rng.randrange(FACES), 0))
            app.voyages.save(Voyage.planned(seats, ["die-race", "castle"]))


def check(home: Path, game_id: str, steps_begun: int) -> int:
    """How many steps back the game reopens. Raises if anything else is amiss."""
    notices: list[str] = []
    profile = Profile(Folders.under(home), notices.append)
    library, progress = profile.library, RoadStore(profile).progress(_ANNE.name)
    record = profile.open_match(library.path_for(game_id)).record
    counted = {result.id for result in profile.results_of(profile.players())}
    over = [game for game in library.listing() if game.summary and game.summary.over]
    ordinary = {game.id for game in over if not isinstance(game.challenge, RoadStop)}
    assert VoyageStore(profile).load(), "the voyage was lost"
    assert profile.players().find(_ANNE.name), "a player was lost"
    assert profile.settings.volume in _VOLUMES, "the settings were lost"
    assert ordinary <= counted <= ordinary | {game_id}, "the statistics are wrong"
    for match in (profile.open_match(game.path) for game in over if game.id not in ordinary):
        challenge = challenge_of(match.record)
        assert progress.met(challenge) >= {*stars_earned(challenge, match)}, "a star was lost"
    assert not notices, f"a file was damaged: {notices}"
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
