"""Labels and sentences that more than one part of the table uses."""

from game.rules.die_race.pieces import Bag, Die, Sprint, Tank
from game.tables.story import lead_of
from game.text import Text, cached_per_language, listed, say, tr, tr_in, tr_n


def draw_label() -> str:
    return tr_in("take a die from the bag", "Draw")


def hold_label() -> str:
    return tr_in("keep the dice for later", "Hold")


def sprint_label() -> str:
    return tr("Sprint")


def dice(count: int) -> str:
    return tr_n("{count} die", "{count} dice", count)


@cached_per_language
def contents(holder: Bag | Tank) -> str:
    """Such as "3 fuel dice and 1 Nitrous"."""
    counts = holder._asdict().items()
    return listed(_dice_of_kind(Die(kind), count) for kind, count in counts if count)


def sprint_sum(sprint: Sprint) -> str:
    return f"{sprint.value} × {sprint.showing} × {sprint.dice} = {sprint.spaces}"


def explained_sprint_sum(sprint: Sprint) -> Text:
    return say(
        "Value **{value}** × **{showing}** showing it × **{dice}** rolled = **{spaces}**",
        value=sprint.value,
        showing=sprint.showing,
        dice=sprint.dice,
        spaces=sprint.spaces,
    )


@cached_per_language
def standing(who: str, distances: tuple[int, ...], seat: int) -> Text:
    at, lead = distances[seat], lead_of(distances, seat)
    if lead > 0:
        return say("{who} is at **{at}**, and leads by {gap}.", who=who, at=at, gap=lead)
    if lead < 0:
        return say("{who} is at **{at}**, {gap} behind the leader.", who=who, at=at, gap=-lead)
    return say("{who} is at **{at}**, and shares the lead.", who=who, at=at)


def _dice_of_kind(kind: Die, count: int) -> str:
    match kind:
        case Die.FUEL:
            return tr_n("{count} fuel die", "{count} fuel dice", count)
        case Die.BOMB:
            return tr_n("{count} bomb", "{count} bombs", count)
        case Die.NITROUS:
            return tr_n("{count} Nitrous", "{count} Nitrous", count)
        case Die.SOLAR:
            return tr_n("{count} Solar Fuel Cell", "{count} Solar Fuel Cells", count)
        case Die.DYNAMITE:
            return tr_n("{count} Dynamite", "{count} Dynamite", count)
