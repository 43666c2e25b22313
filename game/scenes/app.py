"""What all screens share: the player's files, the worker, and the ways between screens."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import pygame

from game.match.folders import Folders, StorageError
from game.match.match import Match
from game.match.record import BadRecord
from game.match.settings import SettingsFile
from game.match.storage import Library
from game.match.worker import Worker
from game.scenes.menu import MenuScene
from game.scenes.play import PlayScene
from game.tables.registry import TABLES
from game.ui.stage import Stage


class App:
    def __init__(
        self,
        stage: Stage,
        folders: Folders,
        set_full_screen: Callable[[bool], object] = lambda _is_on: None,
    ) -> None:
        self.stage, self.folders = stage, folders
        self.library = Library(folders.saves)
        self.worker = Worker()
        self._set_full_screen = set_full_screen
        self._settings_file = SettingsFile(folders.config / "settings.json")
        self.settings = self._settings_file.load()
        self._told: set[str] = set()
        self.warn(self._settings_file.notice)
        self.apply_settings()
        stage.on_file_dropped = self.open_file
        stage.shortcuts[pygame.K_F11] = self._toggle_full_screen

    def tick(self) -> None:
        self.worker.poll()

    def close(self) -> None:
        self.stage.start()
        self.worker.close()

    def show_menu(self) -> None:
        self.stage.start(MenuScene(self))

    def play(self, match: Match, *, is_new: bool) -> None:
        if is_new:
            self.save(match)
        self.stage.start(PlayScene(self, match, is_new=is_new))

    def open_file(self, path: Path) -> None:
        """Go to a saved game's table. A bad file leaves the screen as it is."""
        try:
            record, notice = self.library.open(path)
        except BadRecord as problem:
            self.stage.notify(f"{path.name} cannot be opened. {problem}")
            return
        self.play(Match(record), is_new=False)
        self.warn(notice)

    def save(self, match: Match) -> None:
        story, view = TABLES[match.game_id].story_for(match.seats), match.view(None)
        if summary := match.record.summary:
            scores = summary.scores if match.is_over else tuple(story.public_scores(view))
            match.record.summary = replace(summary, status=story.stage(view), scores=scores)
        self.warn(self.try_writing(lambda: self.library.save(match.record)))

    def save_settings(self) -> None:
        self.apply_settings()
        self.warn(self.try_writing(lambda: self._settings_file.save(self.settings)))

    def apply_settings(self) -> None:
        stage, settings = self.stage, self.settings
        stage.speaker.volume = settings.volume
        stage.text_size, stage.calm = settings.text_size, settings.reduced_motion
        self._set_full_screen(settings.full_screen)
        stage.refresh()

    def warn(self, notice: str) -> None:
        """Tell the player something, but never twice."""
        if notice and notice not in self._told:
            self._told.add(notice)
            self.stage.notify(notice)

    @staticmethod
    def try_writing(write: Callable[[], str | None]) -> str:
        """What the player should hear of a write that play does not depend on."""
        try:
            return write() or ""
        except StorageError as error:
            return f"{error} You can play on."

    def _toggle_full_screen(self) -> None:
        self.settings.full_screen = not self.settings.full_screen
        self.save_settings()
