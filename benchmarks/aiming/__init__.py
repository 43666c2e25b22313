"""Who aims at the Road's goals in `benchmarks.road`: a module a game, with `PLAYERS`.

That maps a challenge's id to a player for each of its three goals: `LEVEL`, `LEVEL:ROGUE` or any
`choose(view, rng)`. A challenge that it leaves out is played by Expert, or by the search if it is
a puzzle. Where there are too many dice to try, `puzzle_odds(state, seat)` gives the search fewer.
Where play goes on after a puzzle, `PUZZLE_LIMITS` has the `until` that settles its first goal.
"""
