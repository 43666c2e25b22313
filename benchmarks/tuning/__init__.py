"""The scripts that make the opponents' weights. They use only seeds below `FIRST_FRESH_SEED`."""

from typing import Final

FIRST_FRESH_SEED: Final = 1_000_000
"""Measurements start here, so that no opponent is measured on games that it was tuned on."""
