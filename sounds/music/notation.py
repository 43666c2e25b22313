"""Notes and bars as text: `A4:2 D5 r | F#5:4`. A pitch is a MIDI number, and time is in eighths."""

import re
from typing import NamedTuple

REST = "r"
_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}


class Written(NamedTuple):
    """A note, a chord's name, a drum stroke or a member of a chord, and when it is played."""

    symbol: str
    start: int
    length: int


def pitch_class(name: str) -> int:
    return (_LETTERS[name[0]] + _ACCIDENTALS[name[1:]]) % 12


def pitch(note: str) -> int:
    if not re.fullmatch(r"[A-G][#b]?\d", note):
        raise ValueError(f"{note!r} is not a note")
    return 12 * (int(note[-1]) + 1) + _LETTERS[note[0]] + _ACCIDENTALS[note[1:-1]]


def hertz(midi_pitch: int) -> float:
    return 440 * 2 ** ((midi_pitch - 69) / 12)


def bars(text: str) -> list[list[str]]:
    """A bar ends at `|` or at the end of a line."""
    return [bar.split() for bar in re.split(r"[|\n]", text) if bar.strip()]


def read_line(text: str, bar_length: int) -> list[Written]:
    """Everything but the rests."""
    written, now = [], 0
    for number, bar in enumerate(bars(text), start=1):
        for token in bar:
            symbol, _, length = token.partition(":")
            written.append(Written(symbol, now, int(length or 1)))
            now += written[-1].length
        if now != number * bar_length:
            raise ValueError(f"bar {number}, {' '.join(bar)!r}, is not {bar_length} eighths long")
    return [item for item in written if item.symbol != REST]


def read_chords(text: str, bar_length: int) -> list[Written]:
    """The chords of a bar share it equally."""
    if any(bar_length % len(bar) for bar in bars(text)):
        raise ValueError("the chords of a bar must each get whole eighths")
    return [
        Written(name, number * bar_length + index * bar_length // len(bar), bar_length // len(bar))
        for number, bar in enumerate(bars(text))
        for index, name in enumerate(bar)
    ]
