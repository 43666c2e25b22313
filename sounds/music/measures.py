"""What can be told of a piece without ears: its key, its levels, and whether its seam shows."""

import msgspec
import numpy as np

from sounds.music.mixing import stereo_loudness
from sounds.signals import RATE, Signal, samples

_FRAME = 8192
_PITCHED_BAND = (100, 2000)
_SEAM_SECONDS = 0.002
_AROUND_SEAM_SECONDS = 0.1


class Measures(msgspec.Struct):
    """Levels are in decibels of full scale."""

    seconds: float
    peak: float
    loudest: float
    mean: float
    quietest_second: float
    seam: float
    pitch_classes: list[float]


def measure(stereo: Signal) -> Measures:
    mono = stereo.mean(axis=0)
    power_by_second = (mono[: len(mono) // RATE * RATE].reshape(-1, RATE) ** 2).mean(axis=1)
    return Measures(
        seconds=round(len(mono) / RATE, 2),
        peak=_decibels(np.abs(stereo).max() ** 2),
        loudest=round(stereo_loudness(stereo), 1),
        mean=_decibels(power_by_second.mean()),
        quietest_second=_decibels(power_by_second.min()),
        seam=round(max(seam(channel) for channel in stereo), 2),
        pitch_classes=[round(float(share), 3) for share in pitch_classes(mono)],
    )


def seam(signal: Signal) -> float:
    """The sharpest corner where the end meets the start, over the sharpest near by.

    A click is well over one.
    """
    around, near = samples(_AROUND_SEAM_SECONDS), samples(_SEAM_SECONDS)
    corners = np.abs(np.diff(np.concatenate([signal[-around:], signal[:around]]), 2))
    before, at, after = np.split(corners, [around - near, around + near])
    return float(at.max() / max(before.max(), after.max()))


def pitch_classes(signal: Signal) -> Signal:
    """The share of the power that lies on each of the twelve notes, from C."""
    frames = signal[: len(signal) // _FRAME * _FRAME].reshape(-1, _FRAME) * np.hanning(_FRAME)
    power = (np.abs(np.fft.rfft(frames)) ** 2).sum(axis=0)
    hertz = np.fft.rfftfreq(_FRAME, 1 / RATE)
    is_pitched = (hertz > _PITCHED_BAND[0]) & (hertz < _PITCHED_BAND[1])
    notes = np.round(69 + 12 * np.log2(hertz[is_pitched] / 440)).astype(int)
    totals = np.bincount(notes % 12, power[is_pitched], 12)
    return np.asarray(totals / totals.sum(), dtype=np.float64)


def _decibels(power: float) -> float:
    return round(float(10 * np.log10(power)), 1)
