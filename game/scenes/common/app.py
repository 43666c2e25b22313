"""What every screen is given: the player's files, the worker, the voice and the navigator."""

from collections.abc import Callable

from game.modes.road.store import RoadStore
from game.modes.voyage_store import VoyageStore
from game.profile.folders import Folders
from game.profile.profile import Profile
from game.profile.settings import Settings
from game.scenes.common.narrator import Narrator
from game.scenes.common.navigator import Navigator
from game.text.languages import LanguageWishes, current_language, use_language
from game.thinking.worker import Worker
from game.ui.scene_stack import SceneStack


class App:
    def __init__(
        self,
        stack: SceneStack,
        folders: Folders,
        make_navigator: Callable[["App"], Navigator],
        set_full_screen: Callable[[bool], object],
        language_wishes: LanguageWishes,
    ) -> None:
        self.stack, self.language_wishes = stack, language_wishes
        self._use_language(language_wishes.choice(""))  # For what is said of unreadable settings.
        self.on_files_changed: Callable[[], object] = lambda: None
        """Called when saving fails, or works again."""
        self.profile = Profile(folders, self._notify_of_files)
        self.voyages = VoyageStore(self.profile)
        self.road = RoadStore(self.profile)
        self.worker = Worker()
        self.narrator = Narrator(stack)
        self.navigator = make_navigator(self)
        self._set_full_screen = set_full_screen
        self._apply_settings()

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    def tick(self) -> None:
        self.profile.pending_writes.poll()
        self.worker.poll()
        self.narrator.poll()
        self.stack.speaker.is_under_speech = self.narrator.voice.is_speaking

    def close(self) -> None:
        self.stack.start()
        self.worker.close()
        self.narrator.voice.close()

    def save_settings(self) -> None:
        """Put the settings into effect, and write them."""
        self._apply_settings()
        self.profile.save_settings()

    def toggle_setting(self, name: str) -> None:
        setattr(self.settings, name, not getattr(self.settings, name))
        self.save_settings()

    def _apply_settings(self) -> None:
        stack, settings = self.stack, self.settings
        stack.speaker.volume = settings.volume
        stack.speaker.music_volume = settings.music_volume
        stack.speaker.plays_in_background = settings.background_sound
        stack.text_size, stack.reduced_motion = settings.text_size, settings.reduced_motion
        self._use_language(self.language_wishes.choice(settings.language))
        self.narrator.is_on, self.narrator.voice.language = settings.speech, current_language()
        if not settings.speech:
            self.narrator.voice.release()
        self._set_full_screen(settings.full_screen)
        stack.refresh()

    def _use_language(self, code: str) -> None:
        if code != current_language():
            use_language(code)
            self.stack.reword()

    def _notify_of_files(self, notice: str) -> None:
        self.stack.notify(notice)
        self.on_files_changed()
