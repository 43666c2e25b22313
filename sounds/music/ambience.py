"""What the ambient beds are made of. A steady sound is long swells that overlap."""

from collections.abc import Callable

import numpy as np

from sounds.instruments import bell, pitch_of
from sounds.materials import bubbles, creak, wood
from sounds.signals import (
    Rng,
    Signal,
    crackle,
    fade,
    flutter,
    lowpass,
    mix,
    noise,
    rush,
    scatter,
    shape,
    tone,
)


def _swell(signal: Signal) -> Signal:
    return signal * np.sin(np.linspace(0, np.pi, len(signal)))


def _surf(rng: Rng) -> Signal:
    """A wave gathers, breaks, and hisses back down the sand."""
    seconds = rng.uniform(7, 9)
    water = shape(noise(rng, seconds, 90, 600), (0, 0.3, 1, 0.6, 0.3, 0.15, 0))
    foam = shape(flutter(rng, noise(rng, seconds, 700, 3000), 9, 0.3), (0, 0, 0.4, 1, 0.5, 0.2, 0))
    return fade(water + 0.4 * foam, 0.5, 1)


def _lapping(rng: Rng) -> Signal:
    slop = flutter(rng, rush(rng, 3, (260, rng.uniform(500, 800), 350, 280)), 7)
    return _swell(mix((0, 1, slop), (0.7, 0.16, bubbles(rng, 1.5, 7, 350, 1100))))


def _wind(rng: Rng) -> Signal:
    return _swell(rush(rng, 7, rng.uniform(260, 680, 5).tolist(), 1.1))


def _timbers(rng: Rng) -> Signal:
    slips = rng.uniform(16, 48, 3).tolist()
    return _swell(lowpass(creak(rng, rng.uniform(0.7, 1.3), slips, rng.uniform(170, 300)), 1300))


def _gulls(rng: Rng) -> Signal:
    top = rng.uniform(1250, 1550)

    def cry() -> Signal:
        bends = [top * ratio for ratio in (0.75, 1, 0.96, 0.85, 0.7)]
        return _swell(flutter(rng, tone(bends, rng.uniform(0.22, 0.4), (1, 0.5, 0.2)), 70, 0.4))

    return scatter(rng, 1.5, 3, cry, (1, 0.5))


def _songbird(rng: Rng) -> Signal:
    def chirp() -> Signal:
        return _swell(tone(rng.uniform(2400, 3900, 3).tolist(), rng.uniform(0.05, 0.13)))

    return scatter(rng, 1.1, int(rng.integers(4, 9)), chirp, (0.6, 1, 0.5))


def _far_bell(rng: Rng) -> Signal:
    """On B, whose minor third and fifth lie in every key here."""
    return fade(lowpass(bell(rng, pitch_of("B3"), 5), 1100), 0.01, 0.5)


def _chisels(rng: Rng) -> Signal:
    pitch = rng.uniform(900, 1400)
    return lowpass(mix(*((0.47 * blow, 1, wood(rng, pitch)) for blow in range(4))), 2200)


def _crowd(rng: Rng) -> Signal:
    """Too far off for words: the vowels' bands, each rising and falling as syllables do."""
    vowels = [
        (0, 300 / centre, flutter(rng, noise(rng, 6, 0.8 * centre, 1.25 * centre), 6, 0.65))
        for centre in (300, 480, 750, 1200)
    ]
    return _swell(mix(*vowels))


def _passing_car(rng: Rng) -> Signal:
    pitch = rng.uniform(70, 100)
    doppler = [pitch * ratio for ratio in (1.1, 1.13, 1.12, 0.9, 0.86, 0.85)]
    engine = flutter(rng, tone(doppler, 5, (0.6, 1, 0.7, 0.5, 0.3, 0.2)), 45, 0.6)
    return _swell(shape(engine + noise(rng, 5, 150, 900), (0.1, 0.3, 1, 0.3, 0.1)))


def _projector(rng: Rng) -> Signal:
    """A fan, and a claw that pulls down eighteen frames a second."""
    fan = noise(rng, 6, 130, 700)
    claw = np.maximum(0, tone([18], 6)) ** 8 * noise(rng, 6, 700, 2400)
    return _swell(fan + claw)


def _embers(rng: Rng) -> Signal:
    return _swell(crackle(rng, 5, [14], 600, 2600) + 0.25 * noise(rng, 5, 80, 350))


AMBIENCE: dict[str, Callable[[Rng], Signal]] = {
    "surf": _surf,
    "lapping": _lapping,
    "wind": _wind,
    "timbers": _timbers,
    "gulls": _gulls,
    "songbird": _songbird,
    "far-bell": _far_bell,
    "chisels": _chisels,
    "crowd": _crowd,
    "passing-car": _passing_car,
    "projector": _projector,
    "embers": _embers,
}
