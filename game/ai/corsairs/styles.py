"""How a rogue's traits bend a level's strategy."""

from typing import Final

from game.ai.corsairs.levels import Strategy
from game.ai.corsairs.planner import SearchSize
from game.ai.corsairs.weights import Leanings
from game.ai.rogues import Style
from game.rules.corsairs.rules import CorsairsRules

_SPOILERS_FORECAST: Final = SearchSize(horizon=10, width=1, breadth=3)
"""To take what a rival is after, even a low level has to work out what that is."""


def styled(strategy: Strategy, style: Style, rules: CorsairsRules) -> Strategy:
    """A trait of 0 leaves its weights exactly as they are."""
    plain = strategy.weights(rules)
    timid, bold = _both_ways(style.daring)
    meek, fierce = _both_ways(style.aggression)
    hasty, patient = _both_ways(style.patience)
    hoarding = plain.hoarding + (1 - plain.hoarding) * 0.9 * patient
    weights = plain._replace(
        hoarding=hoarding * (1 - 0.3 * max(timid, hasty)),
        fewer_stacks=plain.fewer_stacks * (1 - patient),
        chest=plain.chest * (1 + 0.7 * style.flair - 0.15 * meek),
        theft=plain.theft * (1 + 0.15 * fierce - 0.55 * meek),
        caution=plain.caution * (1 + 0.6 * timid + 0.3 * meek),
        denial=plain.denial * (1 + 1.5 * style.spite),
    )
    return strategy._replace(
        overrides=weights._asdict(),
        forecast=strategy.forecast or (_SPOILERS_FORECAST if style.spite else None),
        leanings=Leanings(
            optimism=0.28 * bold - 0.4 * timid,
            stalking=3 * fierce,
            hunting=14 * style.grudge,
            revenge=0.5 * style.grudge,
        ),
    )


def _both_ways(trait: float) -> tuple[float, float]:
    """How far a trait is below 0, and how far above."""
    return max(0.0, -trait), max(0.0, trait)
