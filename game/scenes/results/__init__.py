"""A finished game: the standings, the coach and the review."""
