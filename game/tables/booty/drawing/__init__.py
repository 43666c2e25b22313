"""Draws a `Display`, and changes nothing."""
