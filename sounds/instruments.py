"""Instruments, played by note name ("F#4"). The tunes all keep to D, so overlaps agree."""

from collections.abc import Callable

from sounds.materials import Modes, burst, ring
from sounds.signals import (
    Rng,
    Signal,
    decay,
    fade,
    lowpass,
    mix,
    noise,
    normalise,
    sawtooth,
    shape,
    tone,
)

Instrument = Callable[[Rng, float, float], Signal]

SCALE = ("C", "C#", "D", "Eb", "E", "F", "F#", "G", "G#", "A", "Bb", "B")
MIDDLE_C = 261.626
PLUCK_HARMONICS = 14

GLASS: Modes = ((1, 1, 1), (1.003, 0.3, 1), (2, 0.25, 0.6), (2.76, 0.25, 0.35), (5.4, 0.12, 0.15))
ROSEWOOD: Modes = ((1, 1, 1), (2, 0.12, 0.5), (3.98, 0.4, 0.3), (9.2, 0.12, 0.12))
DRUMSKIN: Modes = ((1, 1, 1), (1.5, 0.7, 0.8), (1.98, 0.5, 0.6), (2.44, 0.35, 0.4), (2.9, 0.2, 0.3))
# The hum, prime, minor third, fifth and octave of a church bell. Close pairs make it throb.
BRONZE: Modes = (
    (0.5, 0.5, 1),
    (1, 0.7, 0.95),
    (1.009, 0.35, 0.95),
    (1.19, 0.8, 0.85),
    (1.5, 0.3, 0.6),
    (2, 1, 0.8),
    (2.011, 0.4, 0.8),
    (2.52, 0.3, 0.4),
    (3, 0.55, 0.5),
    (4.14, 0.4, 0.3),
    (5.43, 0.25, 0.2),
    (6.8, 0.15, 0.12),
)


def pitch_of(note: str) -> float:
    octaves = int(note[-1]) - 4 + SCALE.index(note[:-1]) / len(SCALE)
    return MIDDLE_C * 2**octaves


def play(rng: Rng, instrument: Instrument, notes: str, seconds: float, gap: float = 0) -> Signal:
    """Notes that last `seconds` each and start `gap` apart: with no gap, a chord."""
    voices = [instrument(rng, pitch_of(note), seconds) for note in notes.split()]
    return normalise(mix(*((index * gap, 1, voice) for index, voice in enumerate(voices))))


def _struck(rng: Rng, modes: Modes, pitch: float, seconds: float) -> Signal:
    beater = burst(rng, 0.03, pitch, min(10 * pitch, 9000))
    return mix((0, 1, ring(rng, modes, pitch, seconds)), (0, 0.2, beater))


def celesta(rng: Rng, pitch: float, seconds: float) -> Signal:
    return _struck(rng, GLASS, pitch, seconds)


def marimba(rng: Rng, pitch: float, seconds: float) -> Signal:
    return _struck(rng, ROSEWOOD, pitch, seconds)


def timpani(rng: Rng, pitch: float, seconds: float) -> Signal:
    return _struck(rng, DRUMSKIN, pitch, seconds)


def bell(rng: Rng, pitch: float, seconds: float) -> Signal:
    return _struck(rng, BRONZE, pitch, seconds)


def lute(rng: Rng, pitch: float, seconds: float) -> Signal:
    """A plucked string. Its upper partials die first, and stiffness pulls them a little sharp."""
    string = [
        (number * (1 + 0.00008 * number**2), number**-1.2, number**-0.6)
        for number in range(1, PLUCK_HARMONICS + 1)
    ]
    soundboard = burst(rng, 0.05, 120, 600)
    return mix((0, 1, _struck(rng, string, pitch, seconds)), (0, 0.15, soundboard))


def brass(rng: Rng, pitch: float, seconds: float) -> Signal:
    """Three players, who scoop up to the note and are brightest as they attack it."""

    def player(detuning: float) -> Signal:
        wavering = rng.normal(1, 0.0015, 2 + round(30 * seconds))
        return sawtooth([pitch * detuning * bend for bend in (0.975, *wavering)], seconds)

    section = player(1) + 0.45 * player(0.996) + 0.45 * player(1.004)
    warmth = fade(lowpass(section, 2.5 * pitch), 0.012, seconds / 3)
    blare = fade(shape(lowpass(section, 8 * pitch), (1, 0.55, 0.6, 0.1)), 0.035, seconds / 3)
    return mix((0, 0.5, warmth), (0, 1, blare), (0, 0.12, burst(rng, 0.06, 800, 3500)))


def organ(rng: Rng, pitch: float, seconds: float) -> Signal:
    """Two ranks of flue pipes, tuned just apart, with the chiff of the wind arriving."""
    principal = tone([pitch], seconds, (1, 0.7, 0.3, 0.4, 0.06, 0.15, 0.02, 0.14))
    celeste = tone([pitch * 1.004], seconds, (1, 0.3, 0.12))
    chiff = decay(noise(rng, 0.12, 2 * pitch, 6 * pitch), attack=0.008)
    return mix((0, 1, fade(principal + 0.35 * celeste, 0.05, seconds / 3)), (0, 0.4, chiff))
