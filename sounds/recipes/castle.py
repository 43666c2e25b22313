"""Castle: masonry and the chapel."""

from sounds.instruments import organ, play
from sounds.materials import stone, thump, wood
from sounds.signals import Rng, Signal, crackle, fade, flutter, mix, room, shape


def build(rng: Rng) -> Signal:
    """A block scrapes into place and the mallet seats it."""
    scrape = shape(flutter(rng, crackle(rng, 0.17, [2500], 250, 2400), 70), (0.6, 1, 0.5))
    layers = mix(
        (0, 0.45, fade(scrape, 0.004, 0.02)),
        (0.15, 0.8, thump(rng, 115, 0.22)),
        (0.15, 0.9, stone(rng, 520)),
        (0.34, 0.7, wood(rng, 400)),
        (0.34, 0.5, stone(rng, 1500)),
        (0.49, 0.8, wood(rng, 420)),
        (0.49, 0.6, stone(rng, 1650)),
    )
    return room(rng, layers, 0.4, 0.25)


def chapel(rng: Rng) -> Signal:
    """A suspended fourth that resolves, like an amen."""
    chord = mix(
        (0, 1, play(rng, organ, "D3 A3 D4 D5", 1.3)),
        (0, 0.38, play(rng, organ, "G4", 0.5)),
        (0.42, 0.38, play(rng, organ, "F#4", 0.88)),
    )
    return room(rng, chord, 1.3, 0.45)
