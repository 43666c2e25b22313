"""Yardsticks that share no code with `game.ai`, and stay frozen so that figures stay comparable.

Each module is named after a game's id and has `choose(view, rng) -> list[str]`.
"""
