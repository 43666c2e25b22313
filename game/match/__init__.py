"""One game in progress: its record, seeded chance, undo, storage and the AI worker."""
