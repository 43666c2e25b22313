"""The window, drawing, focus, motion and sound. It knows no game."""
