"""Takes the README's pictures from the real screens: `python -m docs.screenshots.retake`."""

import tempfile
from dataclasses import replace
from pathlib import Path

import pygame
from PIL import Image

from game.ai import choose
from game.driver.robot import Robot
from game.match.match import Match
from game.match.names import default_seats
from game.modes.road.challenges import islands
from game.rules import GAMES
from tests.driving import running, sit

FOLDER = Path(__file__).parent
_FRAMES_A_SECOND = 12
_STILLS = {
    "die-race": (["rusty", "barnacle"], 9, 17),
    "booty": (["mad-meg"], 5, 5),
    "castle": (["dame-ledger"], 9, 28),
    "corsairs": (["vesper", "pip"], 5, 7),
    "clip": (["flash", "vesper", "the-admiral"], 5, 3),
}
"""The rivals, the seed, and how many steps the player has made."""


def _match(game: str, rivals: list[str], seed: int, steps: int) -> Match:
    anne, *others = default_seats(["human", *(f"hard:{rogue}" for rogue in rivals)])
    seats = [replace(anne, saved_name="Anne"), *others]
    match = Match.start(game, seats, GAMES[game].recommended_options, seed)
    while steps > 0 or match.actor != 0:
        steps -= match.actor == 0
        match.step(choose(match.view(match.actor), "hard", match.decision_seed()))
    return match


def _picture(robot: Robot, width: int) -> Image.Image:
    surface = robot.stack.canvas.surface
    picture = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    return picture.resize((width, width * 9 // 16), Image.Resampling.LANCZOS)


def _save_still(robot: Robot, name: str) -> None:
    if robot.stack.scene.focus.find("rule-tip"):
        robot.press("rule-tip")
        robot.stack.scene.focus.point_at(None)
    robot.stack.draw_settled()
    _picture(robot, 1280).save(FOLDER / f"{name}.webp", quality=85)


def _save_capture(robot: Robot) -> None:
    """A round of Corsairs, at the default speed."""
    match = _match("corsairs", ["mad-meg", "rusty"], 11, 0)
    scene, frames = sit(robot, match), []
    own_steps = [["sail 5,3", "sail 6,2", "walk 6,1"], ["dig"], ["end"]]
    waited = 0
    while own_steps or waited < 2 * _FRAMES_A_SECOND:
        waited = waited + 1 if scene.is_choosing else 0
        if own_steps and waited > 0.8 * _FRAMES_A_SECOND:
            scene.commit(own_steps.pop(0))
        robot.wait(1 / _FRAMES_A_SECOND)
        frames.append(_picture(robot, 960))
    first, *rest = frames
    duration = 1000 // _FRAMES_A_SECOND
    first.save(
        FOLDER / "play.webp", save_all=True, append_images=rest, duration=duration, quality=55
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as home, running(Path(home), size=(1920, 1080)) as robot:
        for game, (rivals, seed, steps) in _STILLS.items():
            sit(robot, _match(game, rivals, seed, steps))
            _save_still(robot, game)
        robot.app.profile.change_players(lambda players: players.add("Anne"))
        robot.app.navigator.show_road("Anne", islands()["booty"][0])
        _save_still(robot, "road")
        _save_capture(robot)


if __name__ == "__main__":
    main()
