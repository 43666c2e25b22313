"""Joins the screens: the one module that knows them all.

Each is imported when it is first opened, since importing is most of the time to the menu.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

import pygame

from game.match.match import Match
from game.match.record import BadRecord
from game.modes.road.challenges import Challenge, challenge_of
from game.profile.folders import Folders
from game.rules.core import Viewer
from game.rules.options import Options
from game.scenes.common.app import App
from game.scenes.menu.menu import MenuScene
from game.text import joined, tr
from game.text.languages import LanguageWishes
from game.thinking.processes import return_free_memory
from game.ui.buttons import Action
from game.ui.scene_stack import SceneStack


def create_app(
    stack: SceneStack,
    folders: Folders,
    set_full_screen: Callable[[bool], object] = lambda _is_on: None,
    language_wishes: LanguageWishes | None = None,
) -> App:
    app = App(stack, folders, Router, set_full_screen, language_wishes or LanguageWishes())
    stack.on_file_dropped = app.navigator.open_file
    stack.shortcuts = {
        pygame.K_F1: app.navigator.toggle_controls,
        pygame.K_F2: app.narrator.read_screen,
        pygame.K_F3: app.narrator.read_focus,
        pygame.K_F4: app.narrator.toggle_secrets,
        pygame.K_F5: partial(app.toggle_setting, "speech"),
        pygame.K_F11: partial(app.toggle_setting, "full_screen"),
    }
    return app


class Router:
    """The app's `Navigator`."""

    def __init__(self, app: App) -> None:
        self._app, self._stack = app, app.stack
        app.on_files_changed = self._refresh_menu

    def show_menu(self) -> None:
        self._stack.start(MenuScene(self._app))
        return_free_memory()

    def show_setup(self, game_id: str) -> None:
        from game.scenes.setup.setup import SetupScene

        self._stack.push(SetupScene(self._app, game_id))

    def show_rules(self, game_id: str, options: Options, players: int | None = None) -> None:
        from game.scenes.rulebook.rulebook import RulebookScene

        self._stack.push(RulebookScene(self._app, game_id, options, players))

    def show_summary(
        self, game_id: str, options: Options, players: int, note: str, actions: list[Action]
    ) -> None:
        from game.scenes.rulebook.summary import SummaryScene

        self._stack.push(SummaryScene(self._app, game_id, options, players, note, actions))

    def show_saved_games(self) -> None:
        from game.scenes.menu.saved_games import SavedGamesScene

        self._stack.push(SavedGamesScene(self._app))

    def show_statistics(self) -> None:
        from game.scenes.players.statistics import StatisticsScene

        self._stack.push(StatisticsScene(self._app))

    def show_daily(self) -> None:
        from game.scenes.campaign.daily import DailyScene

        self._stack.push(DailyScene(self._app))

    def show_voyage(self) -> None:
        from game.scenes.campaign.voyage import voyage_scene

        self._stack.start(MenuScene(self._app), voyage_scene(self._app))

    def show_road(self, name: str = "", stop: Challenge | None = None) -> None:
        from game.scenes.campaign.road import RoadScene

        self._stack.start(MenuScene(self._app), RoadScene(self._app, name, stop))

    def show_settings(self) -> None:
        from game.scenes.menu.settings import SettingsScene

        self._stack.push(SettingsScene(self._app))

    def show_credits(self) -> None:
        from game.scenes.menu.credits import CreditsScene

        self._stack.push(CreditsScene(self._app))

    def toggle_controls(self) -> None:
        from game.scenes.menu.controls_help import ControlsScene

        if isinstance(self._stack.scene, ControlsScene):
            self._stack.pop()
        else:
            self._stack.push(ControlsScene(self._app))

    def start_lesson(self, game_id: str, way_back: Action | None = None) -> None:
        from game.scenes.play.lesson import LessonScene

        settings = self._app.settings
        if game_id not in settings.lessons_offered:
            settings.lessons_offered.append(game_id)
        settings.last_game = game_id
        self._app.save_settings()
        self._stack.start(LessonScene(self._app, game_id, way_back))

    def play(self, match: Match, *, is_new: bool) -> None:
        from game.scenes.play.play import PlayScene
        from game.scenes.play.road_attempt import RoadAttemptScene

        if challenge := challenge_of(match.record):
            scene: PlayScene = RoadAttemptScene(self._app, match, challenge, is_new=is_new)
        else:
            scene = PlayScene(self._app, match, is_new=is_new)
        if is_new:
            scene.loop.save()
        self._stack.start(scene)
        return_free_memory()

    def open_file(self, path: Path) -> None:
        try:
            match = self._app.profile.open_match(path)
        except BadRecord as problem:
            refusal = tr("{file} cannot be opened.", file=path.name)
            self._stack.notify(str(joined([refusal, str(problem)])))
        else:
            self.play(match, is_new=False)

    def resume(self, match_id: str) -> None:
        profile = self._app.profile
        if match := profile.unsaved_match(match_id):
            self.play(match, is_new=False)
        else:
            self.open_file(profile.library.path_for(match_id))

    def show_log(self, match: Match, viewer: Viewer, stop: int | None = None) -> None:
        from game.scenes.play.log import LogScene

        self._stack.push(LogScene(self._app, match, viewer, stop))

    def show_results(self, match: Match, earned: Mapping[str, Sequence[int]]) -> None:
        from game.scenes.results.results import ResultsScene

        self._stack.push(ResultsScene(self._app, match, earned))
        return_free_memory()

    def _refresh_menu(self) -> None:
        """There may now be a game to continue."""
        if self._stack.scenes and isinstance(self._stack.scene, MenuScene):
            self._stack.scene.enter()
