"""The Rogues' Road: a solo campaign of six challenges for each game, and a finale."""
