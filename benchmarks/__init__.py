"""Measurements of strength and speed, which take too long or vary too much to be tests."""
