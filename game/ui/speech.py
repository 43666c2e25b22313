"""Reading aloud, on a thread of its own. On a system without speech, nothing happens."""

import logging
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from queue import SimpleQueue
from threading import Event, Thread
from typing import Final

from game.text import tr_in
from game.text.direction import without_isolates
from game.ui.synthesisers import Synthesiser, open_synthesiser

_MOST_WAITING: Final = 12
_LETTERS_A_SECOND: Final = 15
"""A usual pace, for guessing at a screen reader that does not tell when it has finished."""
_SLOWEST_LETTERS_A_SECOND: Final = 2
"""After this, a synthesiser that never reports the end is no longer waited for."""
_START_SECONDS: Final = 0.25
"""A voice may deny that it speaks while it is still starting to."""
_CHECK_SECONDS: Final = 0.02
_RETRY_SECONDS: Final = 5.0
_CLOSE_SECONDS: Final = 0.5


class Voice:
    """No call waits for the synthesiser, and none is loaded until there is something to say."""

    def __init__(self) -> None:
        self.language = "en"
        """The code of the language that the texts are in, such as "de" or "zh_CN"."""
        self._waiting: deque[str] = deque(maxlen=_MOST_WAITING)
        self._thread: _SpeechThread | None = None
        self._current: _Utterance | None = None

    @property
    def is_speaking(self) -> bool:
        """Whether something is being said, or waits to be. It is cheap to ask in every frame."""
        is_guessed = self._thread is not None and time.monotonic() < self._thread.guessed_end
        return bool(self._waiting) or self._is_busy or is_guessed

    @property
    def is_missing(self) -> bool:
        """Whether the last try found neither a screen reader nor a voice."""
        return self._thread is not None and self._thread.is_missing

    def say(self, text: str) -> None:
        """Speak after whatever is still being said."""
        self._waiting.append(text)

    def stop(self) -> None:
        """Stop in mid-word, and forget what was waiting."""
        self._waiting.clear()
        if self._thread and self._current:
            self._current.is_cancelled.set()
            self._current = None
            self._thread.requests.put(_STOP)

    def poll(self) -> None:
        if not self._waiting or self._is_busy:
            return
        if text := _pronounceable(self._waiting.popleft()):
            self._thread = self._thread or _SpeechThread()
            self._current = _Utterance(text, self.language)
            self._thread.requests.put(self._current)

    def release(self) -> None:
        """Let go of the synthesiser. The next text looks afresh for a screen reader."""
        self.stop()
        if self._thread:
            self._thread.requests.put(None)
            self._thread = None

    def close(self) -> None:
        """`release`, and wait a moment, since a screen reader would speak on after the app."""
        thread = self._thread
        self.release()
        if thread:
            thread.join(_CLOSE_SECONDS)

    @property
    def _is_busy(self) -> bool:
        return self._current is not None and not self._current.is_done


@dataclass(slots=True)
class _Utterance:
    text: str
    language: str
    is_cancelled: Event = field(default_factory=Event)
    is_done: bool = False


_STOP: Final = _Utterance("", "")


class _SpeechThread(Thread):
    """Owns the synthesiser, which can take seconds to open and may fail at any time."""

    def __init__(self) -> None:
        super().__init__(name="speech", daemon=True)
        self.requests: SimpleQueue[_Utterance | None] = SimpleQueue()
        self.is_missing = False
        self.guessed_end = 0.0
        self._synthesiser: Synthesiser | None = None
        self._language = ""
        self._next_try = 0.0
        self.start()

    def run(self) -> None:
        while request := self.requests.get():
            if request is _STOP:
                self._silence()
            else:
                self._say(request)
                request.is_done = True
        self._close()

    def _say(self, utterance: _Utterance) -> None:
        # If the screen reader was quit or the server restarted, a second try finds what is there.
        for _ in range(2):
            if not (synthesiser := self._open()):
                return
            try:
                self._speak_through(synthesiser, utterance)
                return
            except Exception as error:
                logging.warning("Speech failed: %s", error)
                self._close()
        self._give_up_for_now()

    def _speak_through(self, synthesiser: Synthesiser, utterance: _Utterance) -> None:
        if utterance.language != self._language:
            self._language = utterance.language
            with suppress(Exception):  # The wrong accent is better than silence.
                synthesiser.set_language(utterance.language)
        if utterance.is_cancelled.is_set():
            return
        synthesiser.speak(utterance.text)
        self.is_missing = False
        now, letters = time.monotonic(), len(utterance.text)
        if synthesiser.is_speaking() is None:
            self.guessed_end = max(now, self.guessed_end) + letters / _LETTERS_A_SECOND
            return
        # Some voices drop a sentence for the next one, so each is waited for.
        deadline = now + _RETRY_SECONDS + letters / _SLOWEST_LETTERS_A_SECOND
        utterance.is_cancelled.wait(_START_SECONDS)
        while synthesiser.is_speaking() and time.monotonic() < deadline:
            if utterance.is_cancelled.wait(_CHECK_SECONDS):
                return

    def _silence(self) -> None:
        self.guessed_end = 0.0
        if self._synthesiser:
            with suppress(Exception):  # Some call it an error that there is nothing to stop.
                self._synthesiser.stop()

    def _open(self) -> Synthesiser | None:
        if not self._synthesiser and time.monotonic() >= self._next_try:
            try:
                self._synthesiser, self._language = open_synthesiser(), ""
            except Exception as error:
                if not self.is_missing:
                    logging.warning("No speech was found: %s", error)
                self._give_up_for_now()
        return self._synthesiser

    def _give_up_for_now(self) -> None:
        self.is_missing, self._next_try = True, time.monotonic() + _RETRY_SECONDS

    def _close(self) -> None:
        if self._synthesiser:
            with suppress(Exception):
                self._synthesiser.close()
        self._synthesiser = None


def _pronounceable(text: str) -> str:
    signs = {
        "×": tr_in("the sign ×, read aloud", "times"),
        "−": tr_in("the sign −, read aloud", "minus"),
        "÷": tr_in("the sign ÷, read aloud", "over"),
    }
    replacements = {sign: f" {word} " for sign, word in signs.items()} | {"·": ",", "\n": ". "}
    # Brackets would be taken for a synthesiser's own markup, and a NUL for the end.
    table = str.maketrans(replacements | dict.fromkeys("[]<>\0", " "))
    return without_isolates(text).translate(table).encode(errors="ignore").decode().strip()
