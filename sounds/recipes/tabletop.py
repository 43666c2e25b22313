"""Dice, cards and counters, which every game shares."""

from sounds.instruments import celesta, lute, play
from sounds.materials import air, burst, coin, die, paper, thump, wood
from sounds.signals import (
    Rng,
    Signal,
    convolve,
    flutter,
    lowpass,
    mix,
    normalise,
    pulses,
    room,
    saturate,
    scatter,
    shape,
)


def bag(rng: Rng) -> Signal:
    dice = scatter(rng, 0.53, 22, lambda: die(rng), (0.7, 1, 0.4, 1, 0.5))
    cloth = paper(rng, 0.6, (700, 1500, 800, 1400, 600), (0.5, 1, 0.3, 0.9, 0.5, 0))
    return room(rng, mix((0, 1, lowpass(dice, 1700)), (0, 0.25, cloth)), 0.15)


def dice_rattle(rng: Rng) -> Signal:
    clacks = scatter(rng, 0.62, 19, lambda: die(rng), (1, 0.9, 0.4))
    table = scatter(rng, 0.62, 11, lambda: wood(rng, rng.uniform(330, 520)), (1, 0.8, 0.4))
    return room(rng, mix((0, 1, clacks), (0, 0.6, table)))


def die_land(rng: Rng) -> Signal:
    """Each bounce comes sooner and softer than the last."""
    bounces = ((0, 1), (0.065, 0.6), (0.108, 0.38), (0.136, 0.22), (0.155, 0.1))
    clacks = mix(*((start, gain, wood(rng, 1550, 0.04)) for start, gain in bounces))
    table = mix(*((start, gain, wood(rng, 340, 0.1)) for start, gain in bounces))
    return room(rng, mix((0, 1, clacks), (0.001, 0.8, table)))


def card_slide(rng: Rng) -> Signal:
    return room(rng, paper(rng, 0.24, (1500, 2800, 2200)), 0.15)


def card_flip(rng: Rng) -> Signal:
    flip = mix(
        (0, 0.45, paper(rng, 0.09, (1500, 4000), (0.4, 1, 0.5))),
        (0.075, 1, burst(rng, 0.07, 900, 5500)),
        (0.078, 0.35, wood(rng, 420, 0.06)),
    )
    return room(rng, flip, 0.15)


def card_place(rng: Rng) -> Signal:
    slap = mix(
        (0, 1, burst(rng, 0.08, 400, 3500)),
        (0.003, 0.55, thump(rng, 170, 0.1)),
        (0.015, 0.25, paper(rng, 0.09, (2200, 1200), (1, 0.4, 0))),
    )
    return room(rng, slap, 0.15)


def shuffle(rng: Rng) -> Signal:
    """A riffle, the halves pushed together, and two taps to square the deck."""
    edges = flutter(rng, pulses((28, 55, 70, 50), 0.45), 60, 0.6)
    riffle = normalise(convolve(shape(edges, (0.6, 1, 1, 0.5)), burst(rng, 0.022, 900, 5500)))
    layers = mix(
        (0, 1, riffle),
        (0, 0.2, paper(rng, 0.45, (1500, 3000))),
        (0.46, 0.45, paper(rng, 0.18, (2800, 1400))),
        (0.66, 0.6, wood(rng, 380, 0.06)),
        (0.76, 0.45, wood(rng, 400, 0.06)),
    )
    return room(rng, layers, 0.15)


def token(rng: Rng) -> Signal:
    set_down = mix(
        (0, 1, wood(rng, 620, 0.09)),
        (0, 0.5, wood(rng, 230, 0.12)),
        (0.024, 0.45, wood(rng, 680, 0.06)),
    )
    return room(rng, set_down)


def whoosh(rng: Rng) -> Signal:
    layers = mix(
        (0, 1, air(rng, 0.38, (450, 1100, 1900, 600))), (0, 0.4, air(rng, 0.38, (200, 350)))
    )
    return room(rng, layers)


def coins(rng: Rng) -> Signal:
    chinks = scatter(rng, 0.36, 9, lambda: coin(rng), (1, 0.9, 0.3))
    return room(rng, mix((0, 1, chinks), (0, 0.25, wood(rng, 480))))


def chime(rng: Rng) -> Signal:
    rising = mix(
        (0, 1, play(rng, celesta, "D5 F#5 A5 D6", 0.8, gap=0.07)),
        (0, 0.35, play(rng, lute, "D4 A4", 0.7, gap=0.07)),
    )
    return room(rng, rising, 0.6, 0.25)


def thud(rng: Rng) -> Signal:
    blow = mix(
        (0, 1, thump(rng, 90, 0.4)),
        (0, 0.6, wood(rng, 190, 0.18)),
        (0.005, 0.6, play(rng, lute, "D3 G#3", 0.5)),
    )
    return room(rng, saturate(blow, 1.6), 0.35)
