"""What does the speaking: the player's screen reader, or else one of the system's voices."""

import ctypes
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Final, Protocol

if TYPE_CHECKING:
    import prism

_UNFIT_BACKENDS: Final = (
    "Speech Dispatcher",  # See `SpeechDispatcher`.
    "UIA",  # It opens even with no screen reader, and its first word crashes under Wine.
)
_LIBSPEECHD: Final = "libspeechd.so.2"
_SPD_MODE_THREADED: Final = 1
_SPD_PRIORITY_MESSAGE: Final = 2
_SPD_NOTIFY_END: Final = 2
_SPD_NOTIFY_CANCEL: Final = 8
_SpdCallback: Final = ctypes.CFUNCTYPE(None, ctypes.c_size_t, ctypes.c_size_t, ctypes.c_int)


class Synthesiser(Protocol):
    """Any call may block or raise. All of them come from the thread that opened it."""

    def set_language(self, code: str) -> None:
        """A wish: a screen reader keeps its own voice, and a system may have none that fits."""

    def speak(self, text: str) -> None:
        """Start, and return."""

    def is_speaking(self) -> bool | None:
        """None if it cannot tell. Such a one keeps a queue of its own."""

    def stop(self) -> None:
        """Stop in mid-word, and drop whatever it has queued."""

    def close(self) -> None: ...


def open_synthesiser() -> Synthesiser:
    """Raises if the system has no speech."""
    try:
        return Prism()
    except Exception:
        if sys.platform != "linux":
            raise
    return SpeechDispatcher()


def check_speech_library() -> None:
    """Raises if a build has left a part of it out. Nothing is said or connected to."""
    import prism

    prism.Context()


class Prism:
    """NVDA, JAWS, VoiceOver, Orca and others, and the voices of Windows and macOS."""

    def __init__(self) -> None:
        import prism

        self._context = prism.Context()
        self._backend = _best_backend(self._context)
        self._features = self._backend.features

    def set_language(self, code: str) -> None:
        backend, features = self._backend, self._features
        if not (features.supports_set_voice and features.supports_get_voice_language):
            return
        spoken = [_subtags(backend.get_voice_language(i)) for i in range(backend.voices_count)]
        wanted = _subtags(code)
        fitting = [index for index, tags in enumerate(spoken) if tags[0] == wanted[0]]
        # The voice that the player chose for the system stays, if it knows the language.
        if fitting and not (features.supports_get_voice and backend.voice in fitting):
            backend.voice = max(fitting, key=lambda index: len({*spoken[index]} & {*wanted}))

    def speak(self, text: str) -> None:
        self._backend.output(text)  # To a braille display as well.

    def is_speaking(self) -> bool | None:
        if self._features.supports_is_speaking:
            with suppress(NotImplementedError):
                return self._backend.speaking
        return None

    def stop(self) -> None:
        if self._features.supports_stop:
            self._backend.stop()
        else:
            self._backend.output(" ", interrupt=True)

    def close(self) -> None:
        del self._backend, self._context  # Each frees itself, and the order matters.


def _best_backend(context: "prism.Context") -> "prism.Backend":
    """Screen readers rank above voices. Prism's own choice takes one that nobody listens to."""
    ids = map(context.id_of, range(context.backends_count))
    for backend_id in sorted(ids, key=context.priority_of, reverse=True):
        if context.name_of(backend_id) not in _UNFIT_BACKENDS:
            with suppress(Exception):
                if (backend := context.create(backend_id)).features.is_supported_at_runtime:
                    return backend
    raise OSError("there is no screen reader or voice")


class _SpdConnection(ctypes.Structure):
    """The public start of libspeechd's `SPDConnection`."""

    _fields_ = (("on_begin", _SpdCallback), ("on_end", _SpdCallback), ("on_cancel", _SpdCallback))


class SpeechDispatcher:
    """Linux's speech server, through its own library.

    Prism's way to it cannot tell when a sentence is over, and stops only the present one. Those
    behind it, which may be secrets, would still be spoken after a hand-over.
    """

    def __init__(self) -> None:
        self._library = ctypes.CDLL(_LIBSPEECHD)
        self._library.spd_open.restype = ctypes.POINTER(_SpdConnection)
        self._connection = self._library.spd_open(
            b"rogues-table", b"main", None, _SPD_MODE_THREADED
        )
        if not self._connection:
            raise OSError("Speech Dispatcher does not answer")
        self._last_sent = self._last_over = 0
        self._callback = _SpdCallback(self._note_over)
        self._connection.contents.on_end = self._connection.contents.on_cancel = self._callback
        for event in (_SPD_NOTIFY_END, _SPD_NOTIFY_CANCEL):
            self._call("spd_set_notification_on", event)

    def set_language(self, code: str) -> None:
        self._call("spd_set_language", "-".join(_subtags(code)).encode())

    def speak(self, text: str) -> None:
        self._last_sent = self._call("spd_say", _SPD_PRIORITY_MESSAGE, text.encode())

    def is_speaking(self) -> bool:
        return self._last_over < self._last_sent

    def stop(self) -> None:
        self._call("spd_cancel")

    def close(self) -> None:
        # Closing cancels the library's thread, which would hang Python if it were in a callback.
        # That thread also reads the answers, so after one more answer it is in none.
        self._connection.contents.on_end = self._connection.contents.on_cancel = _SpdCallback()
        with suppress(OSError):
            self.stop()
        self._library.spd_close(self._connection)

    def _note_over(self, message: int, _client: int, _event: int) -> None:
        self._last_over = max(self._last_over, message)

    def _call(self, name: str, *arguments: int | bytes) -> int:
        function: Callable[..., int] = getattr(self._library, name)
        if (result := function(self._connection, *arguments)) < 0:
            raise OSError(f"{name} failed")
        return result


def _subtags(code: str) -> list[str]:
    return code.lower().replace("_", "-").split("-")
