"""The main menu, and the screens that open from it before a game."""
