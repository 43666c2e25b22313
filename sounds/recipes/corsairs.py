"""Corsairs: voyages, digging and duels."""

from sounds.instruments import celesta, lute, play
from sounds.materials import (
    BLADE,
    DISC,
    air,
    bubble,
    bubbles,
    burst,
    coin,
    creak,
    glugs,
    metal,
    ring,
    thump,
    wood,
)
from sounds.signals import (
    Rng,
    Signal,
    convolve,
    crackle,
    decay,
    flutter,
    mix,
    noise,
    normalise,
    room,
    rush,
    scatter,
    shape,
)


def sail(rng: Rng) -> Signal:
    """Canvas fills, the rigging takes the strain and the bow pushes through the water."""
    wash = shape(flutter(rng, rush(rng, 0.85, (500, 1300, 700), 2.5), 20, 0.4), (0.1, 1, 0.6, 0))
    layers = mix(
        (0, 0.6, burst(rng, 0.15, 150, 1400)),
        (0.08, 0.9, burst(rng, 0.25, 110, 1100)),
        (0.15, 0.3, creak(rng, 0.35, (45, 80, 60), 420)),
        (0.03, 0.7, wash),
        (0.3, 0.12, bubbles(rng, 0.45, 14, 500, 1800)),
    )
    return room(rng, layers)


def step(rng: Rng) -> Signal:
    """Heel and toe on sand."""
    footfall = mix(
        (0, 0.4, thump(rng, 150, 0.11)),
        (0, 0.9, decay(crackle(rng, 0.18, [3000], 600, 4000), attack=0.004)),
        (0.065, 0.7, decay(crackle(rng, 0.2, [2000], 900, 5000), attack=0.012)),
    )
    return room(rng, footfall, 0.12)


def dig(rng: Rng) -> Signal:
    """The spade bites, and its load patters down."""
    bite = shape(crackle(rng, 0.2, (5000, 1500), 700, 5000), (0.8, 1, 0.4, 0))
    patter = shape(crackle(rng, 0.32, (2500, 500, 60), 350, 3000), (0.5, 1, 0.5, 0.2, 0))
    layers = mix(
        (0, 0.4, metal(rng, 720, 0.16)),
        (0, 1, bite),
        (0.02, 0.5, thump(rng, 110, 0.16)),
        (0.2, 0.2, air(rng, 0.2, (600, 1400))),
        (0.36, 0.7, patter),
        (0.39, 0.35, thump(rng, 95, 0.16)),
    )
    return room(rng, layers, 0.15)


def rum(rng: Rng) -> Signal:
    layers = mix(
        (0, 0.25, creak(rng, 0.09, (380, 620), 1100)),
        (0.11, 1.2, bubble(480, 0.09)),
        (0.11, 0.7, burst(rng, 0.025, 500, 4000)),
        (0.12, 0.1, ring(rng, DISC, 1500, 0.25)),
        (0.3, 0.75, glugs(rng, (380, 350, 325, 300), 0.115)),
    )
    return room(rng, layers)


def swords(rng: Rng) -> Signal:
    """Two clashes, and one blade sliding off the other."""

    def clash(pitch: float, seconds: float) -> Signal:
        return metal(rng, pitch, seconds) + metal(rng, 1.27 * pitch, seconds)

    edge = shape(noise(rng, 0.3, 2000, 9000), (0.4, 1, 0.6, 0))
    slide = normalise(convolve(edge, ring(rng, BLADE, 1380, 0.15)))
    layers = mix(
        (0, 0.9, clash(980, 0.4)),
        (0.08, 0.3, air(rng, 0.16, (700, 2400))),
        (0.22, 1, clash(1130, 0.7)),
        (0.26, 0.3, slide),
        (0.26, 0.3, air(rng, 0.3, (3500, 7500))),
    )
    return room(rng, layers, 0.4)


def treasure(rng: Rng) -> Signal:
    """The latch, the lid and the gold."""
    layers = mix(
        (0, 0.6, metal(rng, 560, 0.09)),
        (0.04, 0.4, creak(rng, 0.25, (60, 130, 190), 480)),
        (0.29, 0.6, wood(rng, 210, 0.15)),
        (0.3, 0.65, scatter(rng, 0.65, 20, lambda: coin(rng))),
        (0.3, 0.6, play(rng, lute, "D4 F#4 A4 D5", 0.9, gap=0.06)),
        (0.48, 0.5, play(rng, celesta, "F#5 A5 D6", 0.9, gap=0.07)),
    )
    return room(rng, layers, 0.6, 0.25)
