"""The tools that gather the texts of the game for translators."""
