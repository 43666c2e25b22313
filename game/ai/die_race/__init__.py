"""Die Race opponents: the exact solution for a plain duel, and playouts of it for the rest."""

from game.ai.die_race.opponent import choose, judge, win_chances

__all__ = ["choose", "judge", "win_chances"]
