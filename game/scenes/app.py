"""What all screens share: the player's files, the worker, and the ways between screens."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

import pygame

from game.match.match import Match
from game.match.record import BadRecord
from game.modes.voyage import Voyage, VoyageFile
from game.profile.folders import Folders
from game.profile.library import Library
from game.profile.pending_writes import PendingWrites
from game.profile.settings import SettingsFile
from game.profile.statistics import Career, Statistics
from game.scenes.common.narrator import Narrator
from game.scenes.menu.about import ControlsScene
from game.scenes.menu.menu import MenuScene
from game.scenes.play.play import PlayScene
from game.scenes.results.achievements import Earned, feats_of
from game.tables.registry import TABLES
from game.thinking.processes import return_free_memory
from game.thinking.worker import Worker
from game.ui.scene_stack import SceneStack


class App:
    def __init__(
        self,
        stack: SceneStack,
        folders: Folders,
        set_full_screen: Callable[[bool], object] = lambda _is_on: None,
    ) -> None:
        self.stack, self.folders = stack, folders
        self.library = Library(folders.saves)
        self.statistics = Statistics(folders.data / "statistics.json")
        self.voyages = VoyageFile(folders.data / "voyage.json")
        self.pending_writes = PendingWrites(self._tell_of_saving)
        self.worker = Worker()
        self.narrator = Narrator(stack)
        self.today: Callable[[], date] = date.today
        self._set_full_screen = set_full_screen
        self._settings_file = SettingsFile(folders.config / "settings.json")
        self.settings = self._settings_file.load()
        self._told: set[str] = set()
        self.warn(self._settings_file.notice)
        self.apply_settings()
        stack.on_file_dropped = self.open_file
        stack.shortcuts = {
            pygame.K_F1: self.show_controls,
            pygame.K_F2: self.narrator.read_screen,
            pygame.K_F3: self.narrator.read_focus,
            pygame.K_F4: self.narrator.toggle_secrets,
            pygame.K_F5: partial(self._toggle, "speech"),
            pygame.K_F11: partial(self._toggle, "full_screen"),
        }

    @property
    def unsaved_matches(self) -> list[Match]:
        return [subject for subject in self.pending_writes.problems if isinstance(subject, Match)]

    @property
    def saving_problem(self) -> str:
        """Why closing now would lose more than settings; normally empty."""
        problems = self.pending_writes.problems
        return next((problems[each] for each in problems if each is not self._settings_file), "")

    def tick(self) -> None:
        self.pending_writes.poll()
        self.worker.poll()
        self.narrator.poll()

    def close(self) -> None:
        self.stack.start()
        self.worker.close()
        self.narrator.voice.hush()

    def show_menu(self) -> None:
        self.stack.start(MenuScene(self))

    def show_controls(self) -> None:
        if isinstance(self.stack.scene, ControlsScene):
            self.stack.pop()
        else:
            self.stack.push(ControlsScene(self))

    def play(self, match: Match, *, is_new: bool) -> None:
        if is_new:
            self.save(match)
        self.stack.start(PlayScene(self, match, is_new=is_new))
        return_free_memory()

    def open_file(self, path: Path) -> None:
        """Go to a saved game's table. A bad file leaves the screen as it is."""
        try:
            record, notice = self.library.open(path)
        except BadRecord as problem:
            self.stack.notify(f"{path.name} cannot be opened. {problem}")
            return
        self.play(self._unsaved(record.id) or Match(record), is_new=False)
        self.warn(notice)

    def has_game(self, game_id: str) -> bool:
        return bool(self._unsaved(game_id)) or self.library.has(game_id)

    def resume(self, game_id: str) -> None:
        if match := self._unsaved(game_id):
            self.play(match, is_new=False)
        else:
            self.open_file(self.library.path_for(game_id))

    def save(self, match: Match) -> None:
        story, view = TABLES[match.game_id].story_for(match.record), match.view(None)
        if summary := match.record.summary:
            scores = summary.scores if match.is_over else tuple(story.public_scores(view))
            match.record.summary = replace(
                summary, status=story.progress_label(view), scores=scores
            )
        self.pending_writes.write(match, partial(self.library.save, match.record))

    def count(self, match: Match) -> list[Earned]:
        """Enter a finished game in the statistics, and return the achievements that are new."""
        if match.record.practice:
            return []
        feats, results = feats_of(match), self.statistics.results()
        ids = {seat: [feat.id for feat in own] for seat, own in feats.items()}
        count = partial(self.statistics.count, match, ids, self.today())
        self.pending_writes.write((self.statistics, match), count)
        self.warn(self.statistics.notice)
        earned = []
        for seat, own in feats.items():
            name = match.seats[seat].name
            known = Career(results, name).feats
            earned += [Earned(name, feat) for feat in own if (match.game_id, feat.id) not in known]
        return earned

    def voyage_of(self, match: Match) -> Voyage | None:
        """The voyage that a finished game is a leg of, with the game's points entered."""
        voyage = self.voyages.load()
        if voyage is None or not voyage.leg_of(match):
            return None
        if voyage.score(match):
            self.save_voyage(voyage)
        return voyage

    def save_voyage(self, voyage: Voyage) -> None:
        self.pending_writes.write(self.voyages, partial(self.voyages.save, voyage))

    def save_settings(self) -> None:
        self.apply_settings()
        self.pending_writes.write(
            self._settings_file, partial(self._settings_file.save, self.settings)
        )

    def apply_settings(self) -> None:
        stack, settings = self.stack, self.settings
        stack.speaker.volume = settings.volume
        stack.text_size, stack.reduced_motion = settings.text_size, settings.reduced_motion
        self.narrator.is_on = settings.speech
        if not settings.speech:
            self.narrator.voice.hush()
        self._set_full_screen(settings.full_screen)
        stack.refresh()

    def warn(self, notice: str) -> None:
        """Tell the player something, but never twice."""
        if notice and notice not in self._told:
            self._told.add(notice)
            self.stack.notify(notice)

    def _tell_of_saving(self, notice: str) -> None:
        self.stack.notify(notice)
        if self.stack.scenes and isinstance(self.stack.scene, MenuScene):
            self.stack.scene.enter()  # There may now be a game to continue.

    def _unsaved(self, game_id: str) -> Match | None:
        return next((match for match in self.unsaved_matches if match.record.id == game_id), None)

    def _toggle(self, setting: str) -> None:
        setattr(self.settings, setting, not getattr(self.settings, setting))
        self.save_settings()
