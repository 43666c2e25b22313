"""Draws a `Display`, and changes nothing. Start at `whole_table.py`."""
