"""Trims each effect and brings it to the common loudness."""

import numpy as np

from sounds.signals import RATE, Signal, fade, filtered, highpass, normalise, samples

EFFECT_LOUDNESS = -20.0
INTERFACE_LOUDNESS = EFFECT_LOUDNESS - 4
LOUDNESS_WINDOW = 0.15  # about as long as the ear takes to add up a short sound
BASS_CORNER = 130
TREBLE_CORNER = 1500
TREBLE_LIFT = 0.58
CEILING = 0.84  # 1.5 dB of headroom for the mixer's resampling
KNEE = 0.5
SUBSONIC = 35
ONSET_LEVEL = 0.02
TAIL_LEVEL = 0.002
LEVELLING_PASSES = 6


def loudness(signal: Signal) -> float:
    """The level of the loudest moment in dB of full scale, weighted roughly as the ear hears.

    Like the K-weighting of broadcast meters, this discounts deep bass and adds 4 dB to the treble.
    """
    weighted = filtered(
        highpass(signal, BASS_CORNER),
        lambda hertz: 1 + TREBLE_LIFT / (1 + TREBLE_CORNER**2 / (hertz**2 + 1)),
    )
    window = samples(LOUDNESS_WINDOW)
    energy = np.cumsum(np.pad(weighted, window) ** 2)
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))


def master(signal: Signal, target: float) -> Signal:
    """The finished effect, at `target` loudness."""
    signal = _trim(normalise(highpass(signal, SUBSONIC)))
    gain = 1.0
    # Rounding off the peaks takes a little loudness away, which the next pass makes up.
    for _ in range(LEVELLING_PASSES):
        gain *= 10 ** ((target - loudness(_limit(gain * signal))) / 20)
    return _limit(gain * signal)


def _trim(signal: Signal) -> Signal:
    """Drop the silence at both ends, leaving a moment before the onset in which to fade in."""
    lead_in = 0.0005
    padded = np.pad(signal, (samples(lead_in), 0))
    start = np.flatnonzero(np.abs(padded) > ONSET_LEVEL)[0] - samples(lead_in)
    end = np.flatnonzero(np.abs(padded) > TAIL_LEVEL)[-1]
    return fade(padded[start:end], lead_in, (end - start) / RATE / 8)


def _limit(signal: Signal) -> Signal:
    """Bend peaks above the knee smoothly under the ceiling."""
    span = CEILING - KNEE
    within = np.clip(signal, -KNEE, KNEE)
    return within + span * np.tanh((signal - within) / span)
