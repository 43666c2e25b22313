"""The numbers behind the playing policy. The defaults are where tuning starts."""

import json
from pathlib import Path
from typing import Final, NamedTuple

TUNED: Final = Path(__file__).parent / "tuned"
"""Written by the scripts in `benchmarks/tuning`."""


def weights_file(players: int) -> Path:
    return TUNED / f"policy-{players}.json"


class Weights(NamedTuple):
    """All are positive. Worths are in points, roughly."""

    # What a card is worth in the hand, with all the levels beneath it at hand.
    stairwell: float = 6.0
    walls: float = 6.0
    staircase: float = 6.0
    tower: float = 7.0
    room_1: float = 1.0
    room_2: float = 2.0
    room_3: float = 3.0
    room_4: float = 4.0
    chapel: float = 8.0
    mausoleum: float = 0.3
    # Each lacking level takes a share of that, and more as the turns run out.
    level_per_gap: float = 0.8
    room_per_gap: float = 0.7
    turns_per_gap: float = 4.0
    turns_to_furnish: float = 4.0
    # The bonus for a card's last copy, and the doubt when the level beneath is running out.
    last_copy: float = 0.3
    scarce_level: float = 0.7
    # What a discard gives the next player, as a share of its worth to them.
    level_gift: float = 0.7
    room_gift: float = 0.7
    chapel_gift: float = 0.7
    gift_per_gap: float = 0.5
    # Which card to build first.
    level_first: float = 3.0
    # Whether to take the discard.
    draw: float = 0.3
    draw_per_card: float = 0.06
    draw_if_crowded: float = 1.0
    fits_now: float = 1.3
    # The outlook that times the chapel: the chance of getting a card of each level, and so on.
    reach_1: float = 0.9
    reach_2: float = 0.55
    reach_3: float = 0.55
    reach_4: float = 0.55
    reach_per_gap: float = 0.8
    reach_in_hand: float = 0.9
    turns_to_reach: float = 10.0
    spread: float = 0.5
    spread_per_point: float = 0.35
    chapel_later: float = 5.0
    patience: float = 1.0

    @classmethod
    def tuned(cls, players: int) -> "Weights":
        return cls(**json.loads(weights_file(players).read_text("utf-8")))
