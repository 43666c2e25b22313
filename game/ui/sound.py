"""Sound effects. Without a sound device the game is simply silent."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pygame

from game.ui.assets import shipped


class Speaker:
    def __init__(self) -> None:
        self.volume = 1.0
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._unloaded: list[str] = []
        self._is_muted = False

    def switch_on(self) -> None:
        try:
            pygame.mixer.init(buffer=1024)
            pygame.mixer.set_num_channels(16)
        except (pygame.error, NotImplementedError) as error:
            logging.info("Playing without sound: %s", error)
        else:
            self._unloaded = list(_files())

    def load_one(self) -> None:
        """Preload one sound, since converting it for the device takes a good part of a frame."""
        if self._unloaded and pygame.mixer.get_init():
            self._load(self._unloaded.pop())

    def play(self, name: str, loudness: float = 1.0) -> None:
        if name not in _files():
            raise LookupError(f"there is no sound called {name!r}")
        if self._is_muted or not self.volume or not pygame.mixer.get_init():
            return
        sound = self._load(name)
        # Squared, so that the slider's middle sounds like the middle.
        sound.set_volume(self.volume**2 * loudness)
        sound.play()

    @contextmanager
    def hushed(self) -> Iterator[None]:
        """For skipping an animation, whose sounds would all come at once."""
        was_muted, self._is_muted = self._is_muted, True
        try:
            yield
        finally:
            self._is_muted = was_muted

    def _load(self, name: str) -> pygame.mixer.Sound:
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(_files()[name])
        return self._sounds[name]


@cache
def _files() -> dict[str, Path]:
    return {path.stem: path for path in (shipped("sounds") / "baked").glob("*.wav")}
