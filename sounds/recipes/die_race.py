"""Die Race: fuel, engines and bombs."""

from sounds.materials import BLADE, BLOCK, blast, burst, glugs, metal, paper, ring, rumble, stone
from sounds.signals import (
    Rng,
    Signal,
    convolve,
    crackle,
    flutter,
    highpass,
    lowpass,
    mix,
    normalise,
    pulses,
    room,
    rush,
    saturate,
    sawtooth,
    scatter,
    shape,
)


def fuel(rng: Rng) -> Signal:
    """The gulps rise in pitch as the tank fills."""
    pour = glugs(rng, (210, 245, 290), 0.125)
    tank = normalise(convolve(pour, ring(rng, BLADE, 330, 0.12)))
    return room(rng, mix((0, 1, pour), (0, 0.25, tank), (0, 0.15, metal(rng, 520, 0.15))))


def engine(rng: Rng) -> Signal:
    """A blip of the throttle, a climb, a change of gear and away."""
    seconds = 1.2
    firing = (42, 105, 70, 85, 125, 160, 185, 135, 155, 175, 170, 150)
    strokes = flutter(rng, pulses(firing, seconds), 160, 0.55)
    pipe = mix((0, 1, ring(rng, BLOCK, 340, 0.018)), (0, 0.9, burst(rng, 0.012, 300, 2500)))
    growl = sawtooth([rate / 2 for rate in firing], seconds)
    intake = rush(rng, seconds, [12 * rate for rate in firing])
    motor = mix(
        (0, 1, normalise(convolve(strokes, pipe))),
        (0, 0.35, highpass(growl, 160)),
        (0, 0.18, intake),
    )
    exhaust = shape(lowpass(saturate(motor, 3), 3500), (0.6, 0.9, 0.65, 1, 1, 0.75, 0.7, 0.3, 0))
    return room(rng, exhaust, 0.2)


def fuse(rng: Rng) -> Signal:
    hiss = flutter(rng, rush(rng, 0.75, (3000, 5000, 5500), 2), 55)
    sparks = crackle(rng, 0.75, (120, 220), 1200, 8000)
    burning = shape(0.6 * hiss + sparks, (0.5, 1, 0.9, 1, 0.8, 0))
    return room(rng, mix((0, 0.9, paper(rng, 0.1, (1200, 3500))), (0.04, 1, burning)), 0.15)


def explosion(rng: Rng) -> Signal:
    debris = scatter(rng, 0.85, 20, lambda: stone(rng, rng.uniform(500, 2000)), (1, 0.5, 0.1))
    layers = mix(
        (0, 1, blast(rng, 1.3, 62)),
        (0.03, 1, rumble(rng, 1.3, 450, (1, 0.9, 0.45, 0.15, 0))),
        (0.25, 0.25, debris),
    )
    return room(rng, layers, 0.6, 0.3)


def dynamite(rng: Rng) -> Signal:
    """A spit of fuse and two sharp reports: smaller and brighter than the explosion."""
    layers = mix(
        (0, 0.4, crackle(rng, 0.1, [900], 2000, 8000)),
        (0.08, 1, blast(rng, 0.45, 130)),
        (0.19, 0.8, blast(rng, 0.65, 100)),
        (0.3, 0.16, scatter(rng, 0.45, 12, lambda: stone(rng, rng.uniform(900, 2400)))),
    )
    return room(rng, layers, 0.5, 0.25)
