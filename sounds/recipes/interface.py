"""Menus, panels and the ends of a game."""

from sounds.instruments import brass, celesta, lute, marimba, play, timpani
from sounds.materials import air, burst, metal, paper, thump, wood
from sounds.signals import Rng, Signal, fade, lowpass, mix, room, samples, scatter


def click(rng: Rng) -> Signal:
    return room(rng, mix((0, 1, wood(rng, 760, 0.07)), (0.028, 0.45, wood(rng, 1250, 0.045))), 0.12)


def tick(rng: Rng) -> Signal:
    """Short and dry, because it repeats quickly."""
    return mix((0, 1, wood(rng, 1150, 0.055)), (0, 0.5, wood(rng, 575, 0.06)))


def refuse(rng: Rng) -> Signal:
    knocks = mix(
        (0, 1, play(rng, marimba, "Eb4 Bb3", 0.22, gap=0.11)),
        (0, 0.5, wood(rng, 310)),
        (0.11, 0.5, wood(rng, 260)),
    )
    return room(rng, knocks)


def page(rng: Rng) -> Signal:
    turn = mix(
        (0, 0.7, paper(rng, 0.2, (1200, 2200, 3600))),
        (0.14, 1, paper(rng, 0.13, (2600, 900), (1, 0.3, 0))),
    )
    return room(rng, turn)


def undo(rng: Rng) -> Signal:
    """A pluck played backwards, landing on a lower one."""
    drawn_back = fade(play(rng, lute, "A4", 0.4)[: samples(0.13)][::-1], 0.005, 0.01)
    layers = mix(
        (0, 0.6, drawn_back),
        (0, 0.3, air(rng, 0.18, (2600, 700))),
        (0.13, 1, play(rng, lute, "D4", 0.25)),
    )
    return room(rng, layers)


def curtain(rng: Rng) -> Signal:
    rings = scatter(rng, 0.38, 12, lambda: metal(rng, rng.uniform(1400, 1900), 0.06))
    cloth = paper(rng, 0.55, (500, 1300, 900, 400))
    return room(rng, mix((0, 1, cloth), (0, 0.25, rings), (0.42, 0.2, thump(rng, 110, 0.18))))


def your_turn(rng: Rng) -> Signal:
    call = mix(
        (0, 1, play(rng, marimba, "A4 D5", 0.55, gap=0.12)),
        (0.12, 0.35, play(rng, celesta, "D6", 0.7)),
    )
    return room(rng, call, 0.5)


def hint(rng: Rng) -> Signal:
    twinkle = play(rng, celesta, "A5 B5 E6 A6", 0.5, gap=0.055)
    return room(rng, mix((0, 1, twinkle), (0, 0.08, air(rng, 0.35, (3000, 8000)))), 0.6, 0.3)


def fanfare(rng: Rng) -> Signal:
    players = mix(
        (0, 0.6, play(rng, brass, "A3 D4 F#4", 0.12, gap=0.12)),
        (0.36, 0.85, play(rng, brass, "D4 F#4 A4", 0.22)),
        (0.6, 0.7, play(rng, brass, "A3 E4 A4", 0.11)),
        (0.72, 1.2, play(rng, brass, "D3 A3 F#4 A4 D5", 1.1)),
        (0.36, 0.35, play(rng, timpani, "A2", 0.4)),
        (0.72, 0.6, play(rng, timpani, "D2", 1.1)),
        (0.72, 0.2, burst(rng, 1.3, 4000, 11_000)),
        (0.84, 0.2, play(rng, celesta, "D6 F#6 A6 D7", 0.8, gap=0.08)),
    )
    return room(rng, players, 0.8, 0.3)


def defeat(rng: Rng) -> Signal:
    lament = mix(
        (0, 0.8, play(rng, lute, "A4 G4 F4", 0.9, gap=0.22)),
        (0.7, 1, play(rng, lute, "D3 A3 D4 F4", 1.3, gap=0.035)),
    )
    return room(rng, lowpass(lament, 2400), 0.8, 0.3)
