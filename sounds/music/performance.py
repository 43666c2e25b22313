"""Turns a score into timed notes, with the phrasing, accents and unevenness of players."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from sounds.music.harmony import Chord, Voicing, chord, lead_voices
from sounds.music.notation import Written, bars, pitch, read_chords, read_line
from sounds.music.score import Score, Section
from sounds.signals import Rng, Signal

STROKES = {"low": 0, "high": 1, "tap": 2}
"""What a drum is given in place of a pitch."""
_DYNAMICS = {"pp": -8.0, "p": -5.0, "mp": -2.5, "mf": 0.0}
_OCTAVES = {"": 0, "8va": 12, "8vb": -12}
# Decibels.
_UNDER_THE_TUNE = -6.0
_DOWNBEAT, _OFFBEAT = 1.0, -1.5
_PHRASE_SWELL = 2.0
_PER_SEMITONE = 0.12
_UNEVEN_TOUCH = 0.6
# Seconds.
_UNEVEN_TIMING = 0.004
_STRUM_GAP = 0.012
_PHRASE_BARS = 4


class Note(NamedTuple):
    instrument: str
    pitch: int
    start: float
    seconds: float
    level: float
    """In decibels."""
    is_tune: bool = False


class _Planned(NamedTuple):
    pitches: tuple[int, ...]
    start: int
    length: int
    level: float = 0


class _Harmony(NamedTuple):
    chord: Chord
    voicing: Voicing
    end: int


def perform(score: Score, rng: Rng) -> tuple[list[Note], float]:
    """The notes, and the seconds after which the piece begins again."""
    notes: list[Note] = []
    now = 0.0
    voicing: Voicing = ()
    for section in score.form:
        harmonies: list[_Harmony] = []  # One for each eighth.
        for name, start, length in read_chords(score.themes[section.theme]["chords"], score.bar):
            voicing = lead_voices(voicing, chord(name))
            harmonies += [_Harmony(chord(name), voicing, start + length)] * length
        times = now + _times_of_eighths(score, section, len(harmonies))
        notes += _play_section(score, section, harmonies, times, rng)
        now = float(times[-1])
    return notes, now


def _times_of_eighths(score: Score, section: Section, count: int) -> Signal:
    lengths = np.full(count, 60 / score.tempo / score.beat)
    lengths *= 1 + score.swing * (-1) ** np.arange(count)
    lengths[-2 * score.bar :] *= 1 + section.slows * np.linspace(0, 1, 2 * score.bar) ** 2
    return np.concatenate([[0], np.cumsum(lengths)])


def _play_section(
    score: Score, section: Section, harmonies: list[_Harmony], times: Signal, rng: Rng
) -> Iterator[Note]:
    theme = score.themes[section.theme]
    marks = [_DYNAMICS[mark] for mark in section.dynamics.split()]
    dynamics = np.interp(times, np.linspace(times[0], times[-1], len(marks)), marks)
    for instrument, part in section.parts.items():
        name, _, octave = part.partition(" ")
        player = score.band[instrument]
        if name in theme:
            planned = _line(theme[name], score.bar, _UNDER_THE_TUNE if name == "counter" else 0)
        else:
            planned = _figure(score.figures[name], score.bar, harmonies, player.lets_ring)
        for pitches, start, length, level in planned:
            level += player.level + dynamics[start] + _accent(score, start)
            onset = times[start] + rng.normal(0, _UNEVEN_TIMING)
            for index, written in enumerate(pitches):
                yield Note(
                    instrument,
                    written + _OCTAVES[octave],
                    onset + index * _STRUM_GAP,
                    times[start + length] - times[start],
                    level + rng.normal(0, _UNEVEN_TOUCH),
                    is_tune=name in theme and name != "counter",
                )


def _accent(score: Score, eighth: int) -> float:
    if eighth % score.bar == 0:
        return _DOWNBEAT
    return _OFFBEAT if eighth % score.beat else 0


def _line(text: str, bar: int, level: float) -> Iterator[_Planned]:
    """A melody swells towards the middle of each phrase, and as it climbs."""
    line = read_line(text, bar)
    middle = sum(pitch(note.symbol) for note in line) / len(line)
    for symbol, start, length in line:
        swell = _PHRASE_SWELL * (math.sin(math.pi * (start / bar / _PHRASE_BARS % 1)) - 0.5)
        climb = _PER_SEMITONE * (pitch(symbol) - middle)
        yield _Planned((pitch(symbol),), start, length, level + swell + climb)


def _figure(text: str, bar: int, harmonies: list[_Harmony], lets_ring: bool) -> Iterator[_Planned]:
    """A pattern, repeated over the chords. No note is held into a chord that is not its own."""
    pattern = read_line(text, bar)
    for offset in range(0, len(harmonies), bar * len(bars(text))):
        for symbol, start, length in pattern:
            yield from _over_chords(Written(symbol, offset + start, length), harmonies, lets_ring)


def _over_chords(item: Written, harmonies: list[_Harmony], lets_ring: bool) -> Iterator[_Planned]:
    start, end = item.start, min(item.start + item.length, len(harmonies))
    while start < end:
        harmony = harmonies[start]
        stop = harmony.end if lets_ring else min(end, harmony.end)
        pitches = _members(item.symbol, harmony)
        # A chord is as loud as one note.
        yield _Planned(pitches, start, stop - start, -10 * math.log10(len(pitches)))
        start = end if item.symbol in STROKES else stop


def _members(symbol: str, harmony: _Harmony) -> tuple[int, ...]:
    match symbol:
        case "bass":
            return (harmony.chord.bass,)
        case "fifth":
            return (harmony.chord.fifth,)
        case "chord":
            return harmony.voicing
        case "1" | "2" | "3":
            return (harmony.voicing[int(symbol) - 1],)
        case _:
            return (STROKES[symbol],)
