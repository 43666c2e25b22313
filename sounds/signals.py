"""Building blocks: envelopes, oscillators, noise, filters, mixing and a room.

Times are in seconds and pitches in hertz. A curve is a sequence of values spread evenly over the
length of a sound, so `(0, 1, 0)` swells to its middle and dies away.
"""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Signal: TypeAlias = NDArray[np.float64]
Curve: TypeAlias = Sequence[float]
Rng: TypeAlias = np.random.Generator

RATE = 32_000
HIGHEST_PITCH = 0.45 * RATE  # partials above this are left out, so that none aliases
FILTER_PADDING = RATE // 4  # keeps a filter's ringing from wrapping round to the start
SWEEP_FRAME = 512
DECAY_NEPERS = 6.9  # 60 dB


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def trace(curve: Curve, length: int) -> Signal:
    """The curve's value at each of `length` points."""
    return np.interp(np.linspace(0, 1, length), np.linspace(0, 1, len(curve)), curve)


def shape(signal: Signal, curve: Curve) -> Signal:
    return signal * trace(curve, len(signal))


def fade(signal: Signal, attack: float, release: float) -> Signal:
    """Ease in from silence and out to it."""
    time = np.arange(len(signal)) / RATE
    ramp = np.minimum(1, np.minimum(time / attack, time[::-1] / release))
    eased: Signal = np.sin(ramp * np.pi / 2) ** 2
    return signal * eased


def decay(signal: Signal, attack: float = 0.0005) -> Signal:
    """Start as if struck, and die away exponentially over the signal's length."""
    envelope = np.exp(np.linspace(0, -DECAY_NEPERS, len(signal)))
    return fade(signal * envelope, attack, len(signal) / RATE / 10)


def normalise(signal: Signal) -> Signal:
    """Scale to a peak of one, so that gains mean the same for every layer."""
    return signal / float(np.abs(signal).max())


def saturate(signal: Signal, drive: float) -> Signal:
    """Overdrive, which gives low sounds the harmonics that small speakers can play."""
    return normalise(np.tanh(drive * normalise(signal)))


def phase(pitch: Curve, seconds: float) -> Signal:
    """The angle of an oscillator that follows a pitch curve."""
    return 2 * np.pi * np.cumsum(trace(pitch, samples(seconds))) / RATE


def tone(pitch: Curve, seconds: float, harmonics: Sequence[float] = (1,)) -> Signal:
    """A periodic wave with the given strength of each harmonic."""
    angle = phase(pitch, seconds)
    wave = np.zeros_like(angle)
    for number, strength in enumerate(harmonics, start=1):
        if number * max(pitch) < HIGHEST_PITCH:
            wave += strength * np.sin(number * angle)
    return normalise(wave)


def sawtooth(pitch: Curve, seconds: float) -> Signal:
    return tone(pitch, seconds, [1 / number for number in range(1, 41)])


def pulses(rate: Curve, seconds: float) -> Signal:
    """Single-sample impulses, `rate` of them a second."""
    return np.diff(np.floor(phase(rate, seconds) / (2 * np.pi)), prepend=-1)


def filtered(signal: Signal, response: Callable[[Signal], NDArray[np.inexact]]) -> Signal:
    """Apply a filter given as its gain at each frequency."""
    size = 1 << (len(signal) + FILTER_PADDING).bit_length()
    frequencies = np.arange(size // 2 + 1, dtype=np.float64) * RATE / size
    return np.fft.irfft(np.fft.rfft(signal, size) * response(frequencies))[: len(signal)]


def _two_poles(ratio: Signal) -> NDArray[np.complex128]:
    """A second-order Butterworth low-pass, which is causal and so keeps attacks sharp."""
    return np.asarray(1 / (1 - ratio**2 + 1j * np.sqrt(2) * ratio), dtype=np.complex128)


def lowpass(signal: Signal, cutoff: float) -> Signal:
    return filtered(signal, lambda hertz: _two_poles(hertz / cutoff))


def highpass(signal: Signal, cutoff: float) -> Signal:
    return filtered(signal, lambda hertz: -((hertz / cutoff) ** 2) * _two_poles(hertz / cutoff))


def band(signal: Signal, low: float, high: float) -> Signal:
    return normalise(lowpass(highpass(signal, low), high))


def sweep(signal: Signal, centre: Curve, octaves: float) -> Signal:
    """Pass a band about `octaves` wide whose centre moves along a curve."""
    hop = SWEEP_FRAME // 4
    window = np.hanning(SWEEP_FRAME)
    frequencies = np.maximum(np.fft.rfftfreq(SWEEP_FRAME, 1 / RATE), 1)
    padded = np.pad(signal, (SWEEP_FRAME // 2, SWEEP_FRAME))
    result = np.zeros_like(padded)
    starts = range(0, len(signal), hop)
    for start, middle in zip(starts, trace(centre, len(starts)), strict=True):
        frame = slice(start, start + SWEEP_FRAME)
        gain = 1 / (1 + (2 * np.log2(frequencies / middle) / octaves) ** 2) ** 1.5
        result[frame] += window * np.fft.irfft(np.fft.rfft(window * padded[frame]) * gain)
    return normalise(result[SWEEP_FRAME // 2 :][: len(signal)])


def noise(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    return band(rng.standard_normal(samples(seconds)), low, high)


def rush(rng: Rng, seconds: float, centre: Curve, octaves: float = 1.5) -> Signal:
    """Noise whose colour moves: air, water or friction."""
    return sweep(rng.standard_normal(samples(seconds)), centre, octaves)


def crackle(rng: Rng, seconds: float, rate: Curve, low: float, high: float) -> Signal:
    """Tiny random snaps, `rate` of them a second: grit, sparks or fibres."""
    length = samples(seconds)
    snaps = rng.random(length) < trace(rate, length) / RATE
    return band(snaps * rng.standard_normal(length), low, high)


def flutter(rng: Rng, signal: Signal, rate: float, depth: float = 0.7) -> Signal:
    """Make the level wander, about `rate` times a second."""
    points = 2 + round(rate * len(signal) / RATE)
    return shape(signal, rng.uniform(1 - depth, 1, points).tolist())


def mix(*layers: tuple[float, float, Signal]) -> Signal:
    """Add layers together, each given as (start, gain, signal)."""
    result = np.zeros(max(samples(start) + len(signal) for start, _, signal in layers))
    for start, gain, signal in layers:
        result[samples(start) :][: len(signal)] += gain * signal
    return result


def scatter(
    rng: Rng, seconds: float, count: int, grain: Callable[[], Signal], level: Curve = (1, 0.2)
) -> Signal:
    """`count` grains at uneven times, the first at once, their strength following `level`."""
    starts = (np.arange(count) + rng.uniform(0, 0.9, count)) * seconds / count
    gains = trace(level, count) * rng.uniform(0.45, 1, count)
    placed = zip(starts - starts[0], gains, strict=True)
    return normalise(mix(*((start, gain, grain()) for start, gain in placed)))


def convolve(signal: Signal, response: Signal) -> Signal:
    """Ring `response` with every sample of `signal`."""
    length = len(signal) + len(response) - 1
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(response, size))[:length]


def room(rng: Rng, signal: Signal, seconds: float = 0.25, wet: float = 0.2) -> Signal:
    """Add reverberation that lasts `seconds`, its treble dying sooner than its bass."""
    echoes = mix(
        (0, 1, decay(noise(rng, seconds, 150, 2000), attack=0.004)),
        (0, 0.7, decay(noise(rng, seconds / 2, 2000, 7000), attack=0.004)),
    )
    echoes /= np.linalg.norm(echoes)
    return mix((0, 1, signal), (0.009, wet, convolve(signal, echoes)))
