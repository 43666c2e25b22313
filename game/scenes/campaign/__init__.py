"""The Daily and the Voyage."""
