"""The options of One Clip Wonder."""

from typing import Final

from game.rules.options import Number
from game.text import Message

HITS_TO_WIN: Final = Number(
    name="hits-to-win",
    title=Message("Hits to win"),
    default=1_000_000,
    # Beyond these, the decks run out before most large tables get there.
    allowed=(500_000, 750_000, 1_000_000, 1_250_000, 1_500_000),
    sentence=Message("The game ends once somebody has banked {count} hits."),
)

OPTIONS: Final = (HITS_TO_WIN,)
