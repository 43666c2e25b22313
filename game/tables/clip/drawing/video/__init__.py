"""A finished video in its player, and its poster."""
