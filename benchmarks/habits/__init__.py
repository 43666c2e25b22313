"""What `benchmarks.styles` counts: a module a game, whose `habits(played, seat)` gives `Share`s."""
