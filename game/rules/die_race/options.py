"""What the players may change about a race. Each default is the Classic rule."""

from typing import Final

from game.rules.options import Number, Switch
from game.text import Message, Plural

SPECIAL_DICE: Final = Switch(
    name="special-dice",
    title=Message("Special dice"),
    on=Message("Nitrous, Solar Fuel Cells and Dynamite replace six of the fuel dice."),
    off=Message("The bag holds only fuel and bombs."),
    is_designers=True,
)

HEATS: Final = Number(
    name="heats",
    title=Message("Heats"),
    default=1,
    allowed=(1, 3),
    sentence=Plural(
        "One heat, which ends at the third bomb.",
        "Race {count} heats of three bombs each. All dice go back in the bag; distance is kept.",
    ),
)

OPTIONS: Final = (SPECIAL_DICE, HEATS)
