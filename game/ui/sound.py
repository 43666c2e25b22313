"""Sound effects and music. Without a sound device the game is silent, until one appears."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Final

import pygame

from game.ui.assets import shipped
from game.ui.music import UNDER_SPEECH, Music

_RETRY_SECONDS: Final = 3.0


class Speaker:
    def __init__(self) -> None:
        self.volume = 1.0
        self.music_volume = 1.0
        """A share of `volume`."""
        self.plays_in_background = False
        self.is_in_background = False
        self.is_under_speech = False
        self.music = Music()
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._unloaded: list[str] = []
        self._is_muted = False
        self._retry_in: float | None = None
        """The time until a missing device is looked for again. None if none is missed."""
        self._has_missed_a_sound = False

    def open_devices(self) -> None:
        try:
            pygame.mixer.init(buffer=1024)
            pygame.mixer.set_num_channels(16)
        except (pygame.error, NotImplementedError) as error:
            if self._retry_in is None:
                logging.info("Playing without sound: %s", error)
            self._retry_in, self._has_missed_a_sound = _RETRY_SECONDS, False
        else:
            self._retry_in, self._unloaded = None, list(_files())

    def close_device(self) -> None:
        """A device has gone, perhaps ours. The next idle frame opens whichever is left."""
        self._sounds.clear()
        self.music.forget_device()
        pygame.mixer.quit()
        self._retry_in, self._has_missed_a_sound = 0.0, True

    def advance(self, seconds: float) -> None:
        if self._retry_in:
            self._retry_in = max(0.0, self._retry_in - seconds)

    def advance_music(self, seconds: float) -> None:
        """Only the real loop calls this, so screenshots and tests never open a piece."""
        if pygame.mixer.get_init():
            presence = 0.0 if self._is_hushed else UNDER_SPEECH if self.is_under_speech else 1.0
            self.music.advance(seconds, (self.volume * self.music_volume) ** 2, presence)

    def use_idle_frame(self) -> None:
        """Look for a missing device, or preload one sound. Either can take most of a frame."""
        if self._retry_in == 0 and self._has_missed_a_sound:
            self.open_devices()
        elif self._unloaded and pygame.mixer.get_init():
            self._load(self._unloaded.pop())

    def play(self, name: str, loudness: float = 1.0) -> None:
        if name not in _files():
            raise LookupError(f"there is no sound called {name!r}")
        if self._is_muted or self._is_hushed or not self.volume:
            return
        if not pygame.mixer.get_init():
            self._has_missed_a_sound = True
            return
        sound = self._load(name)
        # Squared, so that the slider's middle sounds like the middle.
        sound.set_volume(self.volume**2 * loudness)
        sound.play()

    @contextmanager
    def muted(self) -> Iterator[None]:
        """For skipping an animation, whose sounds would all come at once."""
        was_muted, self._is_muted = self._is_muted, True
        try:
            yield
        finally:
            self._is_muted = was_muted

    @property
    def _is_hushed(self) -> bool:
        return self.is_in_background and not self.plays_in_background

    def _load(self, name: str) -> pygame.mixer.Sound:
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(_files()[name])
        return self._sounds[name]


@cache
def _files() -> dict[str, Path]:
    return {path.stem: path for path in (shipped("sounds") / "baked").glob("*.wav")}
