"""The exact share that perfect play wins against "always sprint at so many dice"."""

import argparse
from typing import Final

import numpy as np

from benchmarks.running import add_json_option, write_json
from game.ai.die_race import layers
from game.rules.die_race.rules import LAST_BOMB, PLAIN_BAG

THRESHOLDS: Final = range(1, PLAIN_BAG.fuel // 2 + 1)

_RIVAL_OF: Final = {"perfect": "perfect", "challenger": "threshold", "threshold": "challenger"}
"""Whose layers are worked out, and against whom each plays."""


def share_against(threshold: int, knows_it: bool = False) -> float:
    """The mean of both seats. A challenger who knows the threshold can exploit it.

    Expert does not: it makes the moves that are best against a perfect rival.
    """
    fresh = {}
    for bombs in reversed(range(LAST_BOMB)):
        deciding = dict.fromkeys(_RIVAL_OF, layers.blank())
        for fuel in range(PLAIN_BAG.fuel + 1):
            risks = {}
            for player, rival in _RIVAL_OF.items():
                bombed = layers.AT_FINISH
                if bombs + 1 < LAST_BOMB:
                    bombed = 1 - fresh[rival, fuel, bombs + 1][::-1]
                drawing = layers.before_draw(fuel, bombs, deciding[player], bombed)
                fresh[player, fuel, bombs] = drawing[0, 0].copy()
                risks[rival] = layers.losing_chances(drawing)
            holds = {
                "perfect": np.less(*risks["perfect"]),
                "challenger": np.less(*risks["challenger" if knows_it else "perfect"]),
                "threshold": np.arange(len(risks["threshold"][0])).reshape(-1, 1, 1) < threshold,
            }
            deciding = {player: 1 - np.where(holds[player], *risks[player]) for player in holds}
    first, second = (
        fresh[player, PLAIN_BAG.fuel, 0][layers.WIDEST_LEAD]
        for player in ("challenger", "threshold")
    )
    return float(first + 1 - second) / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_json_option(parser)
    args = parser.parse_args()
    shares = {}
    for threshold in THRESHOLDS:
        shares[threshold] = round(share_against(threshold), 5)
        print(f"Against sprinting at {threshold} dice: {shares[threshold]:.2%}")
    write_json(args.json, shares)


if __name__ == "__main__":
    main()
