"""The player's files: saves, settings and statistics, and how to write them safely."""
