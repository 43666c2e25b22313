"""Runs the real screens with no player and no display, for `self-test` and `screenshot`."""
