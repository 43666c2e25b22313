"""Draws every motion of whole games, for the views that exist only in mid-animation.

For a long run: `python -m tests.every_motion GAMES`, with that many games of each set-up.
"""

import sys
from itertools import product
from random import Random

from game.ai import choose
from game.match.match import Match
from game.match.names import default_seats
from game.rules import ALL, GAMES
from game.tables.registry import TABLES
from game.tables.table import Host
from game.ui import art
from game.ui.cache import CACHES
from game.ui.canvas import Canvas
from game.ui.effects import Effects
from game.ui.sound import Speaker
from tests.support import busiest_options

SURFACE = art.blank((192, 108))


def draw_every_motion(match, viewer, prewarms=False):
    """Returns how many there were. Drawing all that they prewarm too takes longer."""
    state, last, count = match.state_at(0), Canvas.for_window(SURFACE), 0
    host = Host(match.seats, None, Speaker(), Effects())
    table = TABLES[match.game_id].table(host, state.view(viewer))
    for index, entry in enumerate(match.history):
        state.apply(entry.move)
        after = state.view(viewer)
        for _, event in match.events(viewer, index, index + 1):
            for motion in table.animate(event, after):
                c, count = Canvas.for_window(SURFACE), count + 1
                c.follow(last)
                if motion.update:
                    motion.update(0.5)
                table.draw(c)
                if motion.draw:
                    motion.draw(c, 0.5)
                host.effects.draw(c)
                host.effects.clear()
                for draw in c.to_prewarm if prewarms else ():
                    draw(c.offscreen())
                if motion.update:
                    motion.update(1)
                last = c
        table.show(after)
        for cache in CACHES:
            cache.trim(last.stamps)
    return count


def careless_game(game, players, seed, most_steps=150):
    """Easy with every option on, and a random step now and then."""
    options, rng = busiest_options(game), Random(seed)
    match = Match.start(game, default_seats(["easy"] * players), options, seed=seed)
    while not match.is_over and len(match.record.steps) < most_steps:
        view = match.view(match.actor)
        match.step(choose(view, "random" if rng.random() < 0.2 else "easy", seed))
    return match


if __name__ == "__main__":
    for game in GAMES.values():
        drawn = 0
        for players, seed in product(game.players, range(int(sys.argv[1]))):
            viewer = (0, None, ALL)[(seed + players) % 3]
            drawn += draw_every_motion(careless_game(game.id, players, seed), viewer, prewarms=True)
        print(f"{game.id}: {drawn} motions", flush=True)
