"""Ways to play beyond a single game: lessons, the Daily and the Voyage."""
