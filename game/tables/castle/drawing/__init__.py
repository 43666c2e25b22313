"""Draws a `Display` and a `Selection`, and changes neither. `table.py` has the order."""
