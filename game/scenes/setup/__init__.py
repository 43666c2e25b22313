"""Setting a game up: its players and its rules."""
