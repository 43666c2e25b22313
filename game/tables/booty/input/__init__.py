"""What a person's clicks, drags and keys do to the draft, and the moves that come of it."""
