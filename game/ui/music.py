"""Streams a screen's music, which has its ambient bed mixed in.

The mixer has one stream, and a whole piece in memory would take 20 MB. So each piece has a short
opening, a spread chord over its bed, which sounds while the last piece fades and rings on into
the first bar.
"""

import logging
from pathlib import Path
from typing import Final

import pygame

from game.ui.assets import shipped

CROSSFADE_SECONDS: Final = 1.6
UNDER_SPEECH: Final = 0.25
_FALL_SECONDS: Final = 0.3
_RISE_SECONDS: Final = 1.5
"""Slow, so that the music does not surge between two sentences."""
_ENTRY_MS: Final = 60
_CUT_OPENING_MS: Final = 400


class Music:
    def __init__(self) -> None:
        self.piece = ""
        """The one that is wanted. Nothing is opened until time passes."""
        self._current = ""
        self._opening: pygame.mixer.Sound | None = None
        self._stream_due_in: float | None = None
        self._fade = 0.0
        """The stream's share of a crossfade."""
        self._presence = 1.0
        """Falls under speech, and to nothing in the background."""
        self._is_paused = False

    def advance(self, seconds: float, gain: float, presence: float) -> None:
        """`gain` applies at once, and `presence` is eased to. The device has to be open."""
        lowest = self._presence - seconds / _FALL_SECONDS
        self._presence = min(max(presence, lowest), self._presence + seconds / _RISE_SECONDS)
        gain *= self._presence
        self._set_paused(not gain)
        if gain:
            self._crossfade(seconds)
        elif self.piece != self._current:
            self._fade = 0.0  # The old piece must not come back with the volume.
        pygame.mixer.music.set_volume(gain * self._fade)
        if self._opening:
            self._opening.set_volume(gain)

    def forget_device(self) -> None:
        """The piece begins again on the next one."""
        self._current, self._opening, self._stream_due_in = "", None, None
        self._fade, self._is_paused = 0.0, False

    def _set_paused(self, is_paused: bool) -> None:
        """A paused stream is not decoded, so silence costs nothing."""
        if is_paused != self._is_paused:
            self._is_paused = is_paused
            (pygame.mixer.music.pause if is_paused else pygame.mixer.music.unpause)()

    def _crossfade(self, seconds: float) -> None:
        if self.piece != self._current:
            self._current, self._stream_due_in = self.piece, CROSSFADE_SECONDS
            self._play_opening()
        elif self._stream_due_in is not None:
            self._fade = max(0.0, self._fade - seconds / CROSSFADE_SECONDS)
            self._stream_due_in -= seconds
            if self._stream_due_in <= 0:
                self._stream_due_in, self._fade = None, 1.0
                self._start_stream()
        elif self._opening and not self._opening.get_num_channels():
            self._opening = None

    def _play_opening(self) -> None:
        if self._opening:
            self._opening.fadeout(_CUT_OPENING_MS)
            self._opening = None
        if not self._current:
            return
        try:
            self._opening = pygame.mixer.Sound(_file(f"{self._current}.opening"))
        except (pygame.error, OSError) as error:
            logging.warning("Music could not be played: %s", error)
        else:
            self._opening.play()

    def _start_stream(self) -> None:
        pygame.mixer.music.stop()
        if not self._current:
            return
        try:
            pygame.mixer.music.load(_file(self._current))
            pygame.mixer.music.play(loops=-1, fade_ms=_ENTRY_MS)
        except (pygame.error, OSError) as error:
            logging.warning("Music could not be played: %s", error)


def _file(name: str) -> Path:
    return shipped("sounds") / "baked" / "music" / f"{name}.ogg"
