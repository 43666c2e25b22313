"""The numbers and the deck of one game, as its options and edition fix them."""

from dataclasses import dataclass, field

from game.rules.castle.options import DRAW_TWO, LOWEST_CHAPEL
from game.rules.castle.pieces import PACK
from game.rules.core import Rules
from game.rules.options import Options


@dataclass(frozen=True, slots=True)
class CastleRules(Rules):
    lowest_chapel: int
    """The lowest level on which the chapel may be placed."""
    draws_two: bool
    """A draw brings two cards, of which one is kept and the other goes on the discard pile."""
    hand_size: int = 5
    architects: int = 4
    swap_limit: int = 2
    """After this many turns in a row of taking and discarding, a player has to draw."""
    pack: tuple[str, ...] = field(default=PACK, repr=False)
    """The cards that hands are dealt from: all but the architects."""

    @property
    def cards_per_draw(self) -> int:
        return 2 if self.draws_two else 1

    def chapel_levels(self, height: int) -> range:
        """Where the chapel may go in a castle of this height."""
        return range(self.lowest_chapel, height + 1)


def make_rules(players: int, options: Options, _edition: int) -> CastleRules:
    return CastleRules(players, options[LOWEST_CHAPEL.name], options[DRAW_TWO.name])
