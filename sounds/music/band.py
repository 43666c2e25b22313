"""The music's instruments. They are rounder than those of the effects, and hold their notes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from sounds.instruments import DRUMSKIN, ROSEWOOD
from sounds.materials import Modes, burst, ring, wood
from sounds.music.notation import hertz
from sounds.signals import RATE, Rng, Signal, decay, fade, lowpass, mix, noise, samples, tone

Instrument = Callable[[Rng, int, float], Signal]
"""Takes a pitch or a drum's stroke, and how long it is held."""

_HIGHEST_PARTIAL = 7000
_DAMPING = 0.14
_ATTACK_WINDOW = 0.25
_WAVETABLE = np.linspace(0, 2 * np.pi, 2049)
_STEEL_PAN: Modes = ((1, 1, 1), (2, 0.55, 0.8), (2.006, 0.2, 0.9), (3, 0.22, 0.5), (4, 0.07, 0.3))


def _levelled(note: Signal) -> Signal:
    """Every note begins with the same power, so that a score's levels mean what they say."""
    window = samples(_ATTACK_WINDOW)
    return note / float(np.sqrt(np.sum(note[:window] ** 2) / window))


@dataclass(frozen=True)
class Plucked:
    sustain: float
    """The seconds in which middle C falls to a third."""
    brightness: float
    """The frequency above which the partials fall away."""
    plucked_at: float
    """As a share of the string. Partials with a node there are missing."""
    course: float = 0
    """The detuning of a second string, if there is one."""

    def __call__(self, rng: Rng, pitch: int, seconds: float) -> Signal:
        base = hertz(pitch)
        sustain = self.sustain * (262 / base) ** 0.45
        time = np.arange(samples(max(min(seconds, 5 * sustain) + _DAMPING, _ATTACK_WINDOW))) / RATE
        string = np.zeros_like(time)
        for number in range(1, min(16, int(_HIGHEST_PARTIAL / base)) + 1):
            partial = base * number * (1 + 0.00004 * number**2)
            strength = np.sin(np.pi * number * self.plucked_at) / number**1.3
            strength /= 1 + (partial / self.brightness) ** 2
            life = sustain / (1 + 0.22 * (number - 1) + (partial / 3000) ** 2)
            # A string loses its first energy quickly, and then sings on.
            envelope = 0.6 * np.exp(-time / life) + 0.4 * np.exp(-5 * time / life)
            wave = np.sin(2 * np.pi * partial * time)
            if self.course:
                wave += 0.5 * np.sin(2 * np.pi * partial * (1 + self.course) * time)
            string += strength * envelope * wave
        finger = burst(rng, 0.04, 110, self.brightness / 2)
        return _levelled(fade(mix((0, 1, _levelled(string)), (0, 0.7, finger)), 0.003, _DAMPING))


@dataclass(frozen=True)
class Sustained:
    """Blown or bowed."""

    harmonics: Sequence[float]
    attack: float
    vibrato: float
    breath: float
    ranks: Sequence[float] = (0,)
    """The detuning of each reed or player."""
    release: float = 0.09

    def __call__(self, rng: Rng, pitch: int, seconds: float) -> Signal:
        base, length = hertz(pitch), seconds + self.release / 2
        time = np.arange(samples(length)) / RATE
        # A long note blooms and then tapers, and is brightest where it is loudest.
        swell = np.interp(time / length, (0, 0.35, 1), (0.85, 1, 0.9 - 0.15 * min(seconds, 2)))
        pressure = fade(swell, self.attack, self.release)
        overtones = np.zeros_like(_WAVETABLE)
        for number, strength in enumerate(self.harmonics[1:], start=2):
            if number * base < _HIGHEST_PARTIAL:
                overtones += (
                    strength / (1 + (number * base / 3200) ** 2) * np.sin(number * _WAVETABLE)
                )
        voice = np.zeros_like(time)
        for index, detuning in enumerate(self.ranks):
            waver = np.sin(2 * np.pi * (rng.uniform(4.7, 5.5) * time + rng.random()))
            bend = self.vibrato * waver * np.clip((time - 0.18) / 0.45, 0, 1)
            drift = np.interp(time / length, (0, 0.3, 0.6, 1), rng.normal(0, 0.0006, 4))
            angle = 2 * np.pi * (np.cumsum(base * (1 + detuning + bend + drift)) / RATE % 1)
            wave = self.harmonics[0] * np.sin(angle)
            wave += pressure * np.interp(angle, _WAVETABLE, overtones)
            voice += (0.45 if index else 1) * wave * (1 + 14 * bend)
        air = noise(rng, length, base, min(4 * base, 5000)) * (1 + 2 * np.exp(-time / 0.04))
        note: Signal = pressure * (voice / float(voice.std()) + self.breath * air)
        return note


@dataclass(frozen=True)
class Struck:
    modes: Modes
    ring_seconds: float

    def __call__(self, rng: Rng, pitch: int, seconds: float) -> Signal:
        body = ring(rng, self.modes, hertz(pitch), self.ring_seconds)
        return _levelled(fade(body[: samples(seconds + 0.3)], 0.004, 0.2))


@dataclass(frozen=True)
class HandDrum:
    """Struck in the middle, at the rim, or with a fingertip."""

    pitch: float
    ring_seconds: float

    def __call__(self, rng: Rng, stroke: int, _seconds: float) -> Signal:
        pitch = self.pitch * (1, 1.5, 2)[stroke]
        seconds = self.ring_seconds * (1, 0.55, 0.3)[stroke]
        head = decay(tone([pitch * sag for sag in (1.2, 1, 1, 1, 1, 1, 1, 1)], seconds), 0.002)
        skin = ring(rng, DRUMSKIN, pitch * 1.5, seconds / 2)
        palm = burst(rng, 0.05, 300, 1800)
        hit = lowpass(mix((0, 1, head), (0, 0.4, skin), (0, 0.25 + 0.15 * stroke, palm)), 2800)
        return (1, 0.6, 0.28)[stroke] * _levelled(fade(hit, 0.002, 0.02))


def _brush(rng: Rng, stroke: int, _seconds: float) -> Signal:
    swish = decay(noise(rng, (0.45, 0.25, 0.14)[stroke], 1800, 5200), attack=0.018)
    return (0.8, 1, 0.45)[stroke] * _levelled(swish)


def _woodblock(rng: Rng, stroke: int, _seconds: float) -> Signal:
    knock = lowpass(wood(rng, (587, 880, 880)[stroke], 0.09), 2500)
    return (1, 0.8, 0.4)[stroke] * _levelled(fade(knock, 0.001, 0.01))


BAND: dict[str, Instrument] = {
    "harp": Plucked(1.1, 1700, 0.36),
    "guitar": Plucked(0.8, 2100, 0.19),
    "lute": Plucked(0.65, 2500, 0.16, course=0.0016),
    "banjo": Plucked(0.36, 3000, 0.12),
    "ukulele": Plucked(0.3, 2400, 0.27),
    "bass": Plucked(0.5, 750, 0.21),
    "flute": Sustained((1, 0.3, 0.13, 0.04, 0.02), 0.06, 0.004, 0.2),
    "recorder": Sustained((1, 0.07, 0.2, 0.03, 0.04), 0.035, 0.0015, 0.17),
    "clarinet": Sustained((1, 0.05, 0.55, 0.08, 0.28, 0.05, 0.11, 0.02, 0.04), 0.04, 0.0015, 0.09),
    "concertina": Sustained(
        (1, 0.55, 0.5, 0.24, 0.24, 0.11, 0.1, 0.05, 0.04), 0.045, 0, 0.05, (0, 0.0035)
    ),
    "harmonica": Sustained((1, 0.4, 0.55, 0.35, 0.16, 0.12, 0.05, 0.03), 0.05, 0.003, 0.14),
    "viol": Sustained((1, 0.65, 0.35, 0.3, 0.15, 0.12, 0.06, 0.05, 0.03), 0.11, 0.0035, 0.09),
    "strings": Sustained(
        (1, 0.45, 0.25, 0.14, 0.08, 0.04), 0.35, 0.003, 0.05, (0, -0.003, 0.0034), release=0.4
    ),
    "marimba": Struck(ROSEWOOD, 1.3),
    "steel-pan": Struck(_STEEL_PAN, 2.2),
    "frame-drum": HandDrum(73.4, 0.55),
    "bongos": HandDrum(196, 0.25),
    "brush": _brush,
    "woodblock": _woodblock,
}
