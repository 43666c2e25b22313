"""Things to strike, rub, pour and blow up. Each comes back with a peak of one."""

from collections.abc import Sequence

from sounds.signals import (
    HIGHEST_PITCH,
    Curve,
    Rng,
    Signal,
    convolve,
    crackle,
    decay,
    fade,
    flutter,
    mix,
    noise,
    normalise,
    pulses,
    rush,
    saturate,
    scatter,
    shape,
    tone,
)

# A body's modes of vibration, each as (multiple of the pitch, strength, share of the ring time).
Modes = Sequence[tuple[float, float, float]]

BLOCK: Modes = ((1, 1, 1), (1.58, 0.7, 0.8), (2.37, 0.6, 0.6), (3.41, 0.4, 0.4), (5.2, 0.3, 0.3))
DISC: Modes = ((1, 0.8, 1), (1.012, 0.4, 1), (1.73, 1, 0.8), (2.33, 0.7, 0.7), (3.91, 0.4, 0.4))
BLADE: Modes = (
    (1, 0.5, 1),
    (1.47, 0.7, 0.9),
    (2.09, 1, 0.9),
    (2.11, 0.6, 0.8),
    (2.76, 0.8, 0.7),
    (3.93, 0.7, 0.6),
    (5.4, 0.6, 0.5),
    (6.71, 0.4, 0.3),
    (8.93, 0.3, 0.2),
)


def ring(rng: Rng, modes: Modes, pitch: float, seconds: float) -> Signal:
    """A body's free vibration. No two strikes excite its modes quite alike."""
    partials = [
        (0, strength * rng.uniform(0.7, 1), decay(tone([pitch * ratio], seconds * share)))
        for ratio, strength, share in modes
        if pitch * ratio < HIGHEST_PITCH
    ]
    return normalise(mix(*partials))


def burst(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    """The noise of two surfaces meeting."""
    return normalise(decay(noise(rng, seconds, low, high)))


def wood(rng: Rng, pitch: float, seconds: float = 0.08) -> Signal:
    contact = burst(rng, seconds / 3, pitch, min(8 * pitch, 9000))
    return normalise(mix((0, 1, ring(rng, BLOCK, pitch, seconds)), (0, 0.5, contact)))


def metal(rng: Rng, pitch: float, seconds: float) -> Signal:
    contact = burst(rng, 0.025, 1500, 10_000)
    return normalise(mix((0, 1, ring(rng, BLADE, pitch, seconds)), (0, 0.6, contact)))


def stone(rng: Rng, pitch: float) -> Signal:
    grit = burst(rng, 0.09, pitch, 6000)
    return normalise(mix((0, 0.7, ring(rng, BLOCK, pitch, 0.045)), (0, 1, grit)))


def coin(rng: Rng) -> Signal:
    chink = ring(rng, DISC, rng.uniform(2400, 3900), rng.uniform(0.15, 0.4))
    return normalise(mix((0, 1, chink), (0, 0.5, burst(rng, 0.012, 2000, 10_000))))


def die(rng: Rng) -> Signal:
    """One die clacking against another."""
    return wood(rng, rng.uniform(1300, 2400), 0.035)


def thump(rng: Rng, pitch: float, seconds: float) -> Signal:
    """Something heavy and dull, whose pitch sags as it settles."""
    sag = [pitch * ratio for ratio in (1.6, 1.05, 0.9, 0.8, 0.75, 0.7)]
    body = decay(tone(sag, seconds, (1, 0.4, 0.15)), attack=0.002)
    return normalise(mix((0, 1, body), (0, 0.6, burst(rng, seconds * 0.7, pitch, 6 * pitch))))


def paper(rng: Rng, seconds: float, colour: Curve, level: Curve = (0.5, 1, 0.5, 0)) -> Signal:
    """Card or cloth sliding, with the catch of its fibres."""
    friction = flutter(rng, rush(rng, seconds, colour, 2), 90, 0.5)
    fibres = crackle(rng, seconds, [500], 1500, 6000)
    return normalise(fade(shape(friction + 0.3 * fibres, level), 0.004, 0.01))


def air(rng: Rng, seconds: float, colour: Curve) -> Signal:
    """Something swinging past."""
    swing = shape(rush(rng, seconds, colour, 1.2), (0.15, 0.55, 1, 0.5, 0.15, 0))
    return normalise(fade(swing, 0.005, 0.02))


def creak(rng: Rng, seconds: float, slips: Curve, pitch: float) -> Signal:
    """Timber under strain, which sticks and slips `slips` times a second."""
    jerks = flutter(rng, pulses(slips, seconds), 45)
    return normalise(convolve(shape(jerks, (0.4, 1, 0.9, 0.1)), wood(rng, pitch, 0.04)))


def splinters(rng: Rng, seconds: float, count: int) -> Signal:
    pieces = scatter(rng, seconds, count, lambda: wood(rng, rng.uniform(450, 2200), 0.04))
    tearing = shape(crackle(rng, seconds, (1500, 200, 40), 900, 6000), (1, 0.5, 0))
    return normalise(mix((0, 1, pieces), (0, 0.9, tearing)))


def bubble(pitch: float, seconds: float) -> Signal:
    """A bubble rings at a pitch that rises as it nears the surface."""
    return normalise(decay(tone((pitch, 1.9 * pitch), seconds, (1, 0.12)), attack=0.003))


def bubbles(rng: Rng, seconds: float, count: int, low: float, high: float) -> Signal:
    def grain() -> Signal:
        pitch = low * (high / low) ** rng.random()
        return bubble(pitch, 0.03 + 30 / pitch)

    return scatter(rng, seconds, count, grain)


def glugs(rng: Rng, pitches: Sequence[float], gap: float) -> Signal:
    """Liquid leaving a narrow neck, in one gulp for each pitch."""
    seconds = gap * (len(pitches) + 1)
    stream = shape(flutter(rng, noise(rng, seconds, 600, 2500), 35), (0.6, 1, 0.7, 0))
    layers = [(0.0, 0.13, stream), (0.02, 0.22, bubbles(rng, seconds - gap, 16, 600, 1800))]
    for index, pitch in enumerate(pitches):
        start = gap * index * rng.uniform(0.96, 1.04)
        layers += [(start, 0.45, thump(rng, pitch / 2, 0.1)), (start, 1, bubble(pitch, 0.19))]
    return normalise(mix(*layers))


def spray(rng: Rng, seconds: float) -> Signal:
    """Water thrown up, and falling back in drops."""
    sheet = flutter(rng, rush(rng, seconds, (1100, 3000, 2400, 1700), 2.5), 60, 0.5)
    sheet = fade(shape(sheet, (0.8, 1, 0.45, 0.3, 0.12, 0.05, 0)), 0.006, 0.02)
    return normalise(mix((0, 1, sheet), (0.06, 0.3, bubbles(rng, seconds * 0.8, 36, 600, 3200))))


def rumble(rng: Rng, seconds: float, high: float, level: Curve) -> Signal:
    rolling = flutter(rng, noise(rng, seconds, 45, high), 14)
    return normalise(fade(shape(rolling, level), 0.01, 0.1))


def blast(rng: Rng, seconds: float, pitch: float) -> Signal:
    """A detonation: a crack, a punch, and a fireball that darkens as it spreads."""
    fireball = rush(rng, seconds, [pitch * ratio for ratio in (16, 7, 4, 3, 2, 2)], 3)
    layers = mix(
        (0, 0.8, burst(rng, 0.09, 600, 7000)),
        (0, 0.9, thump(rng, pitch, seconds / 2)),
        (0, 1.5, decay(flutter(rng, fireball, 40, 0.5))),
    )
    return saturate(layers, 2.5)
