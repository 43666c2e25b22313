"""Drawing a saved game's table at rest, with no display."""

from copy import deepcopy
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from pygame import Surface

from game.match.match import Match
from game.profile.folders import Folders
from game.scenes.common.app import App
from game.scenes.play.play import PlayScene
from game.scenes.router import create_app
from game.text.languages import LanguageWishes
from game.ui.scene_stack import SceneStack


def save_screenshot(
    match: Match,
    out: Path,
    move: int | None,
    seat: int | None,
    size: tuple[int, int],
    language: str = "",
) -> None:
    record = deepcopy(match.record)
    record.cut_to(len(record.moves) if move is None else move)
    match = Match(record)
    # An empty home, so that the player's own settings play no part.
    with TemporaryDirectory() as home:
        stack, wishes = SceneStack(Surface(size)), LanguageWishes(argument=language)
        app = create_app(stack, Folders.under(Path(home)), language_wishes=wishes)
        picture = draw_at_rest(app, match, seat)
    with out.open("wb") as file:
        pygame.image.save(picture, file, "picture.png")


def draw_at_rest(app: App, match: Match, seat: int | None) -> Surface:
    scene = PlayScene(app, match, is_new=False)
    if seat is None:
        app.stack.start(scene)
    else:
        scene.look_as(seat)
        app.stack.scenes = [scene]
    app.stack.draw_settled()
    return app.stack.canvas.surface
