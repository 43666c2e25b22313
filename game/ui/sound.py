"""Sound effects. Without a sound device the game is simply silent."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from game.ui.assets import shipped


class Speaker:
    def __init__(self) -> None:
        self.volume = 1.0
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._is_hushed = False

    def switch_on(self) -> None:
        try:
            pygame.mixer.init(buffer=1024)
            pygame.mixer.set_num_channels(16)
        except (pygame.error, NotImplementedError) as error:
            logging.info("Playing without sound: %s", error)

    def play(self, name: str, loudness: float = 1.0) -> None:
        path = shipped("sounds") / "baked" / f"{name}.wav"
        if not path.is_file():
            raise LookupError(f"there is no sound called {name!r}")
        if self._is_hushed or not self.volume or not pygame.mixer.get_init():
            return
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(path)
        # Squared, so that the slider's middle sounds like the middle.
        self._sounds[name].set_volume(self.volume**2 * loudness)
        self._sounds[name].play()

    @contextmanager
    def hushed(self) -> Iterator[None]:
        """For skipping an animation, whose sounds would all come at once."""
        was_hushed, self._is_hushed = self._is_hushed, True
        try:
            yield
        finally:
            self._is_hushed = was_hushed
