"""The numbers behind the playing policy. The defaults are where tuning starts."""

import json
from pathlib import Path
from typing import Final, NamedTuple

from game.rules.castle.rules import CastleRules
from game.rules.definition import CLASSIC, HOUSE

_TUNED: Final = Path(__file__).parent / "tuned"
_HIGH_CHAPEL: Final = 3


def has_high_chapel(rules: CastleRules) -> bool:
    """As under House rules: no chapel can settle the game in its first turns."""
    return rules.lowest_chapel >= _HIGH_CHAPEL


def tuned_folder(rules: CastleRules) -> Path:
    """Where the scripts in `benchmarks/tuning` keep what they made for the nearest preset."""
    return _TUNED / (HOUSE if has_high_chapel(rules) else CLASSIC)


def weights_file(rules: CastleRules) -> Path:
    return tuned_folder(rules) / "policy.json"


class Weights(NamedTuple):
    """All are positive. Worths are in points, roughly."""

    # What a card is worth in the hand, with all the levels beneath it at hand.
    stairwell: float = 8.0
    walls: float = 8.0
    staircase: float = 5.5
    tower: float = 2.5
    room_1: float = 0.25
    room_2: float = 0.71
    room_3: float = 1.5
    room_4: float = 3.0
    chapel: float = 8.0
    mausoleum: float = 0.68
    # Each lacking level takes a share of that, and more as the turns run out.
    level_per_gap: float = 0.65
    room_per_gap: float = 0.25
    turns_per_gap: float = 2.5
    turns_to_furnish: float = 8.0
    # The bonus for a card's last copy, and the doubt when the level beneath is running out.
    last_copy: float = 0.21
    scarce_level: float = 0.83
    # What a card on the pile gives the next player.
    level_gift: float = 0.7
    level_gift_per_gap: float = 0.2
    room_gift: float = 0.15
    room_gift_power: float = 1.3
    room_gift_per_gap: float = 0.2
    late_gift: float = 2.0
    early_burial: float = 0.3
    chapel_gift: float = 9.0
    # Which card to build, and whether to bury the top discard instead.
    haste: float = 0.08
    late_haste: float = 5.0
    level_first: float = 5.0
    burial: float = 0.8
    # Whether to take the discard.
    draw: float = 0.4
    draw_per_card: float = 0.088
    draw_if_crowded: float = 1.0
    denial: float = 0.3
    fits_now: float = 2.5
    # The forecast that times the chapel: the chance of getting a card of each level, and so on.
    reach_1: float = 0.23
    reach_2: float = 0.55
    reach_3: float = 0.82
    reach_4: float = 0.58
    reach_per_gap: float = 0.7
    reach_in_hand: float = 0.74
    turns_to_reach: float = 18.0
    spread: float = 0.29
    spread_per_point: float = 0.57
    chapel_later: float = 4.0
    patience: float = 2.5

    @classmethod
    def tuned(cls, rules: CastleRules) -> "Weights":
        return cls(**json.loads(weights_file(rules).read_text("utf-8")))
