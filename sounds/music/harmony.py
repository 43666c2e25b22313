"""Scales, chords by name, and the leading of three inner voices from one chord to the next."""

import re
from itertools import combinations
from typing import NamedTuple

from sounds.music.notation import pitch, pitch_class

MODES = {
    "major": (0, 2, 4, 5, 7, 9, 11),
    "mixolydian": (0, 2, 4, 5, 7, 9, 10),
    "dorian": (0, 2, 3, 5, 7, 9, 10),
    "minor": (0, 2, 3, 5, 7, 8, 10),
}
_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "sus": (0, 5, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "dim": (0, 3, 6, 9),
}
_LOWEST_BASS = pitch("E2")
_INNER_RANGE = range(pitch("F#3"), pitch("A4") + 1)
_INNER_CENTRE = pitch("D4")
_PULL_TO_CENTRE = 0.4

Voicing = tuple[int, ...]


class Chord(NamedTuple):
    tones: tuple[int, ...]
    """Pitch classes, from the root up."""
    bass: int

    @property
    def fifth(self) -> int:
        """The note that an alternating bass goes to."""
        return _in_bass_range(self.tones[2])


def scale(key: str) -> set[int]:
    """The pitch classes of a key such as "E dorian"."""
    tonic, mode = key.split()
    return {(pitch_class(tonic) + step) % 12 for step in MODES[mode]}


def chord(name: str) -> Chord:
    parts = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", name)
    if not parts or parts[2] not in _QUALITIES:
        raise ValueError(f"{name!r} is not a chord")
    tones = tuple((pitch_class(parts[1]) + step) % 12 for step in _QUALITIES[parts[2]])
    return Chord(tones, _in_bass_range(pitch_class(parts[3] or parts[1])))


def lead_voices(previous: Voicing, to: Chord) -> Voicing:
    """The close position that moves the voices least. A seventh leaves its root to the bass."""
    wanted = set(to.tones[-3:])
    pitches = [note for note in _INNER_RANGE if note % 12 in wanted]
    positions = [notes for notes in combinations(pitches, 3) if notes[2] - notes[0] < 12]

    def cost(notes: Voicing) -> float:
        motion = sum(abs(new - old) for new, old in zip(notes, previous, strict=False))
        return motion + _PULL_TO_CENTRE * abs(sum(notes) - 3 * _INNER_CENTRE)

    return min(positions, key=cost)


def _in_bass_range(tone: int) -> int:
    return _LOWEST_BASS + (tone - _LOWEST_BASS) % 12
