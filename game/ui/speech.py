"""Reading aloud through the system's own speech command. Without one, nothing happens."""

import logging
import os
import shutil
import subprocess
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Final

from game.text import tr_in
from game.text.direction import without_isolates

_WINDOWS_SCRIPT: Final = (
    "[Console]::InputEncoding = [Text.Encoding]::UTF8; Add-Type -AssemblyName System.Speech;"
    " (New-Object Speech.Synthesis.SpeechSynthesizer).Speak([Console]::In.ReadToEnd())"
)
# Each takes its text on standard input, so that a name can never be read as an option.
_COMMANDS: Final = {
    "win32": [["powershell", "-NoProfile", "-Command", _WINDOWS_SCRIPT]],
    "darwin": [["say"]],
    "linux": [
        ["espeak-ng", "--stdin"],
        ["espeak", "--stdin"],
        ["spd-say", "--pipe-mode", "--wait"],
    ],
}
_CANCEL_COMMANDS: Final = {"spd-say": ["spd-say", "--cancel"]}
"""For a program that only passes its text to a server, which speaks on when it is killed."""
_LONGEST_BYTES: Final = 4000
"""No more than a pipe holds, so that writing never waits."""
_MOST_WAITING: Final = 12


@cache
def speech_command() -> list[str] | None:
    commands = _COMMANDS.get(sys.platform, _COMMANDS["linux"])
    return next((command for command in commands if shutil.which(command[0])), None)


class Voice:
    def __init__(self) -> None:
        self.language = "en"
        """The code of the language that the texts are in, such as "de" or "zh_CN"."""
        self._waiting: deque[str] = deque(maxlen=_MOST_WAITING)
        self._process: subprocess.Popen[bytes] | None = None
        self._cancelling: subprocess.Popen[bytes] | None = None

    @property
    def is_speaking(self) -> bool:
        """Whether something is being said, or waits to be. It is cheap to ask in every frame."""
        return bool(self._waiting or (self._process and self._process.poll() is None))

    def say(self, text: str) -> None:
        """Speak after whatever is still being said."""
        self._waiting.append(text)

    def stop(self) -> None:
        """Stop in mid-word, and forget what was waiting."""
        self._waiting.clear()
        if self._process:
            self._process.kill()
            self._process.wait()
            self._process = None
            if (command := speech_command()) and command[0] in _CANCEL_COMMANDS:
                self._cancelling = _start(_CANCEL_COMMANDS[command[0]], "")

    def poll(self) -> None:
        # A cancellation that is still on its way would take the next sentence with it.
        running = (process for process in (self._process, self._cancelling) if process)
        if not self._waiting or any(process.poll() is None for process in running):
            return
        text = _pronounceable(without_isolates(self._waiting.popleft()))
        if command := speech_command():
            self._process = _start(command, text)


def _start(command: list[str], text: str) -> subprocess.Popen[bytes] | None:
    try:
        with _system_libraries() as environment:
            process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=environment,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
    except OSError as error:
        logging.warning("Speech failed: %s", error)
        return None
    assert process.stdin
    with suppress(OSError), process.stdin as pipe:
        pipe.write(text.encode(errors="replace")[:_LONGEST_BYTES] + b"\n")
    return process


def _pronounceable(text: str) -> str:
    signs = {
        "×": tr_in("the sign ×, read aloud", "times"),
        "−": tr_in("the sign −, read aloud", "minus"),
        "÷": tr_in("the sign ÷, read aloud", "over"),
    }
    replacements = {sign: f" {word} " for sign, word in signs.items()} | {"·": ",", "\n": ". "}
    # Brackets would be taken for a synthesiser's own markup.
    return text.translate(str.maketrans(replacements | dict.fromkeys("[]<>", " "))).lstrip("! ")


@contextmanager
def _system_libraries() -> Iterator[dict[str, str]]:
    """An environment for another program, which would choke on the frozen app's own libraries."""
    environment = dict(os.environ)
    own_folder = getattr(sys, "_MEIPASS", None)
    if own_folder is None:
        yield environment
    elif sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetDllDirectoryW(None)
        try:
            yield environment
        finally:
            ctypes.windll.kernel32.SetDllDirectoryW(own_folder)
    else:
        yield environment | {"LD_LIBRARY_PATH": environment.get("LD_LIBRARY_PATH_ORIG", "")}
