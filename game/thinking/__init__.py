"""Work that is too slow for the window: computer moves, the coach's analysis, contests."""
