"""A game's rules and cards, to be read on screen."""
