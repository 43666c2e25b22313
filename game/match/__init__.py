"""One game in progress: its record, its seeds, who may see what, and whose turn it is."""
