"""Places a performance and its bed in stereo and in a room, as a loop with no seam.

Whatever rings on past the end is added to the start, so the join is like any other moment.
"""

from typing import NamedTuple

import numpy as np

from sounds.mastering import loudness
from sounds.music.ambience import AMBIENCE
from sounds.music.band import BAND
from sounds.music.notation import pitch
from sounds.music.performance import Note, perform
from sounds.music.score import Score
from sounds.signals import Rng, Signal, convolve, decay, fade, mix, noise, normalise, samples

MUSIC_LOUDNESS = -24.0
"""Of the loudest moment, with the music's slider at its top."""
_OPENING_SECONDS = 3.2
_LEAD_IN = 0.12
"""The loop begins just before its first beat, so that the stream fades in ahead of the attack."""
_OPENING_LEVEL = -5.0
_OPENING_GAP = 0.16
_WET = 0.38
_PRE_DELAY = 0.018
_TAKES = 3
"""How many versions there are of each note, so that a repeated one is not a copy."""
_BED_TAKES = 6


class Recording(NamedTuple):
    """Each has a row for the left channel and one for the right."""

    loop: Signal
    opening: Signal


def record(score: Score, rng: Rng) -> Recording:
    notes, seconds = perform(score, rng)
    bed = play_bed(score, seconds, rng)
    loop = _in_room(play_notes(score, notes, seconds, rng) + bed, score.reverb, rng)
    loop = np.roll(loop, samples(_LEAD_IN), axis=1)
    gain = 10 ** ((MUSIC_LOUDNESS - stereo_loudness(loop)) / 20)
    return Recording(gain * loop, gain * _opening(score, bed, rng))


def stereo_loudness(stereo: Signal) -> float:
    """As the effects are measured, which play alike in both channels."""
    return loudness(stereo.mean(axis=0))


def play_notes(score: Score, notes: list[Note], seconds: float, rng: Rng) -> Signal:
    track = np.zeros((2, samples(seconds)))
    takes: dict[tuple[str, int, float, int], Signal] = {}
    for note in notes:
        held = round(note.seconds, 2)
        take = (note.instrument, note.pitch, held, int(rng.integers(_TAKES)))
        if take not in takes:
            takes[take] = BAND[note.instrument](rng, note.pitch, held)
        _place(track, takes[take], note.start, note.level, score.band[note.instrument].pan)
    return track


def play_bed(score: Score, seconds: float, rng: Rng) -> Signal:
    track = np.zeros((2, samples(seconds)))
    for name, layer in score.bed.items():
        count = max(1, round(seconds / layer.every))
        takes = [normalise(AMBIENCE[name](rng)) for _ in range(min(count, _BED_TAKES))]
        for index in range(count):
            start = (index + rng.uniform(0, 0.6)) * seconds / count
            level, pan = layer.level + rng.uniform(-3, 0), rng.uniform(-0.7, 0.7)
            _place(track, takes[index % len(takes)], start, level, pan)
    return track


def _opening(score: Score, bed: Signal, rng: Rng) -> Signal:
    notes = [
        Note(name, pitch(note), 0.3 + index * _OPENING_GAP, 1.3, _OPENING_LEVEL + player.level)
        for name, player in score.band.items()
        for index, note in enumerate(score.opening.get(name, "").split())
    ]
    length = samples(_OPENING_SECONDS)
    # Twice the length, so that nothing comes round again.
    dry = play_notes(score, notes, 2 * _OPENING_SECONDS, rng)
    dry[:, :length] += bed[:, -length:]
    wet = _in_room(dry, score.reverb, rng)[:, :length]
    return np.array([fade(channel, 0.6, 0.5 * _OPENING_SECONDS) for channel in wet])


def _place(track: Signal, sound: Signal, start: float, level: float, pan: float) -> None:
    angle = (pan + 1) * np.pi / 4
    for channel, share in zip(track, (np.cos(angle), np.sin(angle)), strict=True):
        _add_around(channel, sound * share * 10 ** (level / 20), samples(start))


def _add_around(channel: Signal, sound: Signal, at: int) -> None:
    at %= len(channel)
    fits = min(len(sound), len(channel) - at)
    channel[at : at + fits] += sound[:fits]
    channel[: len(sound) - fits] += sound[fits:]


def _in_room(dry: Signal, seconds: float, rng: Rng) -> Signal:
    """Each channel has echoes of its own, which is what makes the room sound wide."""
    result, both = dry.copy(), dry.mean(axis=0)
    for channel in result:
        echoes = mix(
            (0, 1, decay(noise(rng, seconds, 220, 1800), attack=0.02)),
            (0, 0.5, decay(noise(rng, seconds / 2, 1800, 5500), attack=0.01)),
        )
        # White noise would come back with all its power, but music lies in the echoes' band.
        echoes *= 0.35 / np.linalg.norm(echoes)
        _add_around(channel, _WET * convolve(both, echoes), samples(_PRE_DELAY))
    return result
