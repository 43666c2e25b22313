"""The options of One Clip Wonder."""

from typing import Final

from game.rules.options import Number
from game.text import Message

HITS_TO_WIN: Final = Number(
    name="hits-to-win",
    title=Message("Hits to win"),
    default=1_000_000,
    # No higher: at 1,500,000, six players already run out of cards in half their games.
    allowed=(500_000, 750_000, 1_000_000, 1_250_000, 1_500_000),
    sentence=Message("The game ends once somebody has banked {count} hits."),
)

OPTIONS: Final = (HITS_TO_WIN,)
