"""Booty: gunnery, weather and the loss of a ship."""

from sounds.instruments import bell, play
from sounds.materials import (
    blast,
    bubble,
    bubbles,
    burst,
    creak,
    glugs,
    metal,
    rumble,
    splinters,
    spray,
    thump,
    wood,
)
from sounds.signals import (
    Rng,
    Signal,
    crackle,
    fade,
    flutter,
    lowpass,
    mix,
    room,
    rush,
    saturate,
    scatter,
    shape,
    tone,
)


def cannon(rng: Rng) -> Signal:
    report = blast(rng, 1.05, 72)
    layers = mix(
        (0, 1, report),
        (0, 0.12, metal(rng, 190, 0.4)),
        (0.27, 0.3, fade(lowpass(report, 500), 0.02, 0.1)),  # the echo across the water
    )
    return room(rng, layers, 0.8, 0.3)


def hit(rng: Rng) -> Signal:
    impact = mix(
        (0, 0.8, thump(rng, 105, 0.25)),
        (0, 0.9, wood(rng, 240, 0.18)),
        (0.004, 1.1, splinters(rng, 0.42, 20)),
    )
    return room(rng, saturate(impact, 2), 0.35)


def blocked(rng: Rng) -> Signal:
    """A clang, and the whine of the shot tumbling away."""
    flight = (3300, 2300, 1700, 1350, 1150)
    whine = flutter(rng, tone(flight, 0.5, (1, 0.2)), 110) + rush(rng, 0.5, flight, 0.4)
    layers = mix(
        (0, 1, metal(rng, 610, 0.3)),
        (0, 0.5, thump(rng, 160, 0.1)),
        (0.015, 0.26, fade(shape(whine, (1, 0.8, 0.3, 0)), 0.02, 0.05)),
    )
    return room(rng, layers, 0.4)


def splash(rng: Rng) -> Signal:
    plunge = mix(
        (0, 0.6, burst(rng, 0.07, 400, 4000)),
        (0.01, 0.6, bubble(150, 0.22)),
        (0.03, 1, spray(rng, 0.75)),
    )
    return room(rng, plunge)


def wreck(rng: Rng) -> Signal:
    """Timber cracks, groans and comes down on the deck."""
    planks = scatter(rng, 0.4, 7, lambda: wood(rng, rng.uniform(160, 420), 0.15))
    layers = mix(
        (0, 1, hit(rng)),
        (0.1, 0.6, creak(rng, 0.4, (95, 60, 28), 270)),
        (0.45, 1, thump(rng, 72, 0.55)),
        (0.45, 1, splinters(rng, 0.5, 22)),
        (0.5, 0.6, planks),
    )
    return room(rng, layers, 0.5)


def thunder(rng: Rng) -> Signal:
    tear = flutter(rng, crackle(rng, 0.7, (4000, 900, 150), 300, 4500), 35, 0.9)
    layers = mix(
        (0, 1.4, shape(tear, (1, 0.6, 0.2, 0))),
        (0.05, 0.5, blast(rng, 0.9, 58)),
        (0.08, 1, rumble(rng, 2, 210, (0.6, 1, 0.5, 0.85, 0.4, 0.35, 0.12, 0))),
        (0.08, 0.3, rumble(rng, 1.5, 750, (1, 0.5, 0.7, 0.2, 0))),
    )
    return room(rng, layers, 0.9, 0.45)


def repair(rng: Rng) -> Signal:
    """Three hammer blows. The nail rings higher as it goes in."""

    def blow(nail: float) -> Signal:
        return mix((0, 1, wood(rng, 290, 0.13)), (0, 0.55, metal(rng, nail, 0.12)))

    return room(
        rng, mix((0, 0.8, blow(1150)), (0.18, 0.85, blow(1300)), (0.36, 1, blow(1500))), 0.3
    )


def knell(rng: Rng) -> Signal:
    toll = mix((0, 1, play(rng, bell, "D4", 4)), (0, 0.25, metal(rng, 440, 0.12)))
    return room(rng, toll, 1.0, 0.3)


def sinking(rng: Rng) -> Signal:
    flood = shape(flutter(rng, rush(rng, 1.7, (1500, 800, 350, 180), 2), 25), (0.2, 1, 0.6, 0.3, 0))
    layers = mix(
        (0, 0.9, creak(rng, 0.9, (70, 88, 50, 22), 170)),
        (0, 0.4, splinters(rng, 0.2, 6)),
        (0.1, 0.8, flood),
        (0.45, 0.45, bubbles(rng, 1.25, 32, 170, 750)),
        (1.15, 0.4, glugs(rng, (170, 140, 115), 0.19)),
    )
    return room(rng, layers, 0.6, 0.25)
