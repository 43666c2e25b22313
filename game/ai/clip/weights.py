"""The weights that `python -m benchmarks.tuning.clip` prints."""

from typing import Final

from game.ai.clip.outlook import Outlook
from game.ai.clip.policy import Style

STYLE: Final = Style(60_000, 110_000, 50_000, 0.12, 0.3, 10_000, 1_000)
OUTLOOK: Final = Outlook(3, 2, 2, 0)
