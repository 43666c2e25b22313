"""What the cards are called, what they do, and why they sometimes cannot."""

from collections.abc import Iterable
from typing import Final

from game.rules.castle.pieces import CHAPEL, LEVEL, NEEDS, STOREY_OF
from game.rules.castle.view import BuildBar, CastleView, Floor, Obstacle, TakeBar
from game.text import Text, listed, say
from game.ui.words import counted

ARCHITECT_NAMES: Final = ("Old Aldric", "Dame Berthe", "Wise Idris", "Old Dunstan")
"""In the order in which they die."""

_TOWER_NAMES: Final = {"lords-tower": "Lord’s Tower", "ladys-tower": "Lady’s Tower"}
_FULL_NAMES: Final = {
    "stairwell": "Servants’ Stairwell",
    "walls": "Castle Walls and Foundation",
    "staircase": "Grand Staircase",
    "banquet-hall": "Grand Banquet Hall",
    "counting-room": "Exchequer’s Counting Room",
    CHAPEL: "Chapel / Mausoleum",
}
_BAR_NOTES: Final = {
    BuildBar.ALREADY_BUILT: "Already built",
    BuildBar.ABOVE_CHAPEL: "Above chapel",
    BuildBar.CHAPEL_STANDS: "Mausoleum",
    BuildBar.MAUSOLEUM_BEGUN: "Too late",
}
TAKE_BARS: Final = {
    TakeBar.PILE_EMPTY: "The discard pile is empty.",
    TakeBar.SWAPPED_TWICE: "After taking and discarding twice in a row, you have to draw.",
}


def name(card: str) -> str:
    return _TOWER_NAMES.get(card) or card.replace("-", " ").title()


def names(cards: Iterable[str]) -> str:
    return listed(map(name, cards))


def points(count: int) -> str:
    return counted(count, "point")


def is_level_card(card: str) -> bool:
    return card in STOREY_OF and STOREY_OF[card].card == card


def note(card: str, obstacle: Obstacle | None = None) -> str:
    """The small print under a card's name."""
    if obstacle and obstacle.missing:
        needed = obstacle.missing[-1]
        return "Needs its tower" if needed in _TOWER_NAMES else f"Needs {name(needed)}"
    if obstacle:
        return _BAR_NOTES[obstacle.bar]
    if card == CHAPEL:
        return "Caps all castles"
    if is_level_card(card):
        return "Level card"
    storey = STOREY_OF[card].card
    return f"In {name(storey)}" if storey in _TOWER_NAMES else f"Level {LEVEL[card]} room"


def about(card: str) -> Text:
    title = _FULL_NAMES.get(card) or name(card)
    if card == CHAPEL:
        text = (
            "**{title}.** As the chapel, it scores twice the level that you put it on, and nobody"
            " may build higher. Kept to the end, it can begin the Mausoleum: one more round."
        )
        return say(text, title=title)
    worth, below = points(LEVEL[card]), NEEDS[card]
    if is_level_card(card):
        text = "**{title}**, {worth}. It goes on the {below} and makes room for the {rooms}."
        rooms = names(STOREY_OF[card].rooms)
        return say(text, title=title, worth=worth, below=name(below or "") or "ground", rooms=rooms)
    text = "**{title}**, {worth}. A room on the level of the {storey}."
    return say(text, title=title, worth=worth, storey=name(STOREY_OF[card].card))


def why_not_build(view: CastleView, seat: int, card: str) -> Text:
    obstacle = view.obstacle(seat, card)
    if obstacle is None:
        return ""
    text = {
        BuildBar.ALREADY_BUILT: "You have **already built** the {card}.",
        BuildBar.ABOVE_CHAPEL: "The {card}, on level {level}, would be **above the chapel**.",
        BuildBar.NEEDS_LEVEL: "The {card} **needs the {missing}** first.",
        BuildBar.CHAPEL_STANDS: "**A chapel already stands**, but this can begin the Mausoleum.",
        BuildBar.MAUSOLEUM_BEGUN: "**No chapel** can be placed once the Mausoleum is begun.",
    }[obstacle.bar]
    if obstacle.bar is BuildBar.CHAPEL_STANDS and view.mausoleum is not None:
        text = "**A chapel already stands.**"
    return say(text, card=name(card), level=LEVEL.get(card), missing=names(obstacle.missing))


def is_useless(view: CastleView, seat: int, card: str) -> bool:
    """Whether the card can never score for this seat."""
    if card == CHAPEL:
        return view.mausoleum is not None
    obstacle = view.obstacle(seat, card)
    return obstacle is not None and not obstacle.missing


def floor_points(floor: Floor) -> int:
    """Without the chapel, which is listed by itself."""
    return floor.points - floor.chapel_points


def floor_sum(floor: Floor) -> Text:
    return say(
        "{cards}: {count} × {level} = **{total}**",
        cards=names((floor.storey.card, *floor.rooms)),
        count=1 + len(floor.rooms),
        level=floor.storey.level,
        total=floor_points(floor),
    )


def chapel_sum(level: int, total: int) -> Text:
    return say("Chapel on level {level}: 2 × {level} = **{total}**", level=level, total=total)


def score_sum(view: CastleView, seat: int) -> list[Text]:
    lines = [floor_sum(floor) for floor in view.floors(seat)]
    if view.chapel and view.chapel.seat == seat:
        lines.append(chapel_sum(view.chapel.level, view.chapel.points))
    return lines or ["Nothing is built yet."]
