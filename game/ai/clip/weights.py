"""The weights that `python -m benchmarks.tuning.clip` prints."""

from typing import Final

from game.ai.clip.policy import PolicyWeights
from game.ai.clip.win_model import WinModel

POLICY: Final = PolicyWeights(
    first_prize=50_000,
    later_prize=147_500,
    ham_prize=20_000,
    grab=0.1,
    wipeout=0.15,
    hazard_cost=17_500,
    wince_cost=1_000,
)
WIN_MODEL: Final = WinModel(bank=4.19, bank_by_progress=1.56, bank_by_progress_squared=6.28)
