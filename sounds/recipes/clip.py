"""Clip: cameras, tape and a studio audience."""

from sounds.instruments import brass, play, timpani
from sounds.materials import burst, creak, metal, thump, wood
from sounds.signals import (
    Rng,
    Signal,
    crackle,
    fade,
    flutter,
    mix,
    noise,
    room,
    sawtooth,
    scatter,
    shape,
    sweep,
    tone,
    trace,
)


def shutter(rng: Rng) -> Signal:
    """The mirror lifts, the spring runs and the blades close."""
    layers = mix(
        (0, 0.8, metal(rng, 1250, 0.035)),
        (0, 0.5, wood(rng, 520, 0.04)),
        (0.012, 0.25, creak(rng, 0.06, (260, 180), 2100)),
        (0.085, 0.9, burst(rng, 0.06, 1200, 7500)),
        (0.085, 0.7, wood(rng, 760, 0.05)),
    )
    return room(rng, layers, 0.12)


def link(rng: Rng) -> Signal:
    """A catch rides over its lip and snaps home."""
    layers = mix(
        (0, 0.4, wood(rng, 1400, 0.03)),
        (0.035, 1, wood(rng, 900, 0.06)),
        (0.035, 0.5, metal(rng, 1175, 0.16)),
        (0.037, 0.4, thump(rng, 210, 0.08)),
    )
    return room(rng, layers, 0.18)


def applause(rng: Rng) -> Signal:
    """Fourteen people, each with their own hands and their own pace."""

    def person() -> Signal:
        palms = rng.uniform(600, 1700)
        claps = int(rng.integers(6, 10))
        level = (0.7, 1, 0.9, 0.5, 0.1)
        return scatter(rng, 1.5, claps, lambda: burst(rng, 0.05, palms, 2 * palms), level)

    return room(rng, scatter(rng, 0.25, 14, person, (1, 0.6)), 0.5, 0.45)


def rewind(rng: Rng) -> Signal:
    """A key clunks down, the recording chatters backwards ever faster, and the reels stop."""
    seconds = 0.7
    speed = trace((0.4, 0.9, 1.4, 1.8, 1.9), 36)
    voice = sawtooth((speed * rng.uniform(450, 900, len(speed))).tolist(), seconds)
    chatter = flutter(rng, sweep(voice, (900, 2200, 3200), 2), 40, 0.95)
    motor = sawtooth((60, 150, 200, 220), seconds)
    tape = chatter + 0.12 * motor + 0.2 * noise(rng, seconds, 2500, 7000)
    layers = mix(
        (0, 0.9, wood(rng, 430, 0.06)),
        (0.03, 0.6, fade(tape, 0.06, 0.04)),
        (0.72, 0.9, wood(rng, 340, 0.07)),
        (0.72, 0.35, metal(rng, 900, 0.05)),
    )
    return room(rng, layers, 0.15)


def sting(rng: Rng) -> Signal:
    """Two stabs, and a diminished chord left hanging."""
    players = mix(
        (0, 0.85, play(rng, brass, "D3 A3 D4 F4", 0.13)),
        (0.17, 0.85, play(rng, brass, "C#3 G#3 C#4 E4", 0.13)),
        (0.36, 1.1, play(rng, brass, "D3 G#3 F4 G#4 B4", 0.8)),
        (0, 0.45, play(rng, timpani, "A2 A2", 0.3, gap=0.17)),
        (0.36, 0.7, play(rng, timpani, "D2", 1)),
        (0.36, 0.16, burst(rng, 1, 3500, 10_000)),
    )
    return room(rng, players, 0.7, 0.3)


def battery(rng: Rng) -> Signal:
    """A motor runs down, stutters and cuts out."""
    seconds = 0.8
    slowing = (620, 420, 270, 170, 105, 65, 42)
    motor = sweep(sawtooth(slowing, seconds), [2.5 * pitch for pitch in slowing], 3)
    whine = tone([5.04 * pitch for pitch in slowing], seconds)
    dying = shape(flutter(rng, motor + 0.12 * whine, 30, 0.5), (1, 1, 0.9, 0.7, 0))
    layers = mix(
        (0, 0.6, wood(rng, 1100, 0.03)),
        (0.01, 0.8, fade(dying, 0.01, 0.02)),
        (0.1, 0.2, crackle(rng, 0.55, (120, 20), 1200, 6000)),
        (0.76, 0.4, wood(rng, 300, 0.07)),
    )
    return room(rng, layers)
