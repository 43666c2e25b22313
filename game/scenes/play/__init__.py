"""A game being played, and what opens in front of its table."""
