"""A module for each game, whose `play_step(robot, moves)` makes a step with the fewest clicks."""
