"""Draws a `RaceDisplay` and changes nothing. Start at `play_area.py`."""
