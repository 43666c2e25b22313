"""Table talk: what rogues say and how they look, worked out from the seed and public events."""
