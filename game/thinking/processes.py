"""How every process that the app starts behaves: quietly, and never for longer than the app."""

import ctypes
import io
import multiprocessing
import os
import signal
import sys
import threading
from pathlib import Path
from typing import Final

SPAWN: Final = multiprocessing.get_context("spawn")
"""The one start method that all systems have, and the only safe one beside a window."""

_THREAD_LIMITS: Final = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
)
_NICENESS: Final = 5
_BELOW_NORMAL_PRIORITY_CLASS: Final = 0x4000
_M_TRIM_THRESHOLD: Final = -1
_M_MMAP_THRESHOLD: Final = -3
_LARGE_BLOCK: Final = 2_500_000
"""Bytes. A card at centre stage is smaller, so each of its poses need not fault pages in."""
_SPARE_HEAP: Final = 6_000_000


def make_streams_safe() -> None:
    """A windowed app has no streams, and a console may not know every letter of a name."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def return_large_blocks() -> None:
    """Have glibc give a large block back when it is freed. Left alone, it hoards some 45 MB."""
    _call_glibc("mallopt", _M_MMAP_THRESHOLD, _LARGE_BLOCK)
    _call_glibc("mallopt", _M_TRIM_THRESHOLD, _SPARE_HEAP)


def return_free_memory() -> None:
    """Have glibc give back the gaps that smaller blocks have left."""
    _call_glibc("malloc_trim", 0)


def become_background_process() -> None:
    """The first thing that a child calls, before it imports numpy."""
    make_streams_safe()
    return_large_blocks()
    os.environ.update(dict.fromkeys(_THREAD_LIMITS, "1"))
    # Ctrl+C reaches every process of a terminal, and it is the parent's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(_NICENESS)


def _call_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
